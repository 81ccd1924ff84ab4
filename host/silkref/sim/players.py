"""Simulated players, who act out a plan on the table."""

import random
from collections import deque
from collections.abc import Callable

from silkref.sim.hands import Hands, Script
from silkref.sim.listener import Listener
from silkref.sim.plans import Plan
from silkref.spinderella import Action, Ant, Apart, Catch, IllegalAction, Miss, Position, Profile, Roll, Step, apply
from silkref.spinderella.referee.choices import faces_of, shown_by
from silkref.spinderella.rules import legal_actions
from silkref.spinderella.web import Dot, distance, neighbours, other

_FAMILIAR_MS = 2000  # how long they listen to what they know already
_WARNING_MS = 4000  # they act as soon as they know the way back
_REST_MS = 2000  # after a pull-apart, until the referee has remarked on it


class Players:
    def __init__(
        self, plan: Plan, kit: str, hands: Hands | None, ears: Listener, report: Callable[[str], None]
    ) -> None:
        self._plan = plan
        self._dice_hands = hands
        self._web_hands = hands if kit == "web" else None
        self._ears = ears
        self._report = report
        self._rng = random.Random(0)  # only picks among a die's equal faces

    def play(self) -> Script:
        yield from self._set_up()
        position = self._plan.start
        unconfirmed: Action | None = None
        for index, action in enumerate(self._plan.actions):
            try:
                after = apply(position, action)
            except IllegalAction as error:
                # Otherwise a foul step could be taken for an early pull-apart.
                slides = self._web_hands and isinstance(action, Step)
                yield from self._confirm(Miss() if position.catch_is_likely and slides else unconfirmed)
                yield from self._do(error.position, action, legal=False)
                return
            if position.chance and not isinstance(action, Catch | Miss):
                yield from self._do(position, Miss())
                position = apply(position, Miss())
            if index in self._plan.slips:
                yield from self._slip(position, self._plan.slips[index])
            action = self._as_offered(position, action, after)
            unconfirmed = action if self._goes_without_saying(action) else None
            yield from self._do(position, action)
            position = after
        yield from self._confirm(unconfirmed)

    def _set_up(self) -> Script:
        start = self._plan.start
        answers = [f"players: {', '.join(start.players)}", f"bark {start.bark}", f"peter {start.peter}"]
        for answer in answers if self._web_hands else [*answers, f"parker {start.parker}"]:
            yield from self._ears.listen(_FAMILIAR_MS)
            yield from self._ears.tell(answer)
        yield from self._ears.listen()

    def _goes_without_saying(self, action: Action) -> bool:
        return bool(self._dice_hands) and self._ears.assumed[:1] == [str(action)]

    def _confirm(self, action: Action | None) -> Script:
        """No later move will show the referee that this one was made."""
        if action:
            yield from self._ears.tell(str(action))
            yield from self._ears.listen()

    def _as_offered(self, position: Position, action: Action, after: Position) -> Action:
        """A record can write one move in several ways."""
        if isinstance(action, Ant):
            return next(same for same in legal_actions(position) if apply(position, same) == after)
        if isinstance(action, Apart) and action.dot == position.dot(action.brother):
            return Apart("peter", position.peter)
        return action

    def _do(self, position: Position, action: Action, *, legal: bool = True) -> Script:
        if legal and self._goes_without_saying(action):
            self._ears.assumed.pop(0)
        elif gesture := self._gesture(position, action):
            yield from gesture
            if legal and isinstance(action, Roll) and self._ears.offered == str(action):
                yield from self._ears.tell(str(action))  # the same faces again: the referee asks
        elif legal:
            yield from self._ears.tell(str(action))
        else:
            self._ears.type(str(action))  # the buttons offer nothing illegal
        yield from self._ears.listen()

    def _slip(self, position: Position, step: Step) -> Script:
        if hands := self._web_hands:
            for dot in step.dot, position.dot(step.brother):
                yield from self._slide(hands, step.brother, [dot])
                yield from self._ears.listen(_WARNING_MS)
        else:
            self._ears.type(str(step))
            yield from self._ears.listen(_WARNING_MS)

    def _gesture(self, position: Position, action: Action) -> Script | None:
        """How hands alone would show this action to the sensors, if they can."""
        if isinstance(action, Roll) and self._dice_hands:
            faces = faces_showing(action, position.profile, self._rng)
            return self._shake(self._dice_hands, faces) if faces else None
        hands = self._web_hands
        if not hands or not isinstance(action, Step | Apart) or action.dot in (position.peter, position.parker):
            return None
        if isinstance(action, Apart) != position.owed.apart:
            return None  # it would look like the other kind of move
        if isinstance(action, Apart):
            return self._slide(hands, action.brother, _way_round(position, action), rest_ms=_REST_MS)
        if distance(position.dot(action.brother), action.dot) > 1:
            self._report(f"{action.brother.title()} is lifted to {action.dot}")
            return hands.carry(action.brother, action.dot)
        return self._slide(hands, action.brother, [action.dot])

    def _shake(self, hands: Hands, faces: dict[str, int]) -> Script:
        self._report("the dice are shaken")
        self._ears.cocked = False
        yield from hands.shake(faces)
        if self._ears.cocked:
            yield from self._ears.listen()
            yield from self._shake(hands, faces)

    def _slide(self, hands: Hands, brother: str, dots: list[Dot], rest_ms: int = 0) -> Script:
        self._report(f"{brother.title()} slides to {dots[-1]}")
        for dot in dots:
            yield from hands.slide(brother, dot)
        yield from (60, rest_ms)


def faces_showing(roll: Roll, profile: Profile, rng: random.Random) -> dict[str, int] | None:
    """A face of each die that shows this roll, unless the dice cannot."""
    dice, shown = faces_of(profile), shown_by(roll)
    equal = {die: [number for number, face in enumerate(dice[die], 1) if face == shown[die]] for die in dice}
    return {die: rng.choice(equal[die]) for die in dice} if all(equal.values()) else None


def _way_round(position: Position, action: Apart) -> list[Dot]:
    """The shortest way that passes neither over the other brother nor further from him than it must."""
    brother_at = position.dot(other(action.brother))
    limit = max(position.profile.max_distance, distance(action.dot, brother_at))
    ways: dict[Dot, list[Dot]] = {position.dot(action.brother): []}
    queue = deque(ways)
    while action.dot not in ways:
        here = queue.popleft()
        for dot in neighbours(here, position.profile.size):
            if dot not in ways and 0 < distance(dot, brother_at) <= limit:
                ways[dot] = [*ways[here], dot]
                queue.append(dot)
    return ways[action.dot]
