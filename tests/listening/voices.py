"""Synthetic stand-ins for children at a table: voices that are not the referee's, shifted up in pitch, in a room."""

import io
import subprocess
import tomllib
import wave
from functools import cache, lru_cache
from pathlib import Path

import numpy
from scipy.signal import fftconvolve, resample_poly

from silkref.listening.utterances import SAMPLE_RATE
from tests.support import ROOT

PIPER_VOICES = ROOT / ".tools/voices"
# The settings and the patterns were chosen on the tuning voices alone. Piper has no German or French voice
# here but the referee's, so those languages have eSpeak NG's variants, which are far less natural.
VOICES = {
    "en": {
        "tuning": ("flite awb", "flite kal16", "flite slt", "piper en_US-john-medium"),
        "held-out": ("flite rms", "piper en_GB-cori-high"),
    },
    "de": {"tuning": ("espeak de+f2", "espeak de+m3"), "held-out": ("espeak de+f4", "espeak de+m7", "espeak de+f1")},
    "fr": {"tuning": ("espeak fr+f2", "espeak fr+m3"), "held-out": ("espeak fr+f4", "espeak fr+m7", "espeak fr+f1")},
}
SEMITONES_UP = (2, 3, 4, 5)  # The formants rise with the pitch, as they do in a smaller throat.
SPEECH_RMS = 0.05
TALK_DB = -10
HISS_DB = -35
REVERBERATION_S = (0.3, 0.5)  # The echo falls by 60 dB in this time, as in a furnished room.
DIRECT_DB = (4, 10)  # The direct sound is this much stronger than its echo, as at half a metre to a metre.


@cache
def sayings(language, part):
    return tomllib.loads((Path(__file__).with_name("sayings") / f"{language}-{part}.toml").read_text("utf-8"))


@lru_cache(maxsize=1024)
def spoken(voice, text, semitones):
    """Return a text at its usual speed, and so many semitones higher."""
    factor = 2 ** (semitones / 12)
    program, name = voice.split()
    samples, rate = {"flite": _flite, "piper": _piper, "espeak": _espeak}[program](name, text, factor)
    return levelled(trimmed(resampled(samples, rate * factor)))


def resampled(samples, rate):
    return resample_poly(samples.astype(float), SAMPLE_RATE // 50, round(rate / 50))


def trimmed(samples):
    loud = numpy.flatnonzero(numpy.abs(samples) > 0.01 * numpy.abs(samples).max())
    return samples[loud[0] : loud[-1]]


def levelled(samples, db=0):
    return samples * (SPEECH_RMS * 10 ** (db / 20) / samples.std())


class Acoustics:
    """One room, in which each seat has an echo of its own."""

    def __init__(self, rng):
        self._rng = numpy.random.default_rng(rng.getrandbits(32))
        self._reverberation_s = rng.uniform(*REVERBERATION_S)
        self.echo_samples = round(self._reverberation_s * SAMPLE_RATE)

    def from_a_seat(self, samples, db=0):
        times_s = numpy.arange(self.echo_samples) / SAMPLE_RATE
        response = self._rng.normal(size=len(times_s)) * 10 ** (-3 * times_s / self._reverberation_s)
        response[times_s < 0.004] = 0
        response *= 10 ** (-self._rng.uniform(*DIRECT_DB) / 20) / numpy.linalg.norm(response)
        response[0] = 1
        heard = fftconvolve(samples, response)
        return heard * (SPEECH_RMS * 10 ** (db / 20) / heard[: len(samples)].std())

    def hiss(self, count):
        return self._rng.normal(0, SPEECH_RMS * 10 ** (HISS_DB / 20), count)


def _flite(name, text, slower):
    stretch = slower * (1.1 if name == "kal16" else 1)
    return _wav_from("flite", "-voice", name, "--setf", f"duration_stretch={stretch}", "-t", text, "-o", "/dev/stdout")


def _espeak(name, text, slower):
    return _wav_from("espeak-ng", "-v", name, "-s", str(round(165 / slower)), "--stdout", text)


def _wav_from(*command):
    with wave.open(io.BytesIO(subprocess.run(command, capture_output=True, check=True).stdout)) as file:
        return numpy.frombuffer(file.readframes(file.getnframes()), numpy.int16), file.getframerate()


def _piper(name, text, slower):
    from piper import SynthesisConfig

    voice = _piper_voice(name)
    chunks = voice.synthesize(text, SynthesisConfig(length_scale=slower))
    return numpy.concatenate([chunk.audio_int16_array for chunk in chunks]), voice.config.sample_rate


@cache
def _piper_voice(name):
    from piper import PiperVoice

    return PiperVoice.load(PIPER_VOICES / f"{name}.onnx")
