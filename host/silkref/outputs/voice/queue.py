"""Decides what is heard next. Warnings interrupt, news waits its turn, and a stale prompt is dropped."""

import threading
from array import array
from dataclasses import dataclass, field
from itertools import zip_longest

from silkref.core.events import Urgency

MAX_NEWS = 4  # No more than this may wait. When play is faster than speech, the oldest is left to the screen.
_FULL_SCALE = 32767


@dataclass(eq=False)
class Utterance:
    """One event's sound and words, on their way from the speech engine to the sound device."""

    words: str
    urgency: Urgency
    audio: bytearray = field(default_factory=bytearray)  # It grows while it is synthesised.
    complete: bool = False
    played: int = 0  # The device has taken this many bytes of the audio.


class SpeechQueue:
    """The utterances that are still to be heard. A Speaker adds to it, and its device's thread pulls from it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._utterances: list[Utterance] = []  # The first one is being spoken.
        self._cue = b""  # What is left of it is played over the speech.

    def __contains__(self, utterance: Utterance) -> bool:
        return utterance in self._utterances

    @property
    def busy(self) -> bool:
        return bool(self._utterances or self._cue)

    @property
    def has_words(self) -> bool:
        return bool(self._utterances)

    def hush(self) -> None:
        """Drop all that is still to be said, as a player has interrupted. Only a warning goes on."""
        with self._lock:
            self._utterances = [each for each in self._utterances if each.urgency is Urgency.WARNING]

    def add(self, new: Utterance) -> None:
        with self._lock:
            kept = [old for old in self._utterances if old.urgency is not Urgency.PROMPT]
            if new.urgency is Urgency.WARNING:
                kept = [new, *(old for old in kept if old.urgency is Urgency.NEWS)]
                for interrupted in kept:
                    interrupted.played = 0
            else:
                if new.urgency is Urgency.NEWS and len(kept) > MAX_NEWS:
                    del kept[1]  # This is the oldest that has not been begun.
                kept.append(new)
            self._utterances = kept

    def add_aside(self, new: Utterance) -> None:
        """Add something that makes no prompt stale, and so waits even for one of those."""
        with self._lock:
            self._utterances.append(new)

    def cue(self, audio: bytes) -> None:
        """Play a sound at once, over any speech. It tells a moving hand where it is, so it must not wait."""
        with self._lock:
            self._cue = audio

    def drop_finished(self) -> None:
        """Forget the cue, and all that has been through the speech engine."""
        with self._lock:
            self._utterances = [utterance for utterance in self._utterances if not utterance.complete]
            self._cue = b""

    def rewind(self) -> None:
        """Go back to the start of what is being said."""
        with self._lock:
            for utterance in self._utterances:
                utterance.played = 0

    def pull(self, size: int) -> bytes:
        """Take up to `size` bytes of audio. There are fewer if the queue runs out, or the engine is behind."""
        with self._lock:
            audio = b""
            while self._utterances and len(audio) < size:
                current = self._utterances[0]
                complete = current.complete  # It is read first, as more audio may arrive meanwhile.
                piece = current.audio[current.played : current.played + size - len(audio)]
                current.played += len(piece)
                audio += piece
                if not piece:
                    if not complete:
                        break
                    self._utterances.pop(0)
            cue, self._cue = self._cue[:size], self._cue[size:]
            return _mixed(audio, cue) if cue else audio


def _mixed(first: bytes, second: bytes) -> bytes:
    sums = (a + b for a, b in zip_longest(array("h", first), array("h", second), fillvalue=0))
    return array("h", [min(max(sample, -_FULL_SCALE), _FULL_SCALE) for sample in sums]).tobytes()
