"""Which game a board is for, and what is printed on its dice."""

from collections.abc import Sequence

from silkref.bringup.line import Line
from silkref.spinderella.profile import Profile
from silkref.spinderella.referee.choices import DICE, faces_of

CAVE_DIE = (1, 1, 2, 2, 3, 3)


def is_for_spinderella(line: Line) -> bool:
    """A board that has only buttons is, too."""
    others = {*line.wells, *line.latches} - {*DICE}
    return not others or "web" in line.sensors or any(well in DICE for well in line.wells)


def clearing_step(line: Line) -> str:
    """The instruction to take every loose magnet away."""
    return "clear" if is_for_spinderella(line) else "empty-wells"


def printed_on(well: str, profile: Profile) -> Sequence[str | int]:
    """On each face of the well's die."""
    return {"cave": CAVE_DIE, **faces_of(profile)}.get(well, range(1, 7))
