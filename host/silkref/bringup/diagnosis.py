"""From readings to faults, with no I/O. The limits are about three times the simulated sensors' own errors."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from statistics import median
from typing import Any, NamedTuple

from silkref.bringup.parts import MULTIPLEXER, ROWS, SIZE, Dot, dot_of, hall_sensors, part_of, row_and_channel
from silkref.bringup.readings import MID_SCALE, Level

_HALL_OFFSET = 300  # counts
_HALL_NOISE = {"web": 25, "floor": 5, "latch": 25}  # the floor's readings are averages
_WELL_OFFSET = 150
_WELL_NOISE = 7
_LATCH_CHANGE = 250  # counts, of the simulated 940: the lower threshold is then about seven times the noise
_LATCH_TRACE = 25
_LISTED = 6  # single sensors with one fault: more would be no help


class Finding(NamedTuple):
    step: str
    facts: dict[str, Any]


def hall_fault(sensor: str, level: Level) -> str:
    """With no magnet near: dead, noisy, offset or nothing."""
    if level.is_dead:
        return "dead"
    if level.noise > _HALL_NOISE[sensor.partition(".")[0]]:
        return "noisy"
    return "offset" if abs(level.mean - MID_SCALE) > _HALL_OFFSET else ""


def well_fault(axes: Sequence[Level]) -> str:
    if not axes:
        return "dead"
    if max(axis.noise for axis in axes) > _WELL_NOISE:
        return "noisy"
    return "offset" if math.hypot(*(axis.mean for axis in axes)) > _WELL_OFFSET else ""


class Sweep:
    """A magnet that visits dots in a known order, and when each sensor felt it."""

    def __init__(self, board: str, path: Sequence[Dot], faulty: Collection[str], threshold: float) -> None:
        self.peaks = {sensor: 0.0 for sensor in hall_sensors(board, path) if sensor not in faulty}
        self._felt: dict[str, list[int]] = {sensor: [] for sensor in self.peaks}
        self._threshold = threshold
        self._readings = 0

    def add(self, fields: Mapping[str, float]) -> None:
        self._readings += 1
        for sensor in self.peaks.keys() & fields:
            self.peaks[sensor] = max(self.peaks[sensor], fields[sensor])
            self._felt[sensor] += [self._readings] * (fields[sensor] >= self._threshold)

    @property
    def stuck(self) -> list[str]:
        return [sensor for sensor, times in self._felt.items() if not times]

    @property
    def is_in_doubt(self) -> bool:
        """A hand that hurries or strays is likelier than a swap, or than both sensors of a dot being stuck."""
        dots, counts = [*map(dot_of, self.stuck)], [len(times) for times in self._felt.values() if times]
        return len({*dots}) < len(dots) or not counts or median(counts) < 2 or bool(self.swapped)

    @property
    def swapped(self) -> dict[str, Dot]:
        """The sensors that felt it out of turn, and the dots whose turn it was."""
        in_place = [sensor for sensor, times in self._felt.items() if times]
        in_time = sorted(in_place, key=lambda sensor: median(self._felt[sensor]))
        turns = zip(in_time, map(dot_of, in_place), strict=True)
        return {sensor: dot for sensor, dot in turns if dot != dot_of(sensor)}


def single(sensor: str, fault: str) -> Finding:
    return Finding("fault", {"sensor": sensor, "part": part_of(sensor), "fault": fault})


def latch_finding(latch: str, sprung: Level, pressed: Level) -> Finding | None:
    for level in sprung, pressed:
        if (fault := hall_fault(f"latch.{latch}", level)) in ("dead", "noisy"):
            return single(f"latch.{latch}", fault)
    change = abs(pressed.mean - sprung.mean)
    if hall_fault(f"latch.{latch}", sprung):
        return Finding("latch-near", {"latch": latch})
    if change < _LATCH_TRACE:
        return Finding("latch-unfelt", {"latch": latch})
    if change < _LATCH_CHANGE:
        return Finding("latch-far", {"latch": latch, "percent": int(100 * change / _LATCH_CHANGE)})
    return None


def hall_findings(board: str, fault: str, sensors: Collection[str], felt_at: Mapping[str, Dot]) -> Iterator[Finding]:
    """A fault that a whole row, channel or board shares lies in what they share."""
    left, shared = {row_and_channel(name): name for name in sensors}, {"board": board, "fault": fault}
    if len(left) == 2 * SIZE * SIZE:
        yield Finding("fault-board", {**shared, "part": MULTIPLEXER})
        return
    rows = [row for row in ROWS if all((row, channel) in left for channel in range(2 * SIZE))]
    channels = [channel for channel in range(2 * SIZE) if all((row, channel) in left for row in ROWS)]
    for row in rows:
        yield Finding(
            "fault-row", {**shared, "row": row, "first": part_of(left[row, 0]), "last": part_of(left[row, 11])}
        )
    for channel in channels:
        yield Finding("fault-channel", {**shared, "channel": channel, "part": MULTIPLEXER})
    others = [name for (row, channel), name in sorted(left.items()) if row not in rows and channel not in channels]
    for name in others[:_LISTED]:
        swap = Finding("swapped-hall", {"sensor": name, "part": part_of(name), "dot": felt_at.get(name)})
        yield swap if fault == "swapped" else single(name, fault)
    if more := others[_LISTED:]:
        yield Finding("fault-more", {**shared, "parts": ", ".join(map(part_of, more))})
