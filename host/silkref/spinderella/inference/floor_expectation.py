"""What a position should do to each space of the floor, whatever the sensors have read.

A turn is weighed many times, and most of its positions expect the same of most spaces, so all of this is cached.
"""

from dataclasses import dataclass
from functools import cache, lru_cache

from silkref.spinderella import tuning
from silkref.spinderella.inference.floor_model import NO_FIELD, Span, added_field, field_beside_bark
from silkref.spinderella.rules.arrangement import Pile
from silkref.spinderella.rules.position import Position, Stack
from silkref.spinderella.rules.web import Dot

IN_HAND = 0
"""This stands for the bark's space while the bark is being moved."""

_Layout = tuple[tuple[Stack, ...], int, Stack]
"""The stacks on the spaces, the bark's space and the ants under it."""


@dataclass(frozen=True, eq=False)
class Expectation:
    """What one space should read. Equal ones are the same object, which makes them quick to look up."""

    field: Span
    change: Span | None = None  # The field has changed by this much since the earlier view, if there is one.
    odds: tuple[float, float, float] = tuning.ODDS_IF_PILE_CHANGED  # These are the odds for what has stayed there.
    is_another_ant: bool = False  # The ant on the ground is not the one that was there.
    can_be_nudged: bool = False


_shared = cache(Expectation)


def expectations(position: Position, before: Position | None) -> list[Expectation]:
    """Return one for each space. `before` is the position that the earlier view is taken to have shown."""
    profile = position.profile
    return _for_layouts(_layout(position), _layout(before) if before else None, profile.track, profile.pitch_mm)


def expectation_of(pile: Pile) -> Expectation:
    """Return what this pile alone should give."""
    return _for_space(pile, NO_FIELD, None, NO_FIELD)


def felt_layout(position: Position) -> list[tuple[bool, int]]:
    """Return, for each space, whether the bark is there and how many ants stand low enough to be felt for sure."""
    return [(pile.bark, min(len(pile.ground), tuning.FELT_LEVELS)) for pile in _piles(_layout(position))]


def _layout(position: Position) -> _Layout:
    return position.stacks[1:-1], position.bark, position.under_bark


@lru_cache(maxsize=2048)
def _for_layouts(new: _Layout, old: _Layout | None, track: tuple[Dot, ...], pitch_mm: float) -> list[Expectation]:
    new_bark = _bark_fields(new[1], track, pitch_mm)
    if not old:
        return [_for_space(pile, bark, None, NO_FIELD) for pile, bark in zip(_piles(new), new_bark, strict=True)]
    return list(map(_for_space, _piles(new), new_bark, _piles(old), _bark_fields(old[1], track, pitch_mm)))


@lru_cache(maxsize=64)
def _piles(layout: _Layout) -> list[Pile]:
    stacks, bark, under_bark = layout
    piles = list(map(_open_pile, stacks))
    if bark != IN_HAND:
        piles[bark - 1] = Pile(under_bark, bark=True, riders=stacks[bark - 1])
    return piles


_open_pile = lru_cache(maxsize=256)(Pile)


@cache
def _bark_fields(bark: int, track: tuple[Dot, ...], pitch_mm: float) -> list[Span]:
    """Return the field that the bark gives the spaces around it."""
    return [field_beside_bark(None if bark == IN_HAND else track[bark - 1], dot, pitch_mm) for dot in track]


@lru_cache(maxsize=4096)
def _for_space(new: Pile, new_bark: Span, old: Pile | None, old_bark: Span) -> Expectation:
    field = added_field(Pile(), new).plus(new_bark)
    if old is None:
        return _shared(field)
    change = added_field(old, new).minus(added_field(new, old))
    if new_bark != old_bark:
        change = change.plus(new_bark.minus(old_bark))
    return _shared(field, change, _odds(old, new), old.ground[:1] != new.ground[:1], bool(new.ground))


def _odds(old: Pile, new: Pile) -> tuple[float, float, float]:
    if new != old:
        return tuning.ODDS_IF_PILE_CHANGED
    return tuning.ODDS_IF_PILE_COVERED if new.bark and new.ground else tuning.ODDS_IF_PILE_UNCHANGED
