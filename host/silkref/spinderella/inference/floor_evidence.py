"""How well a view of the floor fits a position."""

import math
from operator import attrgetter, getitem
from typing import NamedTuple

from silkref.core.inputs import Field
from silkref.spinderella import tuning
from silkref.spinderella.inference.floor_expectation import Expectation, expectation_of, expectations
from silkref.spinderella.inference.floor_model import GROUND_ANT, NUDGED_ANT, Span, spinderella_field
from silkref.spinderella.rules.arrangement import Pile
from silkref.spinderella.rules.position import Position, Value
from silkref.spinderella.rules.web import Dot
from silkref.spinderella.sensing.observation import FloorView

_ROOT_TAU = math.sqrt(math.tau)


class Fit(Value, frozen=True):
    """How well one space's sensors fit the pieces that should be there."""

    cost: float
    wrong: bool  # No placing of those pieces gives this field.
    disturbed: bool  # They fit only if some that should have stayed were shifted.


_cost_of = attrgetter("cost")


class FloorEvidence:
    """One view of the floor, weighed against an earlier one, which shares its drift and its pieces' exact places.

    It is asked about hundreds of positions that differ in a space or two, so each space remembers its answers.
    """

    def __init__(self, view: FloorView, earlier: FloorView | None) -> None:
        self.view = view
        self._earlier = earlier
        self._spaces: list[_SpaceEvidence] = []

    def fits(self, position: Position, before: Position | None) -> list[Fit]:
        """Return the fit of each space. `before` is the position that the earlier view is taken to have shown."""
        expected = expectations(position, before if self._earlier else None)
        return list(map(getitem, self._spaces or self._look_at_each_space(position), expected))

    def cost(self, position: Position, before: Position | None) -> float:
        total: float = sum(map(_cost_of, self.fits(position, before)))
        return total

    def wrong_spaces(self, position: Position) -> list[int]:
        return [space for space, fit in enumerate(self.fits(position, None), 1) if fit.wrong]

    def could_hold(self, position: Position, space: int, pile: Pile) -> bool:
        """Whether this pile could stand on a space, leaving aside the faint field of a bark that is elsewhere."""
        return not (self._spaces or self._look_at_each_space(position))[space - 1][expectation_of(pile)].wrong

    def shows_her_fallen(self, position: Position) -> bool:
        """Whether some space has a field that only Spinderella, lying on the track, could give."""
        for space, dot in enumerate(position.profile.track, 1):
            field = self.view.fields[dot]
            strength = _strongest_sensor(field)
            is_under_peter = dot == self.view.brothers[0]
            if strength > tuning.FALLEN_FIELD or (is_under_peter and field.mean > GROUND_ANT.high):
                hanging = spinderella_field(self.view, dot, position.profile.pitch_mm)
                if strength > tuning.FALLEN_FIELD + tuning.FALLEN_MARGIN * hanging.high:
                    return True
                if is_under_peter and field.mean > hanging.high and space in self.wrong_spaces(position):
                    return True
        return False

    def _look_at_each_space(self, position: Position) -> list["_SpaceEvidence"]:
        profile = position.profile
        self._spaces = [_SpaceEvidence(dot, profile.pitch_mm, self.view, self._earlier) for dot in profile.track]
        return self._spaces


class _Change(NamedTuple):
    """How one space's field has changed between the two views."""

    field: Field
    sigma: float
    spinderella: Span  # Her own field may have changed by this much.
    she_moved: bool


