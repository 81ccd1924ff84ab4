"""Weighs what one rest cannot settle: which brother is which, and whether Spinderella still hangs."""

import math
from dataclasses import replace
from typing import NamedTuple

from silkref.spinderella.rim import tuning
from silkref.spinderella.rim.belief import Belief
from silkref.spinderella.rim.changes import Changes
from silkref.spinderella.rim.falls import evidence_of_a_fall_or_hanging
from silkref.spinderella.rim.fitting import Fit, fit
from silkref.spinderella.rim.hypothesis import Hypothesis, OnWeb
from silkref.spinderella.rim.learning import learn
from silkref.spinderella.rim.observation import Observation
from silkref.spinderella.rim.prediction import EXCHANGE


class _Rival(NamedTuple):
    belief: Belief
    deficit: float  # It has cost this much more than the best belief so far.

    def facing(self, hypothesis: Hypothesis) -> Hypothesis:
        """Return the hypothesis that the same has happened, but to this belief."""
        return replace(hypothesis, belief=self.belief, cost=hypothesis.cost + self.deficit)

    def with_places_only_of(self, brothers: OnWeb) -> "_Rival":
        return _Rival(self.belief.with_places_only_of(brothers), self.deficit)


class Rivals:
    """Two more filters beside the best: one with the names exchanged, and one with Spinderella fallen, or hung again.

    Each learns its own background, so an error that lasts is not counted as fresh evidence at every rest. A rival that
    falls far behind starts again from the best belief, as what it stands for may yet happen. The memory owns them.
    """

    def __init__(self, changes: Changes) -> None:
        self.is_sure_of_names = False
        self._changes = changes
        self._exchanged: _Rival | None = None
        self._fallen_or_hung: _Rival | None = None
        self._exchange_cost = 0.0  # At first, either way round is as likely as the other.

    def drop(self) -> None:
        """Let both start again from the best belief."""
        self._exchanged = None
        self._fallen_or_hung = None

    def doubt_names(self) -> None:
        """Leave the way round that has been followed too small a head start to be sure by."""
        self.is_sure_of_names = False
        self._exchanged = None
        self._exchange_cost = min(self._exchange_cost, tuning.MERGED_EXCHANGED_COST)

    def lose_sight(self, on_web: OnWeb) -> None:
        """Forget where a lifted brother was, as the best belief has. To remember it would be an unfair advantage."""
        if self._exchanged:
            self._exchanged = self._exchanged.with_places_only_of((on_web[1], on_web[0]))
        if self._fallen_or_hung:
            self._fallen_or_hung = self._fallen_or_hung.with_places_only_of(on_web)

    def weigh(self, best: Fit, seen: Observation, before: Belief | None) -> Belief:
        """Let every filter learn from an observation, and return the belief that now leads, as `before` did so far."""
        is_hanging = self._hangs_by_comparison(best, seen, before)
        # Her field is all that tells the names, so its sudden change is no evidence for them.
        has_just_changed = before and is_hanging is not None and is_hanging != before.is_hanging
        named = best if has_just_changed else self._weigh_names(best, seen)
        if named is not best or not seen.is_resting:
            self._fallen_or_hung = None
            return learn(named, seen)
        return learn(self._weigh_thread(best, seen, is_hanging), seen)

    def _weigh_names(self, best: Fit, seen: Observation) -> Fit:
        """Return the better way round, and keep the other as a rival. The way that has been followed has a head start.

        It needs one after a move in single file, when the other way round looks as if only one brother had slid.
        """
        other = fit(best.hypothesis, seen, best.places[EXCHANGE])
        other = other._replace(cost=other.cost + self._exchange_cost)
        self._exchange_cost = tuning.EXCHANGED_COST
        others = [other]
        if self._exchanged:
            others.append(fit(self._exchanged.facing(best.hypothesis), seen, best.places[EXCHANGE]))
        # A fit has slid back to the best one if the other way round is hopeless.
        others = [other for other in others if _are_exchanged(best, other)]
        if not others:
            self._exchanged = None
            self.is_sure_of_names = True
            return best
        other = min(others, key=_cost)
        if other.cost < best.cost:
            best, other = other, best
            self.is_sure_of_names = False
        needed = tuning.UNSURE_COST if self.is_sure_of_names else tuning.SURE_COST
        self.is_sure_of_names = other.cost - best.cost > needed
        self._exchanged = _keep(other, best, seen)
        return best

    def _weigh_thread(self, best: Fit, seen: Observation, is_hanging: bool | None) -> Fit:
        """Return the better of hanging and fallen, unless it is known already, and keep the other as a rival."""
        hypotheses = [self._changes.fallen_or_hung(best.hypothesis)]
        rival = self._fallen_or_hung
        if rival and rival.belief.is_hanging != best.hypothesis.belief.is_hanging:
            hypotheses.append(rival.facing(best.hypothesis))
        other = min((fit(hypothesis, seen, best.places) for hypothesis in hypotheses), key=_cost)
        is_better = other.cost < best.cost if is_hanging is None else other.hypothesis.belief.is_hanging == is_hanging
        if is_better and not _are_exchanged(best, other):
            self._exchanged = None
            best, other = other, best
        self._fallen_or_hung = _keep(other, best, seen)
        return best

    def _hangs_by_comparison(self, best: Fit, seen: Observation, before: Belief | None) -> bool | None:
        """Return whether she hangs, if the brothers have stayed and the change since their last rest settles it."""
        if not (seen.is_resting and before and before.last_rest) or best.hypothesis.is_afresh:
            return None
        rest = before.last_rest
        if abs(best.places - rest.places).max() > tuning.STAYED_MM or rest.seen.numbers != seen.numbers:
            return None
        evidence = evidence_of_a_fall_or_hanging(self._changes, before, rest, seen)
        if evidence > (tuning.FALL_EVIDENCE if before.is_hanging else tuning.HANGING_EVIDENCE):
            return not before.is_hanging
        # Only a fall is ruled out. She may have been hung up unseen, while a brother was sliding.
        return True if before.is_hanging and evidence < 0 else None


def _cost(result: Fit) -> float:
    return result.cost


def _keep(other: Fit, best: Fit, seen: Observation) -> _Rival | None:
    deficit = other.cost - best.cost
    return _Rival(learn(other, seen), deficit) if 0 <= deficit < tuning.RIVAL_KEPT_COST else None


def _are_exchanged(first: Fit, second: Fit) -> bool:
    return math.dist(first.places, second.places[EXCHANGE]) < math.dist(first.places, second.places)
