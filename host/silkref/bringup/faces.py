"""The step of calibration that learns one face of every die.

A die may show the same thing on several sides, and its magnet may lie any way round. So the builder is asked for what
is printed on a side, and whichever side they choose becomes the face of that number.
"""

from collections import deque
from typing import Any

from silkref.bringup import sums
from silkref.bringup.games import is_for_spinderella
from silkref.bringup.guide import Doubt
from silkref.bringup.readings import well_levels
from silkref.bringup.sitting import Sitting

FACES = range(1, 7)
_WEAKEST = 30  # counts, of the simulated 50: below it, noise and the next die would hide an empty well
_TURNS = 5  # to find a side that has not been shown yet
_MOVED = 5  # counts, above the noise
_KEPT = 300  # bearings
_SHORTEST = 0.2  # streak, as a share of the field: half of what the die's play gives
_WIDEST = 0.45  # slack, likewise


def learn_face(sitting: Sitting, face: int) -> None:
    """Only the dice that were in doubt are asked for again."""
    guide, line, values = sitting.guide, sitting.line, sitting.progress.values
    wells = [well for well in line.wells if f"dice.{well}.face.{face}" not in values]
    if face == 1 and not is_for_spinderella(line):
        guide.say("equal-sides")
    sides = [_side(sitting, well, face) for well in wells]
    guide.ask(line, "lay-first" if face == 1 else "lay", sides=sides, count=len(wells))
    seen = {well: deque([_at_rest(sitting, well, face)], _KEPT) for well in wells}

    def follow() -> None:
        for well, bearings in seen.items():
            if reading := line.raw(f"dice.{well}"):
                bearing = sums.bearing(reading, values[f"dice.{well}.zero"])
                bearings += [bearing] * (abs(bearing - bearings[-1]) > _MOVED)

    guide.ask(line, "stir-first" if face == 1 else "stir", meanwhile=follow, wells=wells, count=len(wells))
    doubts = []
    for well, bearings in seen.items():
        try:
            _keep(sitting, well, face, list(bearings))
        except Doubt as doubt:
            doubts.append(doubt)
    if doubts:
        raise doubts[0]


def _side(sitting: Sitting, well: str, face: int) -> dict[str, Any]:
    printed = sitting.printed.get(well, FACES)
    return {"well": well, "shows": printed[face - 1], "done": printed[: face - 1].count(printed[face - 1])}


def _earlier(sitting: Sitting, well: str, face: int) -> list[list[float]]:
    return [sitting.progress.values[f"dice.{well}.face.{number}"] for number in range(1, face)]


def _at_rest(sitting: Sitting, well: str, face: int) -> complex:
    for _ in range(_TURNS):
        if not (axes := well_levels(sitting.line, well, 4)):
            raise Doubt("cannot-zero", sensor=f"dice.{well}", fault="dead")
        bearing = sums.bearing([axis.mean for axis in axes], sitting.progress.values[f"dice.{well}.zero"])
        if abs(bearing) < _WEAKEST:
            raise Doubt("weak-die", well=well, percent=int(100 * abs(bearing) / _WEAKEST))
        if not any(sums.fits(bearing, other) for other in _earlier(sitting, well, face)):
            return bearing
        sitting.guide.ask(sitting.line, "same-side", sides=[_side(sitting, well, face)])
    raise Doubt("sides-alike", well=well)


def _keep(sitting: Sitting, well: str, face: int, bearings: list[complex]) -> None:
    values, field = sitting.progress.values, abs(bearings[0])
    if max(abs(bearing - bearings[0]) for bearing in bearings) < _SHORTEST * field:
        raise Doubt("unstirred", well=well)
    streak, weakest = sums.streak(bearings), min(map(abs, bearings))
    if streak[4] > _WIDEST * max(field, 2 * _WEAKEST) or weakest < max(field / 2, 0.8 * _WEAKEST):
        raise Doubt("lifted", well=well)
    if any(sums.fits(bearing, other) for other in _earlier(sitting, well, face) for bearing in bearings):
        raise Doubt("sides-alike", well=well)
    values[f"dice.{well}.face.{face}"] = streak
    empty = sums.empty_level(weakest)
    values[f"dice.{well}.empty"] = min(empty, values.get(f"dice.{well}.empty", empty))
