"""Every game that fits what has been sensed, ranked by how well."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import reduce
from operator import and_
from typing import NamedTuple

from silkref.spinderella import tuning
from silkref.spinderella.inference.bark_order import BarkOrder
from silkref.spinderella.inference.floor_evidence import FloorEvidence
from silkref.spinderella.inference.hypothesis import Hypothesis, continuations, cost_of_leftover_slides
from silkref.spinderella.rules.actions import FINISH, Action, Apart, Catch, Miss, Roll, Step
from silkref.spinderella.rules.arrangement import Pile, has_piles, pile_on, same_track
from silkref.spinderella.rules.engine import apply
from silkref.spinderella.rules.legality import is_owed, legal_actions
from silkref.spinderella.rules.position import Position
from silkref.spinderella.rules.web import Pair
from silkref.spinderella.sensing.observation import FloorView, Observation, Rest, Trail


class Doubt(NamedTuple):
    """A place that the rival hypotheses disagree about, and what each says is there, the likeliest first."""

    place: int
    piles: list[Pile]


class _Expansion(NamedTuple):
    """Every continuation of each root, not yet weighed. A turn is weighed many times, so this is kept."""

    roots: list[Hypothesis]
    sees_floor: bool
    continuations: list[list[Hypothesis]]


@dataclass(frozen=True)
class Hypotheses:
    """The rival games. It is a value: each method returns a new one, and the follower keeps the latest."""

    roots: list[Hypothesis]  # These are the rival games as they stood at the last roll or command.
    ranked: list[Hypothesis]  # These add what may have happened since, the likeliest first.
    evidence: FloorEvidence | None = None  # This is the view of the floor by which they were ranked.
    view_at_roll: FloorView | None = None
    latest_view: FloorView | None = None
    bark_order: BarkOrder = field(default_factory=BarkOrder)
    rolls_in_doubt: int = 0
    rolls_with_rivals: int = 0
    expansion: _Expansion | None = None

    @classmethod
    def certain(cls, actions: tuple[Action, ...], position: Position) -> "Hypotheses":
        only = [Hypothesis(actions, position)]
        return cls(roots=only, ranked=only)

    @property
    def best(self) -> Hypothesis:
        return self.ranked[0]

    @property
    def plausible(self) -> list[Hypothesis]:
        """The best hypothesis, and those that are nearly as likely."""
        return _plausible(self.ranked)

    @property
    def is_unsure(self) -> bool:
        """Whether more than one of the rival games is still plausible."""
        return len(self._rivals()) > 1

    def told(self, actions: tuple[Action, ...], position: Position) -> "Hypotheses":
        """Drop every rival, and keep only the game that the players have confirmed."""
        only = [Hypothesis(actions, position, self.best.at_earlier_view)]
        return replace(self, roots=only, ranked=only, bark_order=BarkOrder(), rolls_in_doubt=0, rolls_with_rivals=0)

    def interrupted(self, actions: tuple[Action, ...], position: Position, pair: Pair) -> "Hypotheses":
        """Go on from a game while pieces are put back. That does not say how the turn went, so its rivals are kept.

        A rival has either the same track and another reading of the slides, which have brought the brothers to `pair`,
        or another track and the same things left to do.
        """
        told = self.told(actions, position)
        game = next((each for each in self.ranked if each.actions == actions), None)
        if not game:
            return told
        rivals = [
            each._replace(trail=(), cost=max(each.cost - game.cost, 0.0), before=None)
            for each in self.ranked
            if each.cost <= game.cost + tuning.KEPT_COST and _is_a_rival(each.position, position, pair)
        ]
        roots = _distinct([told.best, *rivals])
        return replace(self, roots=roots, ranked=roots, bark_order=BarkOrder())

    def agreeing_on(self, piles: Mapping[int, Pile]) -> "Hypotheses":
        """Drop the rivals that lack these piles, which the players have rebuilt."""
        roots = [root for root in self.roots if has_piles(root.position, piles)]
        return replace(self, roots=roots, ranked=roots)

    def corrected(self, start: Position, actions: tuple[Action, ...], position: Position) -> "Hypotheses":
        """Go on from a game whose last roll has been corrected. That settles no doubt, so the rivals get it too."""
        earlier, roll = actions[:-1], actions[-1]
        games = [root for root in self.roots if root.actions and isinstance(root.actions[-1], Roll)]
        if not isinstance(roll, Roll) or not any(game.actions[:-1] == earlier for game in games):
            return self.told(actions, position)
        roots = []
        for game in sorted(games, key=lambda game: game.actions[:-1] != earlier):
            corrected = (*game.actions[:-1], roll)
            roots.append(game._replace(actions=corrected, position=reduce(apply, corrected, start)))
        return replace(self, roots=roots, ranked=roots)

    def seen_afresh(self, view: FloorView | None) -> "Hypotheses":
        """Start from a new view of the floor. The pieces have been put back, so the old one tells nothing."""
        roots = [root._replace(at_earlier_view=root.position) for root in self.roots]
        return replace(self, roots=roots, ranked=roots, view_at_roll=view)

    def weighed(self, observation: Observation, announced: tuple[Action, ...], detour: Trail = ()) -> "Hypotheses":
        """Rank every legal way in which the turn may have gone, by how well it explains the observation.

        The slides of a `detour` came after the announced turn, so none of them is a move, nor a reason to revise one.
        """
        view = observation.floor
        evidence = FloorEvidence(view, self.view_at_roll) if view else None
        expansion = self._expand(observation, detour)
        ranked = []
        for root, hypotheses in zip(expansion.roots, expansion.continuations, strict=True):
            was_announced = announced[: len(root.actions)] == root.actions
            for hypothesis in hypotheses:
                cost = hypothesis.cost + cost_of_leftover_slides(hypothesis, observation)
                if evidence:
                    cost += evidence.cost(hypothesis.position, hypothesis.at_earlier_view)
                if was_announced and not hypothesis.extends(announced):
                    cost += tuning.REVISING_AFTER_A_DETOUR_COST if detour else tuning.REVISING_COST
                if self.bark_order.contradicts(hypothesis):
                    cost += tuning.OTHER_BARK_ORDER_COST
                ranked.append(hypothesis._replace(cost=cost, trail=hypothesis.trail + detour))
        ranked.sort(key=_cost)
        possible = [each for each in ranked if each.cost <= ranked[0].cost + tuning.KEPT_COST]
        bark_order = self.bark_order.without_what_was_taken_back(possible)
        if evidence and not evidence.wrong_spaces(ranked[0].position):
            bark_order = bark_order.after_a_view(_plausible(ranked))
        return replace(
            self, ranked=ranked, evidence=evidence, latest_view=view, bark_order=bark_order, expansion=expansion
        )

    def expecting(self, piles: Mapping[int, Pile]) -> "Hypotheses":
        """Rank the hypotheses again, knowing that the players were asked to make these piles."""
        return self._ranked_again(lambda each: not has_piles(each.position, piles), tuning.IGNORING_A_REPAIR_COST)

    def standing_by(self, announced: Hypothesis) -> "Hypotheses":
        """Rank the hypotheses again, knowing that to take back what was said of the spiders would not make all well."""
        said = _spider_actions(announced)
        return self._ranked_again(lambda each: not said <= _spider_actions(each), tuning.REVISING_TO_OBJECT_COST)

    def safe_to_announce(self, observation: Observation, announced: Hypothesis, *, moved_on: bool) -> Hypothesis:
        """Return as much of the best hypothesis as is unlikely to be taken back."""
        if observation.sees_floor:
            safe = self._agreed(announced.actions)
        elif self.best.before and isinstance(self.best.actions[-1], Miss):  # An overshoot tells nothing of a catch.
            safe = self.best.before._replace(trail=self.best.trail)
        else:
            safe = self.best
        if observation.rest is Rest.MOVING and not moved_on:
            # A pull-apart may cross several dots, so it has ended only once the brother has stopped.
            for beginning in safe.beginnings():
                is_new = not announced.extends(beginning.actions)
                if is_new and beginning.before and isinstance(beginning.actions[-1], Apart):
                    return beginning.before
        return safe

    def ranked_as_over(self, announced: Hypothesis) -> list[Hypothesis]:
        """Rank the hypotheses again, knowing that the players have rolled and so take the turn to be over.

        Nor have they noticed a win, unless it has been announced and they are only playing with the dice.
        """

        def is_overlooked(each: Hypothesis) -> bool:
            return bool(each.position.roll or (each.position.winners and not announced.position.winners))

        return self._ranked_again(is_overlooked, tuning.FORGETTING_COST).ranked

    def excuses_for_a_roll(self) -> list[Hypothesis]:
        """Return the games in which a roll is not early, the likeliest first, and then those that lack other moves.

        The former are the whole legal turns that the floor could have missed a part of.
        """
        near = [each for each in self.ranked if each.cost <= self.best.cost + tuning.EXCUSE_COST]
        games = [each for each in near if is_owed(each.position, Roll)]
        unfinished = [each for each in self.plausible if each.position.roll and not each.position.chance]
        games += [each for each in unfinished if not same_track(each.position, self.best.position)]
        return [each for each in games if each.position.pair == self.best.position.pair]

    def rolled(self, finished: list[Hypothesis], roll: Roll) -> "Hypotheses":
        """Begin the next turn from the likeliest of these, in each of which the last turn is over."""
        best = finished[0]
        rolls_with_rivals = self.rolls_with_rivals + 1 if len(self.roots) > 1 else 0
        have_expired = rolls_with_rivals > tuning.MAX_ROUNDS_WITH_RIVALS * len(best.position.players)
        highest_cost = best.cost + (tuning.DOUBT_COST if have_expired else tuning.KEPT_COST)
        roots = _distinct(
            each.then(roll, ())._replace(
                at_earlier_view=each.position if self.latest_view else each.at_earlier_view,
                cost=each.cost - best.cost,
                before=None,
            )
            for each in finished
            if each.cost <= highest_cost
        )
        return replace(
            self,
            roots=roots,
            ranked=roots,
            view_at_roll=self.latest_view or self.view_at_roll,
            bark_order=BarkOrder(),
            rolls_with_rivals=rolls_with_rivals,
            rolls_in_doubt=self.rolls_in_doubt + 1 if len(_plausible(roots)) > 1 else 0,
        )

    def doubt(self) -> Doubt | None:
        """Return what has to be asked now: because the moves on offer depend on it, or because a round is up."""
        best, *others = (rival.position for rival in self._rivals())
        is_overdue = self.rolls_in_doubt >= len(best.players) and not best.winners
        if not is_overdue and all(_stakes(other) == _stakes(best) for other in others):
            return None
        for other in others:
            for place in (*best.profile.spaces, FINISH):
                if pile_on(best, place) != pile_on(other, place):
                    return Doubt(place, list(dict.fromkeys(pile_on(each, place) for each in (best, *others))))
        return None

    def answered(self, place: int, pile: Pile) -> "Hypotheses":
        """Take the players' word for the pile on a place. The result has to be weighed again.

        Each game that disagrees is kept, as players err too, but is made too costly to be asked about again.
        """
        leaders = self._leaders()
        agreed_cost = min(leader.cost for leader in leaders if pile_on(leader.position, place) == pile)
        roots = []
        for root, leader in zip(self.roots, leaders, strict=True):
            if pile_on(leader.position, place) == pile:
                roots.append(root)
            else:
                cost = root.cost + max(0.0, agreed_cost - leader.cost) + tuning.DENIED_COST
                roots.append(root._replace(cost=cost, is_denied=True))
        return replace(self, roots=sorted(roots, key=_cost))

    def _ranked_again(self, is_less_likely: Callable[[Hypothesis], bool], cost: float) -> "Hypotheses":
        ranked = [each._replace(cost=each.cost + cost) if is_less_likely(each) else each for each in self.ranked]
        return replace(self, ranked=sorted(ranked, key=_cost))

    def _expand(self, observation: Observation, detour: Trail) -> _Expansion:
        trail = tuple(slide for slide in observation.brothers.trail if slide not in detour)
        roots = [root._replace(trail=trail) for root in self.roots]
        sees_floor = observation.sees_floor
        if self.expansion and (self.expansion.roots, self.expansion.sees_floor) == (roots, sees_floor):
            return self.expansion
        return _Expansion(roots, sees_floor, [list(continuations(root, sees_floor=sees_floor)) for root in roots])

    def _agreed(self, announced: tuple[Action, ...]) -> Hypothesis:
        """Return as much as the best hypothesis and its rivals agree on, or as has been announced and still fits."""
        root = self.best.beginnings()[0]
        count = len(root.actions)
        rivals = [rival for rival in self.plausible if rival.extends(root.actions)]
        shared_actions = reduce(and_, (Counter(rival.actions[count:]) for rival in rivals))
        beginnings = [beginning for rival in rivals for beginning in rival.beginnings()]
        agreed = max(
            (beginning for beginning in beginnings if Counter(beginning.actions[count:]) <= shared_actions),
            key=lambda beginning: len(beginning.actions),
        )
        if len(agreed.actions) < len(announced) and announced[: len(agreed.actions)] == agreed.actions:
            return next((beginning for beginning in beginnings if beginning.actions == announced), agreed)
        upheld = next(
            (each for each in self.best.beginnings()[::-1] if announced[: len(each.actions)] == each.actions), root
        )
        since = len(upheld.actions)
        if Counter(upheld.actions[count:]) - Counter(agreed.actions[count:]):
            # A mere doubt is no reason to take back a move that the best hypothesis has too.
            return next(
                each for each in self.best.beginnings()[::-1] if Counter(each.actions[since:]) <= shared_actions
            )
        return self.best if agreed.actions == self.best.actions else agreed

    def _leaders(self) -> list[Hypothesis]:
        """Return the likeliest continuation of each root."""
        return [next(each for each in self.ranked if each.extends(root.actions)) for root in self.roots]

    def _rivals(self) -> list[Hypothesis]:
        return _plausible(sorted(self._leaders(), key=_cost))


def _cost(hypothesis: Hypothesis) -> float:
    return hypothesis.cost


def _plausible(ranked: list[Hypothesis]) -> list[Hypothesis]:
    return [hypothesis for hypothesis in ranked if hypothesis.cost <= ranked[0].cost + tuning.DOUBT_COST]


def _distinct(games: Iterable[Hypothesis]) -> list[Hypothesis]:
    """Return the first game that has reached each position, for as many positions as are kept."""
    by_position: dict[Position, Hypothesis] = {}
    for game in games:
        by_position.setdefault(game.position, game)
        if len(by_position) == tuning.MAX_RIVALS:
            break
    return list(by_position.values())


def _is_a_rival(other: Position, position: Position, pair: Pair) -> bool:
    if same_track(other, position):
        return other.pair == pair and not other.chance
    return other == position._replace(stacks=other.stacks, bark=other.bark, under_bark=other.under_bark)


def _spider_actions(game: Hypothesis) -> Counter[Action]:
    return Counter(action for action in game.this_turn() if isinstance(action, Step | Apart | Catch))


def _stakes(position: Position) -> tuple[tuple[str, ...], list[Action]]:
    """Return what the players would notice of a position at once: who has won, and the moves on the track."""
    return position.winners, [action for action in legal_actions(position) if not isinstance(action, Step)]
