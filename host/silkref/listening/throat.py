"""Gives a child's voice the formants of an adult's, as PocketSphinx has learnt from adults."""

from typing import NamedTuple

import numpy
from numpy.lib.stride_tricks import sliding_window_view

from silkref.listening.utterances import SAMPLE_RATE, Audio

_WINDOW = 640
_STEP = 160
_PADDED = 2048
_HIGHEST_HARMONIC_HZ = 1500
_PITCHES_HZ = (80, 440)
_LOUD = 0.6  # Windows that are softer than this share of the loudest may be somebody else's.
# A higher voice comes from a smaller throat. These two were fitted to the tuning voices.
_UNSTRETCHED_HZ = 72
_EXPONENT = 0.28
_MOST_STRETCH = 1.5


class Deepened(NamedTuple):
    """An utterance that has been slowed down, and so lowered."""

    audio: Audio
    stretch: float  # It has become this many times longer.


def pitch_hz(audio: Audio) -> float:
    """Return the median pitch of the loudest voice, by autocorrelation."""
    windows = sliding_window_view(audio, _WINDOW)[::_STEP]
    loudness = windows.std(axis=1)
    spectra = numpy.abs(numpy.fft.rfft(windows[loudness >= _LOUD * loudness.max()] * numpy.hanning(_WINDOW), _PADDED))
    spectra[:, _HIGHEST_HARMONIC_HZ * _PADDED // SAMPLE_RATE :] = 0
    longest, shortest = (SAMPLE_RATE // each for each in _PITCHES_HZ)
    periods = shortest + numpy.fft.irfft(spectra)[:, shortest:longest].argmax(axis=1)
    return SAMPLE_RATE / float(numpy.median(periods))


def deepened(audio: Audio) -> Deepened:
    stretch = min((pitch_hz(audio) / _UNSTRETCHED_HZ) ** _EXPONENT, _MOST_STRETCH)
    slower = numpy.fft.irfft(numpy.fft.rfft(audio), round(len(audio) * stretch))
    return Deepened(slower.astype(numpy.float32), stretch)
