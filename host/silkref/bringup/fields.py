"""The steps of calibration that measure the zeros, a brother and an ant."""

import math
from collections.abc import Mapping
from functools import partial
from statistics import median

from silkref.bringup import sums
from silkref.bringup.diagnosis import hall_fault, well_fault
from silkref.bringup.games import clearing_step
from silkref.bringup.guide import Doubt
from silkref.bringup.parts import ROWS, hall_sensors
from silkref.bringup.readings import (
    MID_SCALE,
    Level,
    borrowed_floor,
    has_floor,
    levels,
    read_web,
    row_sensors,
    well_levels,
)
from silkref.bringup.sitting import Sitting

_SAMPLES = 12
_FLOOR_SAMPLES = 4  # each is an average of 80
_BROTHER_OVER_NOISE = 6  # the lower threshold is then three times the noise
_LOPSIDED = 2.5  # about 2.5 mm off the middle
_FLOOR_ANT = 80  # counts, of the simulated 196: a second ant then adds no more than the drift
_TRACE = 15  # counts: anything less is no magnet, in a well or on the floor
_MIDDLE = slice(5, 7)  # the sensors of a row that lie between columns c and d


def learn_zeros(sitting: Sitting) -> None:
    line, values, notes = sitting.line, sitting.progress.values, sitting.progress.notes
    sitting.guide.ask(line, clearing_step(line))
    if "web" in sitting.parts:
        roof = levels(partial(read_web, line), _SAMPLES)
        _check({name: level for name, level in roof.items() if not level.is_dead})
        for row in ROWS:
            zeros = map(roof.__getitem__, row_sensors(row))
            values[f"web.zero.{row}"] = [MID_SCALE if zero.is_dead else zero.mean for zero in zeros]
        usable = [row for row in (3, 4, 2, 5) if not any(roof[name].is_dead for name in row_sensors(row)[_MIDDLE])]
        if not usable:
            raise Doubt("cannot-zero", sensor=row_sensors(3)[_MIDDLE][0], fault="dead")
        notes["web"] = [usable[0], median(level.noise for level in roof.values() if not level.is_dead)]
        if dead := sum(level.is_dead for level in roof.values()):
            sitting.guide.say("without-dead", count=dead)
    if "ants" in sitting.parts and has_floor(line):
        with borrowed_floor(line) as floor:
            under = levels(partial(floor.read, sitting.profile.track), _FLOOR_SAMPLES)
        _check(under)
        values["floor.zero"] = sums.floor_zeros([level.mean for level in under.values()])
    for well in line.wells if {"dice", "ants"} & {*sitting.parts} else ():
        axes = well_levels(line, well, _SAMPLES)
        if fault := well_fault(axes):
            raise Doubt("cannot-zero", sensor=f"dice.{well}", fault=fault)
        (values if "dice" in sitting.parts else notes)[f"dice.{well}.zero"] = [axis.mean for axis in axes]


def learn_thresholds(sitting: Sitting) -> None:
    line, values = sitting.line, sitting.progress.values
    row, noise = int(sitting.progress.notes["web"][0]), sitting.progress.notes["web"][1]
    sitting.guide.ask(line, "midway", left_dot=f"c{row}", right_dot=f"d{row}")
    midway = [level.mean for level in levels(partial(read_web, line, [row]), _SAMPLES).values()][_MIDDLE]
    left, right = (abs(now - zero) for now, zero in zip(midway, values[f"web.zero.{row}"][_MIDDLE], strict=True))
    on, _ = found = sums.thresholds([left, right])
    if on < (needed := _BROTHER_OVER_NOISE * max(noise, 1)):
        raise Doubt("weak-brother", percent=int(100 * on / needed))
    if max(left, right) > _LOPSIDED * min(left, right):
        raise Doubt("not-midway", dot=f"{'c' if left > right else 'd'}{row}")
    values["web.thresholds"] = found


def learn_ants(sitting: Sitting) -> None:
    (_ant_on_the_floor if "floor.zero" in sitting.progress.values else _ant_in_a_well)(sitting)


def _ant_on_the_floor(sitting: Sitting) -> None:
    """No hand finds the very middle of a space, so the ant is moved about, and its strongest field counts."""
    values, track, fields = sitting.progress.values, sitting.profile.track, [0.0]
    with borrowed_floor(sitting.line) as floor:

        def measure() -> None:
            pair = [*map(floor.read(track).__getitem__, hall_sensors("floor", track[:1]))]
            fields[0] = max(fields[0], sums.ant_field(pair, values["floor.zero"]), key=abs)

        floor.read(track)
        sitting.guide.ask(sitting.line, "ant-on-space", meanwhile=measure, dot=track[0])
        measure()
    if abs(fields[0]) >= _FLOOR_ANT:
        values["floor.dots"], values["floor.ant"] = sums.floor_dots(track), fields
        return sitting.guide.say("ants-magnetic")
    if abs(fields[0]) >= _TRACE:
        raise Doubt("weak-ant", percent=int(100 * abs(fields[0]) / _FLOOR_ANT))
    if sitting.guide.ask(sitting.line, "ant-unfelt", ("yes", "back"), dot=track[0]) == "back":
        raise Doubt("again")
    values["floor.dots"] = sums.floor_dots([])
    return sitting.guide.say("floor-off")


def _ant_in_a_well(sitting: Sitting) -> None:
    """Without a floor this changes nothing in play, but tells the builder whether one would work."""
    line, progress = sitting.line, sitting.progress
    well = "ant" if "ant" in line.wells else line.wells[0]
    sitting.guide.ask(line, "ant-in-well", well=well)
    if not (axes := well_levels(line, well, _SAMPLES)):
        raise Doubt("cannot-zero", sensor=f"dice.{well}", fault="dead")
    field = math.dist([axis.mean for axis in axes], (progress.values | progress.notes)[f"dice.{well}.zero"])
    sitting.guide.say("ants-magnetic" if field >= _TRACE else "ants-plain")


def _check(sensors: Mapping[str, Level]) -> None:
    for name, level in sensors.items():
        if fault := hall_fault(name, level):
            raise Doubt("cannot-zero", sensor=name, fault=fault)
