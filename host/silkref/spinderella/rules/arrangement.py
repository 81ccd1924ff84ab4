"""Where the pieces stand, apart from whose turn it is: putting them anywhere, and comparing two tables."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from silkref.spinderella.rules.actions import FINISH, START, Arrange, Part
from silkref.spinderella.rules.position import Position, Stack


class Pile(NamedTuple):
    """All that is on one space."""

    ground: Stack = ()  # These ants are under the bark, if it is there.
    bark: bool = False
    riders: Stack = ()

    @property
    def is_a_stack(self) -> bool:
        """Whether it has more than one piece."""
        return len(self.ground) + self.bark + len(self.riders) > 1

    @property
    def is_empty(self) -> bool:
        return not (self.ground or self.bark)


def pile_on(position: Position, space: int) -> Pile:
    stack = position.stacks[space]
    return Pile(position.under_bark, True, stack) if space == position.bark else Pile(stack)


def same_table(a: Position, b: Position) -> bool:
    return difference(a, b) == Arrange()


def same_track(a: Position, b: Position) -> bool:
    return (a.stacks, a.bark, a.under_bark) == (b.stacks, b.bark, b.under_bark)


def changed_piles(before: Position, after: Position) -> dict[int, Pile]:
    """Return the piles of the second table on the spaces where the first has others."""
    piles = {space: pile_on(after, space) for space in after.profile.spaces}
    return {space: pile for space, pile in piles.items() if pile != pile_on(before, space)}


def has_piles(position: Position, piles: Mapping[int, Pile]) -> bool:
    return all(pile_on(position, space) == pile for space, pile in piles.items())


def with_bark_on(position: Position, space: int) -> Position:
    """Move the bark. It carries its riders, frees the ants under it, and covers those that it finds."""
    if space == position.bark:
        return position
    stacks = list(position.stacks)
    covered = stacks[space]
    stacks[space] = stacks[position.bark]
    stacks[position.bark] = position.under_bark
    return position._replace(bark=space, under_bark=covered, stacks=tuple(stacks))


def with_ants_carried(position: Position, space: int, levels: slice, to: int, *, covered: bool = False) -> Position:
    """Put some of a stack, or of the ants under the bark, on top of whatever is at another place."""
    stacks = list(position.stacks)
    under_bark = position.under_bark
    source = list(under_bark if covered else stacks[space])
    travellers = tuple(source[levels])
    del source[levels]
    if covered:
        under_bark = tuple(source)
    else:
        stacks[space] = tuple(source)
    stacks[to] += travellers
    if to in (START, position.finish):
        stacks[to] = tuple(sorted(stacks[to]))
    return position._replace(stacks=tuple(stacks), under_bark=under_bark)


def arranged(position: Position, change: Arrange) -> Position | None:
    """Move the pieces within the same turn, or return None if there are no such pieces. Spare ants go to the start."""
    position = with_bark_on(position, change.bark or position.bark)
    stacks = [() if change.clear else stack for stack in position.stacks]
    for space, stack in change.stacks:
        stacks[space] = tuple(sorted(stack)) if space == FINISH else stack
    under_bark = () if change.clear else position.under_bark
    if change.under_bark is not None:
        under_bark = change.under_bark
    spare = Counter(position.players * position.profile.ants)
    spare.subtract(colour for stack in (under_bark, *stacks[1:]) for colour in stack)
    stacks[START] = tuple(sorted(spare.elements()))
    peter = change.peter or position.peter
    parker = change.parker or position.parker
    if min(spare.values()) < 0 or peter == parker or change.turn not in (None, *position.players):
        return None
    return position._replace(peter=peter, parker=parker, stacks=tuple(stacks), under_bark=under_bark)


def difference(before: Position, after: Position) -> Arrange:
    """Return the least that has to be set to make one table like the other."""
    moved = with_bark_on(before, after.bark)
    places = (*after.profile.spaces, FINISH)
    return Arrange(
        peter=after.peter if after.peter != before.peter else None,
        parker=after.parker if after.parker != before.parker else None,
        bark=after.bark if after.bark != before.bark else None,
        under_bark=after.under_bark if after.under_bark != moved.under_bark else None,
        stacks=tuple((place, after.stacks[place]) for place in places if after.stacks[place] != moved.stacks[place]),
    )


def standing_as(before: Position, after: Position, counts_as: Part) -> Arrange:
    """Return the action that records an illegal move from one table to the other, when it is let stand."""
    return replace(difference(before, after), counts_as=counts_as)
