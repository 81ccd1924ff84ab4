"""Warns the moment that the brothers get too far apart, without waiting for the hands to rest."""

import logging
from dataclasses import replace

from silkref.spinderella.events.objections import StepBack, Violation, violation_of
from silkref.spinderella.rules.actions import Step
from silkref.spinderella.rules.engine import IllegalAction
from silkref.spinderella.rules.fouls import Foul
from silkref.spinderella.rules.position import Position
from silkref.spinderella.rules.routes import way_back
from silkref.spinderella.rules.web import distance, heading, other
from silkref.spinderella.sensing.observation import Brothers

_log = logging.getLogger(__name__)


class DistanceWatch:
    """Remembers how far apart the brothers were, so that each step too far has one warning. The follower owns it."""

    def __init__(self, brothers: Brothers) -> None:
        self._last_distance = brothers.distance

    def check(self, position: Position, brothers: Brothers) -> Violation | None:
        """Return a warning if the brothers have got further apart than they may, or one is on his way there."""
        if brothers.missing:
            return self._check_on_the_way(position, brothers)
        before = self._last_distance
        self._last_distance = brothers.distance
        if brothers.distance <= max(position.profile.max_distance, before) or position.winners:
            return None
        _log.debug("The brothers are %d steps apart, on %s and %s.", brothers.distance, *brothers.pair)
        back = _step_back(position, brothers)
        return _warning(position, Step(back.brother, brothers.at[back.brother]), back)

    def _check_on_the_way(self, position: Position, brothers: Brothers) -> Violation | None:
        """Stop a brother who is sliding out of reach, if the kit sees him between the dots."""
        step = brothers.leaving_reach(position.profile)
        if not step or self._last_distance > position.profile.max_distance or position.winners:
            return None
        _log.debug("A brother is on his way to the step %s, which would be too far.", step)
        self._last_distance = distance(step.dot, brothers.at[other(step.brother)])
        back = Step(step.brother, brothers.at[step.brother])
        return replace(_warning(position, step, back), on_the_way=True)


def _warning(position: Position, too_far: Step, back: Step) -> Violation:
    step_back = StepBack(brother=back.brother, back=back.dot, heading=heading(too_far.dot, back.dot))
    return replace(violation_of(IllegalAction(Foul.WEB_DISTANCE, too_far, position)), step_back=step_back)


def _step_back(position: Position, brothers: Brothers) -> Step:
    last = brothers.trail[-1] if brothers.trail else None
    if last and distance(last.start, last.end) == 1 and not position.owed.apart:
        return Step(last.brother, last.start)
    steps = way_back(position, brothers.pair, position.pair)
    return steps[0] if steps else Step("parker", position.parker)
