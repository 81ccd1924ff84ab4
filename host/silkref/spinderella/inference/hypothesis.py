"""The legal ways in which a turn may have gone, given where the brothers have slid, and what each of them costs.

A turn is read afresh from its roll whenever the hands stop. So a move stays open to revision until the next roll,
several moves may arrive at once, and a piece that is put back leaves no trace.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from silkref.spinderella import tuning
from silkref.spinderella.rules.actions import Action, Ant, Apart, Bark, Catch, Die, Miss, Roll, Step
from silkref.spinderella.rules.engine import apply
from silkref.spinderella.rules.legality import is_owed, legal_actions, refusal
from silkref.spinderella.rules.position import Position, Value
from silkref.spinderella.rules.web import distance, squared_gap
from silkref.spinderella.sensing.observation import Brothers, Observation, Slide, Trail


class Hypothesis(Value, frozen=True):
    """One game, as it may have gone."""

    actions: tuple[Action, ...]
    position: Position
    at_earlier_view: Position | None = None  # If the hypothesis is true, the floor's earlier view showed this.
    trail: Trail = ()  # No action of the hypothesis accounts for these slides.
    cost: float = 0.0
    before: "Hypothesis | None" = None  # This is the same without its last action, back to the start of the turn.
    is_denied: bool = False  # The players have answered a question in a way that contradicts it.
    moves_before_the_bark: frozenset[Action] = frozenset()  # These steps and ant moves came while the bark was owed.

    def then(self, action: Action, trail: Trail, cost: float = 0.0) -> "Hypothesis":
        """Return the hypothesis with one more action, which leaves `trail` unaccounted for."""
        moves_before_the_bark = self.moves_before_the_bark
        if isinstance(action, Roll):
            moves_before_the_bark = frozenset()
        elif self.position.owed.bark and isinstance(action, Step | Ant):
            moves_before_the_bark |= {action}
        return self._replace(
            actions=(*self.actions, action),
            position=apply(self.position, action),
            trail=trail,
            cost=self.cost + cost,
            before=self,
            moves_before_the_bark=moves_before_the_bark,
        )

    def beginnings(self) -> list["Hypothesis"]:
        """Return the hypothesis as it was at the start of the turn, and then after each of the turn's actions."""
        return [*self.before.beginnings(), self] if self.before else [self]

    def extends(self, actions: tuple[Action, ...]) -> bool:
        """Whether the hypothesis begins with these actions."""
        return self.actions[: len(actions)] == actions

    def this_turn(self) -> list[Action]:
        """Return the actions since the last roll, the latest first."""
        return list(takewhile(lambda action: not isinstance(action, Roll), reversed(self.actions)))


def continuations(hypothesis: Hypothesis, *, sees_floor: bool) -> Iterator[Hypothesis]:
    """Give the hypothesis, and every legal way on from it. Ants and the bark move only if a floor sees them."""
    yield hypothesis
    for longer in _one_action_on(hypothesis, sees_floor):
        yield from continuations(longer, sees_floor=sees_floor)


def cost_of_leftover_slides(hypothesis: Hypothesis, observation: Observation) -> float:
    """Return how unlikely it is that hands made the slides which the hypothesis does not account for."""
    position = hypothesis.position
    trail = hypothesis.trail
    brothers = observation.brothers
    idle_cost = tuning.IDLE_SLIDE_COST * len(trail)
    if not brothers.displaced(position):
        if len(trail) == 2 and not _paused_between(*trail):
            return tuning.OVERSHOOT_COST
        return idle_cost + tuning.ASTRAY_COST if _takes_back_a_step(hypothesis) else idle_cost
    if is_astray(position, observation):
        return tuning.ASTRAY_COST + idle_cost
    if not position.owed.apart:
        return tuning.AWAITING_AN_ANSWER_COST
    # The floor cannot see an ant walk under her and be caught, so that would excuse any stray slide.
    is_unseen_catch = [type(action) for action in hypothesis.this_turn()[:2]] == [Catch, Ant]
    needs_no_pull = distance(*position.pair) in position.profile.apart and not brothers.pull(position)
    have_come_closer = squared_gap(*brothers.pair) < squared_gap(*position.pair)
    if observation.sees_floor and have_come_closer and (is_unseen_catch or needs_no_pull):
        return tuning.ASTRAY_COST + idle_cost
    cost = tuning.UNCOUNTED_PULL_COST if trail and brothers.pull(position) else tuning.PULLING_COST
    return cost + _cost_of_pauses(position, trail, observation.sees_floor)


