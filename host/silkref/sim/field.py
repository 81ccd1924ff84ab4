"""Magnetic fields, in millitesla and millimetres. The magnets are N38 discs of assumed size."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

Point = tuple[float, float]
Vector = tuple[float, float, float]

REMANENCE_MT = 1240.0

# The magnet in a die, in the die's own frame.
_DIE_MAGNET_AT = (-1.25, 4.0, -1.5)
_DIE_MAGNET_NORTH = (-0.656, 0.0, 0.755)
_DIE_MAGNET_MM3 = math.pi * 2**2 * 2
# The die's axis that points up, and which way, for faces 1 to 6. Opposite faces add up to seven.
_FACE_UP = ((0, -1), (1, -1), (2, -1), (2, 1), (1, 1), (0, 1))

_CLAMP_GAP_MM = 1.0  # from each magnet to the sensors
_TABLE_STEP_MM = 0.05
_TABLE_END_MM = 150


class Dipole(NamedTuple):
    """An upright magnet, seen from several times its size away."""

    x: float
    y: float
    height: float  # of its centre above the surface
    moment: float  # in mT mm³


@dataclass(frozen=True)
class Disc:
    diameter: float
    height: float

    def dipole(self, x: float, y: float, height: float, strength: float = 1.0) -> Dipole:
        return Dipole(x, y, height, strength * REMANENCE_MT * self.diameter**2 * self.height / 16)

    def axial_field(self, across: float, along: float) -> float:
        """The field along the axis at a point, measured from the centre (Derby and Olbert, 2010)."""
        radius, total = self.diameter / 2, 0.0
        gamma = (radius - across) / (radius + across) or 1e-9
        for sign in 1, -1:
            z = along + sign * self.height / 2
            far = math.hypot(z, radius + across)
            total += sign * z / far * _elliptic(math.hypot(z, radius - across) / far, gamma * gamma, gamma)
        return REMANENCE_MT / math.pi * radius / (radius + across) * total


def clamp_fields(disc: Disc, distances: Iterable[float]) -> list[float]:
    """Across the roof, between a magnet and its twin below."""
    table = _clamp_table(disc)
    return [table[round(mm / _TABLE_STEP_MM)] if mm < _TABLE_END_MM else 0.0 for mm in distances]


def dipole_fields(magnet: Dipole, sensors: Iterable[Point], depth: float) -> list[float]:
    """The upward field at points that lie this far below the surface."""
    x, y, height, moment = magnet
    down = (height + depth) ** 2
    squares = [(x - sensor_x) ** 2 + (y - sensor_y) ** 2 + down for sensor_x, sensor_y in sensors]
    return [moment * (3 * down - square) * square**-2.5 for square in squares]


@dataclass(frozen=True)
class DiePose:
    face: int
    yaw: float = 0.0
    offset: Vector = (0.0, 0.0, 0.0)  # from lying in the middle of the well
    tilt: float = 0.0


def die_field(pose: DiePose, sensor: Vector) -> Vector:
    """At a point given from the centre of a die that lies in the middle of its well. The magnet is a dipole."""
    at, north = _turned(_DIE_MAGNET_AT, pose), _turned(_DIE_MAGNET_NORTH, pose)
    ray = [s - a - o for s, a, o in zip(sensor, at, pose.offset, strict=True)]
    length = math.hypot(*ray)
    along = sum(n * r for n, r in zip(north, ray, strict=True)) / length**2
    scale = REMANENCE_MT * _DIE_MAGNET_MM3 / (4 * math.pi * length**3)
    x, y, z = (scale * (3 * along * r - n) for n, r in zip(north, ray, strict=True))
    return x, y, z


def _turned(vector: Vector, pose: DiePose) -> Vector:
    axis, sign = _FACE_UP[pose.face - 1]
    x, y, z = vector[(axis + 1) % 3], sign * vector[(axis + 2) % 3], sign * vector[axis]
    y, z = _rotated(y, z, pose.tilt)
    return *_rotated(x, y, pose.yaw), z


def _rotated(a: float, b: float, angle: float) -> tuple[float, float]:
    return a * math.cos(angle) - b * math.sin(angle), a * math.sin(angle) + b * math.cos(angle)


@cache
def _clamp_table(disc: Disc) -> list[float]:
    steps = range(round(_TABLE_END_MM / _TABLE_STEP_MM) + 1)
    return [2 * disc.axial_field(step * _TABLE_STEP_MM, _CLAMP_GAP_MM + disc.height / 2) for step in steps]


def _elliptic(kc: float, p: float, s: float) -> float:
    """Bulirsch's complete elliptic integral cel(kc, p, 1, s), for p > 0."""
    p = math.sqrt(p)
    c, s, mean, product = 1.0, s / p, 1.0, kc
    while True:
        ratio = product / p
        c, s, p = c + s / p, 2 * (s + c * ratio), p + ratio
        previous, mean = mean, mean + kc
        if abs(previous - kc) <= previous * 1e-7:
            return math.pi / 2 * (s + c * mean) / (mean * (mean + p))
        kc = 2 * math.sqrt(product)
        product = kc * mean
