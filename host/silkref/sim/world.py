"""Where the simulated pieces truly are, and what that does to each sensor. Every figure here is assumed."""

import math
import random
from array import array
from collections.abc import Iterable
from functools import lru_cache
from operator import add, mul

from silkref.inputs import BUTTONS
from silkref.sim.fakes import signals
from silkref.sim.field import DiePose, Disc, Vector, clamp_fields, die_field
from silkref.spinderella.web import Dot, all_dots, coordinates

Point = tuple[float, float]

WELLS = ("ant", "green", "spider")  # in order of name, as the fakes expect
SENSOR_SPREAD_MM = 5.0  # between a dot's two sensors

_HALL_COUNTS_PER_MT = 30e-3 / 3.3 * 4096
_HALL_RANGE = (160, 3936)  # where the output saturates, short of the rails
_HALL_NOISE_MT = 0.25
_HALL_OFFSET_MT = 1.5
_WELL_COUNTS_PER_MT = 32768 / 40
_WELL_NOISE_MT = 0.022
_WELL_OFFSET_MT = 0.3  # the chip's own, and the earth's field
_WELL_DEPTH_MM = 12.0
_WELL_DEPTH_ERROR_MM = 0.5
_WELL_PITCH_MM = 40.0
_GAIN_ERROR = 0.08
_NOISE_SAMPLES = 8192


class World:
    def __init__(self, rng: random.Random, pitch_mm: float = 39.0, magnet: Disc | None = None) -> None:
        self.brothers: dict[str, Point] = {}  # those on the web
        self.dice: dict[str, DiePose] = {}  # those in or over their wells
        self.buttons_down: set[str] = set()
        self.dead: set[str] = set()  # by the names that the protocol gives sensors
        self._rng = rng
        self._pitch_mm = pitch_mm
        self._magnet = magnet or Disc(8, 3)
        dots = sorted(all_dots(6), key=lambda dot: dot[::-1])
        self._hall_names = [f"web.{dot}.{side}" for dot in dots for side in (1, 2)]
        self._hall_at = [(x + side * SENSOR_SPREAD_MM / 2, y) for x, y in map(self.point, dots) for side in (-1, 1)]
        self._hall_gains = [_HALL_COUNTS_PER_MT * (1 + self._spread(_GAIN_ERROR)) for _ in self._hall_at]
        self._hall_zeros = [2048 + _HALL_COUNTS_PER_MT * self._spread(_HALL_OFFSET_MT) for _ in self._hall_at]
        self._well_depths = [_WELL_DEPTH_MM + self._spread(_WELL_DEPTH_ERROR_MM) for _ in WELLS]
        self._well_zeros = [[self._spread(_WELL_OFFSET_MT) for _ in range(3)] for _ in WELLS]
        # Each scan takes a random stretch of these, which is far quicker than drawing afresh.
        self._hall_noise = self._noise(_HALL_NOISE_MT * _HALL_COUNTS_PER_MT)
        self._well_noise = self._noise(_WELL_NOISE_MT * _WELL_COUNTS_PER_MT)
        self._hall_counts = lru_cache(1)(self._hall_counts_with)
        self._well_counts = lru_cache(1)(self._well_counts_with)
        self._clamp = lru_cache(4)(self._clamp_at)

    def point(self, dot: Dot) -> Point:
        column, row = coordinates(dot)
        return column * self._pitch_mm, row * self._pitch_mm

    def sense(self, inputs: "array[int]") -> None:
        """Set the board's inputs for one scan."""
        hall, start = self._hall_counts(*self.brothers.values()), self._rng.randrange(_NOISE_SAMPLES - 72)
        inputs[signals.HALL : signals.HALL + 72] = array("i", map(add, hall, self._hall_noise[start : start + 72]))
        wells = self._well_counts(*map(self.dice.get, WELLS))
        cells = slice(signals.WELLS, signals.WELLS + len(wells))
        inputs[cells] = array("i", map(add, wells, self._well_noise[start : start + len(wells)]))
        for index, well in enumerate(WELLS):
            inputs[signals.WELLS + index * signals.WELL_CELLS] = f"dice.{well}" not in self.dead
        for name in self.dead.intersection(self._hall_names) if self.dead else ():
            inputs[signals.HALL + self._hall_names.index(name)] = signals.FLOATING
        for index, button in enumerate(sorted(BUTTONS)):
            inputs[signals.BUTTONS + index] = button in self.buttons_down

    def _clamp_at(self, point: Point) -> list[float]:
        return clamp_fields(self._magnet, [math.dist(point, sensor) for sensor in self._hall_at])

    def _hall_counts_with(self, *brothers: Point) -> list[int]:
        low, high = _HALL_RANGE
        fields: Iterable[float] = [0.0] * len(self._hall_at)
        for brother in brothers:
            fields = map(add, fields, self._clamp(brother))
        counts = map(round, map(add, self._hall_zeros, map(mul, self._hall_gains, fields)))
        return [low if count < low else high if count > high else count for count in counts]

    def _well_counts_with(self, *poses: DiePose | None) -> list[int]:
        counts = []
        for well, (depth, zero) in enumerate(zip(self._well_depths, self._well_zeros, strict=True)):
            fields: list[Vector] = [
                die_field(pose, ((well - die) * _WELL_PITCH_MM, 0.0, -depth)) for die, pose in enumerate(poses) if pose
            ]
            counts += [0, *(round(sum(axis) * _WELL_COUNTS_PER_MT) for axis in zip(zero, *fields, strict=True))]
        return counts

    def _spread(self, limit: float) -> float:
        return self._rng.uniform(-limit, limit)

    def _noise(self, sigma: float) -> list[int]:
        return [round(self._rng.gauss(0, sigma)) for _ in range(_NOISE_SAMPLES)]