def is_astray(position: Position, observation: Observation) -> bool:
    """Whether a brother has to be moved back before play goes on from this position."""
    displaced = observation.brothers.displaced(position)
    if observation.brothers.distance > position.profile.max_distance:
        return bool(displaced)
    if position.catch_is_likely and not observation.sees_floor:
        return False  # Players often pull the brothers apart before they say that she caught.
    return len(displaced) > (1 if position.owed.apart else 0)


def is_pulling(hypothesis: Hypothesis, brothers: Brothers) -> bool:
    """Whether a pull-apart is under way, if the hypothesis is true."""
    return hypothesis.position.owed.apart and bool(brothers.displaced(hypothesis.position))


def is_out_of_reach(position: Position) -> bool:
    """Whether Spinderella, who has a chance, hangs far too high to take it."""
    return _catch_costs(position) == tuning.OUT_OF_REACH_COSTS


def begin_together(slides: Sequence[Slide]) -> bool:
    """Whether these slides begin with both brothers moving at once."""
    return len({slide.brother for slide in slides if slide.time_ms - slides[0].time_ms < tuning.TOGETHER_MS}) > 1


def _one_action_on(hypothesis: Hypothesis, sees_floor: bool) -> Iterator[Hypothesis]:
    position = hypothesis.position
    trail = hypothesis.trail
    if position.chance:
        if sees_floor:
            catch_cost, miss_cost = _catch_costs(position)
            yield hypothesis.then(Catch(), trail, catch_cost)
            yield hypothesis.then(Miss(), trail, miss_cost)
        elif trail and not position.catch_is_likely:
            yield hypothesis.then(Miss(), trail)
        return
    if is_owed(position, Step) and trail:
        yield from _steps(hypothesis)
    if is_owed(position, Apart):
        yield from _pulls(hypothesis, sees_floor)
    if sees_floor:
        yield from _moves_on_the_track(hypothesis)


def _moves_on_the_track(hypothesis: Hypothesis) -> Iterator[Hypothesis]:
    position = hypothesis.position
    if is_owed(position, Die):  # How far the reward ant has gone shows what the unread die showed.
        for face in dict.fromkeys(position.profile.ant_die):
            if (read := hypothesis.then(Die(face), hypothesis.trail)).position.owed.reward:
                yield from _moves_on_the_track(read)
    elif is_owed(position, Ant) or is_owed(position, Bark):
        for move in legal_actions(position):
            if isinstance(move, Ant | Bark):
                yield hypothesis.then(move, hypothesis.trail)


def _steps(hypothesis: Hypothesis) -> Iterator[Hypothesis]:
    """Give each thing that the first leftover slide may be: a step, an overshoot, or half of a longer slide."""
    position = hypothesis.position
    first, rest = hypothesis.trail[0], hypothesis.trail[1:]
    stepped = None if refusal(position, first.step) else hypothesis.then(first.step, rest)
    if stepped:
        yield stepped

    if onward := next((slide for slide in rest if slide.brother == first.brother), None):
        others = tuple(slide for slide in rest if slide is not onward)
        is_last_step = position.owed.steps == 1 and onward is rest[0] and not begin_together(rest[:2])
        # Players may change their mind about a move's last step, unless Spinderella has taken an ant there.
        is_revisable = bool(stepped and is_last_step and not stepped.position.catch_is_likely)
        if onward.end == first.start:
            if not stepped or is_revisable or not _paused_between(first, onward):
                yield hypothesis._replace(trail=others, cost=hypothesis.cost + tuning.OVERSHOOT_COST)
        elif is_revisable or _clips_a_corner(first, onward):
            whole = Slide(first.brother, first.start, onward.end, onward.time_ms)
            yield from _steps(
                hypothesis._replace(trail=(whole, *others), cost=hypothesis.cost + tuning.SLIDING_ON_COST)
            )

    if not stepped and begin_together(hypothesis.trail[:2]) and not refusal(position, rest[0].step):
        yield hypothesis.then(rest[0].step, (first, *rest[1:]), tuning.OTHER_HAND_FIRST_COST)


