"""Makes the short fixed sounds, which say what has happened before any word can."""

import math
from array import array
from functools import cache

from silkref.core.events import Sound

SAMPLE_BYTES = 2  # All audio is mono, in signed samples of this size.
SAMPLE_RATE = 22050  # eSpeak NG has this one, and so have most of Piper's voices.

# Each note is a pitch in Hz, or 0 for a rest, and a length in ms. The sounds differ in rhythm as well as in pitch, so
# that they can be told apart on a small loudspeaker.
SOUNDS = {
    Sound.ROLL: ((660, 35), (0, 20), (880, 35), (0, 20), (740, 50)),
    Sound.STEP: ((988, 70),),
    Sound.LIMIT: ((1480, 55), (0, 35), (1480, 55)),
    Sound.CATCH: ((1175, 70), (880, 70), (659, 70), (440, 150)),
    Sound.FOUL: ((311, 90), (233, 130)),
    Sound.NEAR: ((523, 55),),
    Sound.CENTRED: ((2093, 55),),
    Sound.LISTENING: ((1319, 40), (1760, 50)),
    Sound.PIGGYBACK: ((330, 110), (0, 40), (440, 190)),  # Two hops, each sliding upwards.
    Sound.HOME: ((784, 170), (659, 170), (1047, 420)),  # A doorbell.
    Sound.WIN: ((523, 110), (523, 110), (659, 110), (784, 240), (659, 110), (784, 130), (1047, 640)),  # A fanfare.
}
_AMPLITUDE = 9000  # This is for a volume of 100 percent, and leaves room for 200.
# A note fades in over the first twentieth of its length and out over the last third, so that it does not click.
_FADE_IN_RATE = 20
_FADE_OUT_RATE = 3
_SLIDE = 0.5  # A sliding note rises by a fifth.
_CHIME_DECAY = 2.5


def _beep(phase: float, _progress: float) -> float:
    return math.sin(phase) + math.sin(3 * phase) / 3  # The third harmonic makes the tone brighter.


def _slide(phase: float, progress: float) -> float:
    phase *= 1 + _SLIDE * progress / 2
    return math.sin(phase) + math.sin(2 * phase) / 4


def _chime(phase: float, progress: float) -> float:
    """A struck bell fades away, and its overtone fades faster."""
    fade = math.exp(-_CHIME_DECAY * progress)
    return fade * (math.sin(phase) + fade * math.sin(4 * phase) / 3)


def _horn(phase: float, _progress: float) -> float:
    return 0.8 * math.sin(phase) + 0.4 * math.sin(2 * phase) + 0.2 * math.sin(3 * phase)


# Each happy sound has an instrument of its own, and the referee's signals are plain beeps.
_INSTRUMENTS = {Sound.PIGGYBACK: _slide, Sound.HOME: _chime, Sound.WIN: _horn}


@cache
def sound_audio(sound: Sound, sample_rate: int, volume: int) -> bytes:
    instrument = _INSTRUMENTS.get(sound, _beep)
    samples = array("h")
    for pitch_hz, duration_ms in SOUNDS[sound]:
        count = sample_rate * duration_ms // 1000
        for index in range(count):
            progress = index / count
            envelope = min(1, _FADE_IN_RATE * progress, _FADE_OUT_RATE * (1 - progress))
            wave = instrument(math.tau * pitch_hz * index / sample_rate, progress)
            samples.append(round(_AMPLITUDE * volume / 100 * envelope * wave))
    return samples.tobytes()
