"""From fields to a board's inputs, with the errors of real sensors. Every figure here is assumed."""

import random
from array import array
from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import add, mul

from silkref.sim.fakes import signals
from silkref.sim.field import DiePose, Vector, die_field

PARTS_PER_VOLT = 4096 / 3.3 * signals.PARTS
WELL_COUNTS_PER_MT = 32768 / 40
WELL_DEPTH_MM = 12.0
WELL_PITCH_MM = 40.0

_HALL_RANGE = (160 * signals.PARTS, 3936 * signals.PARTS)  # where the output saturates, short of the rails
_HALL_DRIFT_MT = 0.08
_WELL_OFFSET_MT = 0.3  # the chip's own, and the earth's field
_WELL_DRIFT_MT = 0.02
_WELL_DEPTH_ERROR_MM = 0.5
_GAIN_ERROR = 0.08
_GAIN_DRIFT = -0.015  # magnets weaken as they warm


def spread(rng: random.Random, limit: float) -> float:
    return rng.uniform(-limit, limit)


class HallSensors:
    """Linear ones on an ADC, each with errors of its own. `warmth` goes from 0, when cold, to 1."""

    def __init__(self, count: int, volts_per_mt: float, offset_mt: float, rng: random.Random) -> None:
        scale = volts_per_mt * PARTS_PER_VOLT
        self._gains = [scale * (1 + spread(rng, _GAIN_ERROR)) for _ in range(count)]
        self._zeros = [2048 * signals.PARTS + scale * spread(rng, offset_mt) for _ in range(count)]
        self._drifts = [scale * spread(rng, _HALL_DRIFT_MT) for _ in range(count)]
        self._warmed = lru_cache(1)(self._warmed_by)

    def levels(self, warmth: float, *fields: Sequence[float]) -> "array[int]":
        (low, high), (zeros, gains) = _HALL_RANGE, self._warmed(warmth)
        total: Iterable[float] = [0.0] * len(zeros)
        for field in fields:
            total = map(add, total, field)
        levels = map(round, map(add, zeros, map(mul, gains, total)))
        return array("i", [low if level < low else high if level > high else level for level in levels])

    def _warmed_by(self, warmth: float) -> tuple[list[float], list[float]]:
        zeros = [zero + warmth * drift for zero, drift in zip(self._zeros, self._drifts, strict=True)]
        return zeros, [gain * (1 + warmth * _GAIN_DRIFT) for gain in self._gains]


class WellSensors:
    """A row of dice wells, which feel their neighbours."""

    def __init__(self, count: int, rng: random.Random) -> None:
        self._depths = [WELL_DEPTH_MM + spread(rng, _WELL_DEPTH_ERROR_MM) for _ in range(count)]
        self._zeros = [[spread(rng, _WELL_OFFSET_MT) for _ in range(3)] for _ in range(count)]
        self._drifts = [[spread(rng, _WELL_DRIFT_MT) for _ in range(3)] for _ in range(count)]
        self.counts = lru_cache(1)(self._counts_with)

    def _counts_with(self, warmth: float, *poses: DiePose | None) -> list[int]:
        counts, gain = [], 1 + warmth * _GAIN_DRIFT
        for well, depth in enumerate(self._depths):
            fields: list[Vector] = [
                die_field(pose, ((well - die) * WELL_PITCH_MM, 0.0, -depth)) for die, pose in enumerate(poses) if pose
            ]
            axes = zip(self._zeros[well], self._drifts[well], *fields, strict=True)
            millitesla = (zero + warmth * drift + gain * sum(parts) for zero, drift, *parts in axes)
            counts += [0, *(round(axis * WELL_COUNTS_PER_MT) for axis in millitesla)]
        return counts