def _pulls(hypothesis: Hypothesis, sees_floor: bool) -> Iterator[Hypothesis]:
    """Give each place where a pull-apart may end: with the trail, or on a leaf where the spider move begins."""
    position = hypothesis.position
    trail = hypothesis.trail
    stay = Apart("peter", position.peter)
    if sees_floor and not position.owed.reward and not refusal(position, stay):
        yield hypothesis.then(stay, trail, tuning.STAYING_COST)
    if _begins_with_the_others_detour(trail):
        cost = 2 * tuning.IDLE_SLIDE_COST if _paused_between(*trail[:2]) else tuning.OVERSHOOT_COST
        yield from _pulls(hypothesis._replace(trail=trail[2:], cost=hypothesis.cost + cost), sees_floor)
    for count, slide in enumerate(takewhile(lambda slide: slide.brother == trail[0].brother, trail), 1):
        pull = Apart(slide.brother, slide.end)
        rest = trail[count:]
        if slide.end == position.dot(slide.brother) or refusal(position, pull):
            continue
        cost = _cost_of_pauses(position, trail[:count], sees_floor)
        if not rest or rest[0].brother != slide.brother or _paused_between(slide, rest[0]):
            yield hypothesis.then(pull, rest, cost)
        elif position.owed.steps:
            yield hypothesis.then(pull, rest, cost + tuning.SLIDING_ON_COST)


def _cost_of_pauses(position: Position, pull: Trail, sees_floor: bool) -> float:
    """Return the cost of the rests within a pull-apart. They count only if its slides could be steps before the catch.

    Without a floor the players say when she catches, so that is never in doubt.
    """
    if not (sees_floor and position.owed.steps):
        return 0.0
    pauses = sum(_paused_between(*slides) for slides in pairwise(pull))
    return tuning.PAUSED_PULL_COST * min(pauses, tuning.MAX_COUNTED_PAUSES)


def _begins_with_the_others_detour(trail: Trail) -> bool:
    """Whether one brother left his dot after the last step and came back, and then the other was moved."""
    if len(trail) < 3:
        return False
    out, back, pull = trail[:3]
    return out.brother == back.brother != pull.brother and back.end == out.start


def _paused_between(first: Slide, second: Slide) -> bool:
    return second.time_ms - first.time_ms >= tuning.STOPPED_MS


def _clips_a_corner(first: Slide, onward: Slide) -> bool:
    """Whether the two are one diagonal slide that strayed, and tripped a dot beside it."""
    return squared_gap(first.start, onward.end) == 2 and onward.time_ms - first.time_ms < tuning.CLIPPING_MS


def _takes_back_a_step(hypothesis: Hypothesis) -> bool:
    """Whether a brother rested on a dot that he could step to. That step is made, and coming back does not undo it."""
    trail = hypothesis.trail
    if not any(_paused_between(*slides) for slides in pairwise(trail)):
        return False
    return not refusal(hypothesis.position._replace(chance=False), trail[0].step)


def _catch_costs(position: Position) -> tuple[float, float]:
    """Return the cost of a catch and that of a miss. Her true reach is near the profile's, but not the same."""
    profile = position.profile
    height = position.height_beneath(position.peter)
    for short_by, costs in enumerate(tuning.CATCH_COSTS):
        if profile.reaches(position.peter, position.parker, height + short_by):
            return costs
    is_tall = height > profile.bark_height + 1
    return tuning.CATCH_COSTS[-1] if is_tall else tuning.OUT_OF_REACH_COSTS
