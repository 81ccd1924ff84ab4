"""What hands can do on the track that the rules do not allow."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from silkref.spinderella import tuning
from silkref.spinderella.events.repairs import PutBarkBack, Repair
from silkref.spinderella.inference import repairs
from silkref.spinderella.inference.floor_evidence import FloorEvidence
from silkref.spinderella.inference.floor_expectation import IN_HAND
from silkref.spinderella.rules.actions import START, Ant, Bark, Part
from silkref.spinderella.rules.arrangement import Pile, with_ants_carried, with_bark_on
from silkref.spinderella.rules.fouls import Accident, Foul
from silkref.spinderella.rules.legality import BARK_ROOM, is_owed, refusal
from silkref.spinderella.rules.position import Position


class Slip(NamedTuple):
    """One wrong thing that hands may have done, the position that it leaves, and how to put it right."""

    name: Foul | Accident
    code: Foul | None  # This is the rule that it breaks. An accident has none.
    after: Position
    repair: Repair
    counts_as: Part = "extra"  # It takes the place of this part of the turn, if it is let stand.
    unfinished: bool = False  # A legal move looks the same while it is under way.
    oddities: int = 0  # This many further things are wrong with it.
    usual_cost: float = tuning.SLIP_COST  # This is what it costs without any oddity.
    take_back: Repair | None = None  # If its repair completes the move, this undoes it instead.
    completed: Position | None = None  # If its repair completes the move, the pieces then stand like this.

    def cost(self, *, moved_on: bool) -> float:
        oddities = self.oddities
        if self.name is Accident.MISMATCH and moved_on:
            oddities += tuning.STILL_IN_HAND_ODDITIES
        return self.usual_cost + tuning.ODDITY_COST * oddities


def slips(
    position: Position, evidence: FloorEvidence, brushed: Collection[int] = (), *, is_catch_told: bool = False
) -> Iterator[Slip]:
    """Give each single slip that could mend the spaces which are wrong in a position.

    Spinderella has passed low over the `brushed` spaces. There are hundreds of slips, so the floor rules most of them
    out before they are made: a slip changes two places, and nothing lands on a space that looks empty.
    """
    if is_catch_told:
        yield _prey_left(position)
    wrong = set(evidence.wrong_spaces(position))
    if len(wrong) >= tuning.SWEPT_SPACES:
        return
    spaces = position.profile.spaces
    with_an_ant = [space for space in spaces if evidence.could_hold(position, space, Pile((position.player,)))]
    taken = sorted(
        {*with_an_ant, *(space for space in spaces if position.stacks[space]), position.bark, position.finish}
    )
    barks = [space for space in spaces if evidence.could_hold(position, space, Pile(position.stacks[space], bark=True))]

    def landings(origin: int) -> list[int]:
        return [place for place in taken if wrong <= {origin, place}]

    yield from _bark_slips(
        position, [space for space in barks if space != position.bark and wrong <= {space, position.bark}]
    )
    if waiting := position.stacks[START]:  # The floor cannot see which colour left the start.
        level = waiting.index(position.player) if position.player in waiting else 0
        yield from _ant_slips(position, START, slice(level, level + 1), landings(START))
    for space in spaces:
        stack = position.stacks[space]
        for level, colour in enumerate(stack):
            is_on_top = level == len(stack) - 1
            yield from _ant_slips(position, space, slice(level, None), landings(space))
            if wrong <= {space}:
                is_stuck = is_on_top and space in brushed
                yield _lifted(position, space, level, Accident.STUCK if is_stuck else Accident.MISMATCH)
            if colour == position.player and not is_on_top:
                yield from _riders_left(position, space, level)
    for level in range(len(position.under_bark)):
        yield from _ant_slips(position, position.bark, slice(level, None), landings(position.bark), covered=True)


def _prey_left(position: Position) -> Slip:
    """The players have said that Spinderella caught an ant, and have yet to take it off her."""
    space = position.profile.space_under[position.peter]
    after = with_ants_carried(position, START, slice(0, 1), space)
    repair = repairs.rebuild_pile(position, space)
    return Slip(Accident.MISMATCH, None, after, repair, unfinished=True, usual_cost=tuning.PREY_LEFT_COST)


def _lifted(position: Position, space: int, level: int, accident: Accident) -> Slip:
    after = with_ants_carried(position, space, slice(level, None), START)
    cost = tuning.STUCK_ANT_COST if accident is Accident.STUCK else tuning.SLIP_COST
    return Slip(accident, None, after, repairs.rebuild_pile(position, space), unfinished=True, usual_cost=cost)


def _bark_slips(position: Position, spaces: list[int]) -> Iterator[Slip]:
    repair = PutBarkBack(space=position.bark)
    lifted = with_bark_on(position, position.finish)._replace(bark=IN_HAND)  # Its riders leave the track with it.
    yield Slip(Accident.MISMATCH, None, lifted, repair, unfinished=True)
    for space in spaces:
        if code := refusal(position, Bark(space)):
            after = with_bark_on(position, space)
            if is_owed(position, Bark):
                yield Slip(code, code, after, repair, "bark")
            else:
                yield Slip(Foul.WRONG_PIECE, code, after, repair, oddities=1)


def _riders_left(position: Position, space: int, level: int) -> Iterator[Slip]:
    if position.roll and is_owed(position, Ant):
        landing = min(space + position.roll.ant_spaces, position.finish)
        after = with_ants_carried(position, space, slice(level, level + 1), landing)
        yield Slip(Foul.RIDERS_LEFT, Foul.WRONG_MOVE, after, repairs.take_back(position, 1, landing, space), "ant")


def _ant_slips(
    position: Position, space: int, levels: slice, landings: list[int], *, covered: bool = False
) -> Iterator[Slip]:
    """Give the slips in which some of a stack, or of the ants under the bark, are carried forwards."""
    ants = (position.under_bark if covered else position.stacks[space])[levels]
    roll = position.roll if is_owed(position, Ant) else None
    furthest = min(space + max(position.profile.ant_die) + tuning.SLIP_REACH_BEYOND_THE_DIE, position.finish)
    for landing in (place for place in landings if space < place <= furthest):
        after = with_ants_carried(position, space, levels, landing, covered=covered)
        take_back = repairs.take_back(position, len(ants), landing, space)
        if not roll:
            oddities = 2 if landing == position.bark else 1  # The floor hardly sees a rider, so that is too easy.
            yield Slip(Foul.WRONG_PIECE, Foul.WRONG_ACTION, after, take_back, oddities=oddities)
            continue
        right = min(space + roll.ant_spaces, position.finish)
        overfills_the_bark = right == position.bark and len(position.stacks[right]) + len(ants) > BARK_ROOM
        miscounts = 0 if landing == right else 1
        if covered:
            yield Slip(Foul.COVERED_ANT, Foul.UNDER_BARK, after, take_back, "ant", oddities=miscounts)
        elif ants[0] != position.player:
            yield Slip(Foul.WRONG_COLOUR, Foul.NO_SUCH_ANT, after, take_back, "ant", oddities=miscounts)
        elif landing != right:
            repair = repairs.carry(position, ants, landing, right)
            if landing - space == roll.spider_steps:
                name = Foul.WRONG_DIE
                oddities = 0
            else:
                name = Foul.ANT_TOO_FEW if landing < right else Foul.ANT_TOO_MANY
                oddities = 1 if abs(landing - right) > 1 else 0
            slip = Slip(name, Foul.WRONG_MOVE, after, repair, "ant", landing < right, oddities, tuning.MISCOUNT_COST)
            yield slip._replace(take_back=take_back, completed=with_ants_carried(position, space, levels, right))
        elif overfills_the_bark:
            yield Slip(Foul.BARK_FULL, Foul.BARK_FULL, after, take_back, "ant")
