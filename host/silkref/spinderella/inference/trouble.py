"""Something that is wrong on the table, and what is still unknown once it has been repaired."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from silkref.spinderella import tuning
from silkref.spinderella.events.objections import Objection
from silkref.spinderella.events.repairs import CarryAnts, Repair
from silkref.spinderella.inference.floor_evidence import FloorEvidence
from silkref.spinderella.inference.hypothesis import Hypothesis
from silkref.spinderella.rules.actions import Arrange
from silkref.spinderella.rules.arrangement import Pile, pile_on
from silkref.spinderella.rules.fouls import Accident
from silkref.spinderella.rules.position import Position
from silkref.spinderella.sensing.observation import Rest


class Suspect(NamedTuple):
    """How the track may have stood, and the spaces that make that wrong."""

    table: Position
    spaces: Collection[int]


class Trouble(NamedTuple):
    """Something that is wrong on the table, and what can be done about it."""

    objection: Objection | None = None  # There is none if pieces only have to follow an undo or a warning.
    wait: Rest = Rest.STOPPED  # It is spoken of once the hands have rested this long.
    last_good: Hypothesis | None = None  # This is the game just before it went wrong, if that is known.
    repair: Repair | None = None  # This is for the track. The brothers' way back follows from where they are.
    goal: Mapping[int, Pile] | None = None  # That repair leaves these piles on the spaces that it changes.
    if_let_stand: Arrange | None = None  # This action is recorded if the players let the foul stand.
    is_faint: bool = False  # The floor may not feel that repair, so the players can say that they have made it.
    earlier_repairs: tuple[Repair, ...] = ()  # Each of these was asked for, and then gave way to another.
    swept: bool = False  # So much is wrong that play waits until all of it is put back.
    doubts_piles: bool = False  # It has reached the track, so a pile that the floor cannot see may be gone.
    rebuilt: frozenset[int] = frozenset()  # The players have put these right since.
    suspected: tuple[Suspect, ...] = ()  # Any of these may have been so, since the trouble began.

    @property
    def expected_piles(self) -> Mapping[int, Pile] | None:
        """The goal, if the players are likely to make for it. A piece that is merely missing may be on its way."""
        return None if self.objection and self.objection.code is Accident.MISMATCH else self.goal

    @property
    def goes_in_a_circle(self) -> bool:
        """Whether two readings of the floor keep undoing each other's repair.

        Feeling an ant looks the same. That does no harm unless a repair was to complete its move, so those never count.
        """
        completes_a_move = any(isinstance(repair, CarryAnts) for repair in self.earlier_repairs)
        return not completes_a_move and self.earlier_repairs.count(self.repair) >= tuning.MAX_RETURNS_TO_A_REPAIR

    def renewed_as(self, found: "Trouble") -> "Trouble":
        """Return what has been found now, under the name that was told and with all that was suspected before."""
        earlier_repairs = self.earlier_repairs
        if self.repair and self.repair != found.repair:
            earlier_repairs += (self.repair,)
        return found._replace(
            objection=self.objection or found.objection,
            goal=found.goal or self.goal,
            suspected=(*self.suspected, *found.suspected),
            earlier_repairs=earlier_repairs,
        )


def unconfirmed_spaces(hypothesis: Hypothesis, evidence: FloorEvidence, repaired: Trouble) -> list[int]:
    """Return the spaces on which a repair may have left the wrong pile, as the floor cannot count pieces afresh."""
    position = hypothesis.position
    fits = evidence.fits(position, hypothesis.at_earlier_view)
    spaces = {space for space, fit in enumerate(fits, 1) if fit.disturbed and pile_on(position, space).is_a_stack}
    for table, changed in repaired.suspected:
        other_fits = evidence.fits(table, hypothesis.at_earlier_view)
        for space in changed:
            fit, other_fit = fits[space - 1], other_fits[space - 1]
            is_ruled_out = other_fit.wrong or other_fit.cost > fit.cost + tuning.RULED_OUT_COST
            if pile_on(table, space) != pile_on(position, space) and not is_ruled_out:
                spaces.add(space)
    if position.chance:  # The players have yet to show whether she has taken an ant from there.
        spaces.discard(position.profile.space_under[position.peter])
    return sorted(spaces)