class _SpaceEvidence(dict[Expectation, Fit]):
    """The two views' readings under one space. It works out the fit of an expectation when that is first looked up."""

    def __init__(self, dot: Dot, pitch_mm: float, view: FloorView, earlier: FloorView | None) -> None:
        self._dot = dot
        self._pitch_mm = pitch_mm
        self._field = view.fields[dot]
        self._is_clipped = _is_clipped(self._field)
        self._spinderella = spinderella_field(view, dot, pitch_mm)
        drift = tuning.OLD_ZERO_DRIFT if dot in view.old_zeros else tuning.DRIFT
        self._sigma = math.sqrt(self._field.variance + drift**2)
        self._tail = tuning.SPINDERELLA_TAIL * max(self._spinderella.high, 0.0)
        self._change = self._change_since(earlier, view) if earlier else None

    def __missing__(self, expected: Expectation) -> Fit:
        fit = self[expected] = self._fit(expected)
        return fit

    def _change_since(self, earlier: FloorView, view: FloorView) -> _Change | None:
        now, then = self._field, earlier.fields[self._dot]
        has_a_new_zero = (self._dot in earlier.old_zeros) != (self._dot in view.old_zeros)
        if _is_clipped(then) or has_a_new_zero:
            return None
        field = Field(now.mean - then.mean, now.tilt - then.tilt, now.variance + then.variance)
        sway = tuning.SPINDERELLA_SWAY * min(abs(self._spinderella.high), abs(now.mean))
        her_change = self._spinderella.minus(spinderella_field(earlier, self._dot, self._pitch_mm))
        return _Change(field, math.sqrt(field.variance) + tuning.CREEP + sway, her_change, view.pose != earlier.pose)

    def _fit(self, expected: Expectation) -> Fit:
        if self._is_clipped:
            return Fit(0.0, wrong=False, disturbed=False)
        field = expected.field.plus(self._spinderella)
        placed_afresh = _cost(self._field, field, self._sigma, self._tail)
        misfit = _sigmas_outside(self._field.mean, field, self._sigma, self._tail)
        is_wrong = misfit > tuning.WRONG_SIGMAS
        change = self._change
        if not (change and expected.change) or self._outweighs_the_earlier_view(change, expected):
            return Fit(min(placed_afresh, tuning.WORST_SPACE_COST), is_wrong, disturbed=False)

        with_her = expected.change.plus(change.spinderella)
        if change.she_moved:
            left_alone = _cost(change.field, with_her, change.sigma, self._tail)
        else:
            left_alone = _cost(change.field, expected.change, change.sigma)
        nudged = _cost(
            change.field, with_her.plus(NUDGED_ANT) if expected.can_be_nudged else with_her, change.sigma, self._tail
        )
        odds_left_alone, odds_nudged, odds_placed_afresh = expected.odds
        stray = misfit**2 / 2
        chances = (
            odds_left_alone * _chance(left_alone + stray),
            odds_nudged * _chance(nudged + stray),
            odds_placed_afresh * _chance(placed_afresh),
        )
        return Fit(-math.log(sum(chances)), is_wrong, disturbed=chances[0] < max(chances))

    def _outweighs_the_earlier_view(self, change: _Change, expected: Expectation) -> bool:
        """Whether the ant on the ground is another one, which is stronger than all that the two views share."""
        return expected.is_another_ant and (change.she_moved or self._spinderella.high < GROUND_ANT.low)


def _strongest_sensor(field: Field) -> float:
    return abs(field.mean) + abs(field.tilt)


def _is_clipped(field: Field) -> bool:
    return _strongest_sensor(field) > tuning.FULL_SCALE_FIELD


def _chance(cost: float) -> float:
    return math.exp(-min(cost, tuning.WORST_SPACE_COST))


def _cost(field: Field, span: Span, sigma: float, tail: float = 0.0) -> float:
    """Return the cost of a field. Any within the span is as likely as any other, and beyond it the noise falls off."""
    blur = _ROOT_TAU * sigma
    mean_misfit = _sigmas_outside(field.mean, span, sigma, tail)
    excess_tilt = abs(field.tilt) - span.tilt
    tilt_misfit = excess_tilt / (sigma + tail * tuning.SPINDERELLA_TILT_TAIL) if excess_tilt > 0 else 0.0
    area = (span.high - span.low + blur + tail) * (2 * span.tilt + blur + tail)
    return math.log(area) + (mean_misfit**2 + tilt_misfit**2) / 2


def _sigmas_outside(value: float, span: Span, sigma: float, tail: float) -> float:
    if value < span.low:
        return (span.low - value) / sigma
    if value > span.high:
        return (value - span.high) / (sigma + tail)
    return 0.0
