"""Cuts a microphone's stream into utterances, also where one voice only stands out from other people's talk."""

import math
from collections import deque
from dataclasses import dataclass
from typing import TypeAlias

import numpy
from numpy.typing import NDArray

Audio: TypeAlias = NDArray[numpy.float32]
"""Mono samples between -1 and 1, at SAMPLE_RATE."""

SAMPLE_RATE = 16000
FRAME_S = 0.02
FRAME_SAMPLES = round(FRAME_S * SAMPLE_RATE)
LONGEST_S = 5.0  # Anything longer is talk, and no command.

_KEPT_S = 8.0
_SMOOTHED_FRAMES = 14  # Over this long, a loud vowel and a quiet one are nearly alike.
_ABOVE_THE_NOISE_DB = 12.0
_QUIETEST_DB = -60.0
_PAUSE_DB = 8.0  # A pause is this far below the utterance's peak. Other people's talk may go on in it.
_SILENCE_DB = 24.0
_QUIET_S = 0.6  # After this long a silence the room is quiet, so softer words that follow are the same speaker's.
_QUIET_PAUSE_DB = 15.0
_FIRST_PAUSE_S = 0.16
_LAST_PAUSE_S = 0.8  # A shorter one may be a comma.
_QUIET_START_S = 0.9  # After a silence, a quiet first word may come this long before the loud part.
_UNDER_WAY_S = 0.12  # Speech that is loud this soon after a fresh beginning has lost its own.
_LEAD_IN_S = 0.28
_LEAD_OUT_S = 0.12


@dataclass
class Utterance:
    """Speech that has come to a pause. Its times count from the start of the stream.

    It is given out before the pause has lasted, so that it can be recognised meanwhile. The segmenter then marks it.
    """

    audio: Audio
    start_s: float
    end_s: float
    peak_db: float
    is_finished: bool = False
    has_gone_on: bool = False  # A longer utterance will take its place.


class Segmenter:
    """Holds the last few seconds of a stream, in memory only. An ear owns it."""

    def __init__(self) -> None:
        self._frames: deque[Audio] = deque(maxlen=_frames_in(_KEPT_S))
        self._powers: deque[float] = deque(maxlen=_SMOOTHED_FRAMES)
        self._levels_db: deque[float] = deque(maxlen=_frames_in(_KEPT_S))
        self._count = 0
        self._unread = 0  # The last so many frames are part of no utterance yet.
        self._usable = 0  # No utterance reaches further back than so many frames.
        self._pausing: Utterance | None = None
        self._pause_below_db = 0.0

    @property
    def now_s(self) -> float:
        return self._count * FRAME_S

    def begin_afresh(self) -> None:
        """Leave all that has been heard so far out of every utterance."""
        self._unread = self._usable = 0
        self._powers.clear()
        if self._pausing:
            self._pausing.has_gone_on = True
            self._pausing = None

    def take(self, frame: Audio) -> Utterance | None:
        """Take the next FRAME_SAMPLES, and return the utterance that has now come to a pause, if any."""
        self._frames.append(frame)
        self._powers.append(float(frame.var()))
        self._levels_db.append(10 * math.log10(sum(self._powers) / _SMOOTHED_FRAMES + 1e-12))
        self._count += 1
        self._unread = min(self._unread + 1, _frames_in(LONGEST_S))
        self._usable = min(self._usable + 1, len(self._frames))
        if self._pausing:
            self._follow_the_pause(self._pausing)
            return None
        self._pausing = self._utterance_so_far()
        return self._pausing

    def _follow_the_pause(self, utterance: Utterance) -> None:
        if self._levels_db[-1] > self._pause_below_db:
            utterance.has_gone_on = True
            self._pausing = None
        elif self.now_s - utterance.end_s >= _LAST_PAUSE_S:
            utterance.is_finished = True
            self._pausing = None
            self._unread = 0

    def _utterance_so_far(self) -> Utterance | None:
        history = numpy.array(self._levels_db)
        levels = history[-self._usable :]
        peak = len(levels) - self._unread + int(levels[-self._unread :].argmax())
        peak_db = float(levels[peak])
        if levels[-_frames_in(_FIRST_PAUSE_S) :].max() > peak_db - _PAUSE_DB:
            return None
        start = _start_before(levels, peak, _PAUSE_DB)
        after_silence = _start_before(levels, peak, _SILENCE_DB)
        is_room_quiet = start - after_silence <= _frames_in(_QUIET_START_S) and after_silence >= _frames_in(_QUIET_S)
        self._pause_below_db = peak_db - (_QUIET_PAUSE_DB if is_room_quiet else _PAUSE_DB)
        end = int(numpy.flatnonzero(levels > self._pause_below_db)[-1]) + 1
        if end == len(levels):
            return None
        is_noise = peak_db < max(numpy.percentile(history, 5) + _ABOVE_THE_NOISE_DB, _QUIETEST_DB)
        if is_noise or start < _frames_in(_UNDER_WAY_S) or end - start > _frames_in(LONGEST_S):
            self._unread = 0
            return None
        if is_room_quiet:
            start = after_silence
        frames = list(self._frames)[-self._usable :]
        audio = numpy.concatenate(frames[max(start - _frames_in(_LEAD_IN_S), 0) : end + _frames_in(_LEAD_OUT_S)])
        first_s = self.now_s - len(levels) * FRAME_S
        return Utterance(audio, first_s + start * FRAME_S, first_s + end * FRAME_S, peak_db)


def _start_before(levels: NDArray[numpy.float64], peak: int, depth_db: float) -> int:
    """Return the end of the last long pause before the peak that is this far below it."""
    loud = numpy.flatnonzero(levels[: peak + 1] > levels[peak] - depth_db)
    after_pauses = loud[1:][numpy.diff(loud) > _frames_in(_LAST_PAUSE_S)]
    return int(after_pauses[-1] if len(after_pauses) else loud[0])


def _frames_in(seconds: float) -> int:
    return round(seconds / FRAME_S)
