"""The foul that is outstanding, and what the players could let stand in its place."""

import logging
from dataclasses import replace

from silkref.spinderella.events import Events, SpinderellaEvent
from silkref.spinderella.events.news import OtherTrack
from silkref.spinderella.events.objections import Mishap, Violation, violation_of
from silkref.spinderella.inference.trouble import Trouble
from silkref.spinderella.referee.follower import Follower
from silkref.spinderella.referee.history import History
from silkref.spinderella.referee.self_doubt import SelfDoubt
from silkref.spinderella.rules.actions import START, Action, Ant, Apart, Arrange, Bark, Part, Roll, Step
from silkref.spinderella.rules.arrangement import standing_as, with_ants_carried, with_bark_on
from silkref.spinderella.rules.engine import IllegalAction
from silkref.spinderella.rules.fouls import Foul
from silkref.spinderella.rules.legality import Due, due, is_owed, is_untouched
from silkref.spinderella.rules.position import Position
from silkref.spinderella.sensing.tracker import Tracker

_FORGOTTEN = {Due.STEPS: Foul.TOO_FEW_STEPS, Due.BARK: Foul.BARK_FORGOTTEN, Due.APART: Foul.APART_FORGOTTEN}
_log = logging.getLogger(__name__)


class Fouls:
    """The referee's part that refuses illegal actions, and knows whether gentle mode is on.

    In gentle mode a foul is only remarked on, and then it stands.
    """

    def __init__(
        self, history: History, tracker: Tracker, follower: Follower, self_doubt: SelfDoubt, *, gentle: bool
    ) -> None:
        self._history = history
        self._tracker = tracker
        self._follower = follower
        self._self_doubt = self_doubt
        self._is_gentle = gentle
        self._refused: tuple[Position, Trouble] | None = None  # The rules refused the last action in this position.

    @property
    def is_gentle(self) -> bool:
        return self._is_gentle

    @property
    def if_let_stand(self) -> Arrange | None:
        """The action that would be recorded if the players let the foul stand."""
        foul = self._just_refused or self._follower.trouble
        return foul.if_let_stand if foul else None

    @property
    def stands_unasked(self) -> bool:
        """Whether there is a foul that gentle mode lets stand now."""
        refused = self._just_refused
        foul = refused or self._follower.trouble
        if not (self._is_gentle and foul and foul.if_let_stand and isinstance(foul.objection, Violation)):
            return False
        if self._self_doubt.question:
            return False
        if refused:  # An early roll with no telling name may only mean that a move has still to be entered.
            return foul.if_let_stand.counts_as != "turn" or foul.objection.foul is not None
        # Brothers who are too far apart stay so only if the players roll on, as Spinderella would fall.
        return self._tracker.observation.brothers.distance <= self._history.position.profile.max_distance

    def set_gentle(self, gentle: bool) -> None:
        self._is_gentle = gentle
        self._refused = None

    def refuse(self, error: IllegalAction) -> Events:
        """Object to an action that the rules have refused, and remember it in case the players let it stand."""
        _log.debug('The rules refuse "%s" as %s.', error.action, error.code)
        name = None
        if_let_stand = _nearest_that_hands_can_do(error.position, error.action, error.code)
        if isinstance(error.action, Roll) and error.code is Foul.WRONG_ACTION:
            name = self._name_of_an_early_roll(error.position)
            if not name and is_untouched(error.position):
                if_let_stand = None  # Only the players know whether the move was made, or this is a second roll.
        violation = violation_of(error, name)
        self._refused = self._history.position, Trouble(violation, if_let_stand=if_let_stand)
        return [violation]

    def forget_refusal(self) -> None:
        self._refused = None

    def softened(self, events: Events) -> Events:
        """In gentle mode, mark each objection among these events as a remark."""
        return list(map(_as_a_remark, events)) if self._is_gentle else events

    @property
    def _just_refused(self) -> Trouble | None:
        if self._refused and self._refused[0] is self._history.position:
            return self._refused[1]
        return None

    def _name_of_an_early_roll(self, position: Position) -> Foul | None:
        """Name what was left undone, if the sensors would have seen it done."""
        seen = self._tracker.observation
        owed = due(position)
        if seen.sees_floor or (seen.sees_brothers and owed in (Due.STEPS, Due.SPIDERS, Due.APART)):
            return _FORGOTTEN.get(owed, Foul.ROLLED_AGAIN if is_untouched(position) else Foul.MOVE_FORGOTTEN)
        return None


def _as_a_remark(event: SpinderellaEvent) -> SpinderellaEvent:
    return replace(event, gentle=True) if isinstance(event, Violation | Mishap | OtherTrack) else event


def _nearest_that_hands_can_do(position: Position, action: Action, code: Foul) -> Arrange | None:
    """Return what an illegal action would do to the table, if it can be done at all."""

    def counting_as(part: Part) -> Part:
        return part if is_owed(position, type(action)) else "extra"

    match action:
        case Roll() if code is Foul.WRONG_ACTION:
            return Arrange(counts_as="turn")
        case Step(brother, dot) if dot not in position.pair:
            return standing_as(position, position.with_brother(brother, dot), counting_as("step"))
        case Apart(brother, dot) if dot not in position.pair:
            return standing_as(position, position.with_brother(brother, dot), counting_as("apart"))
        case Apart() if is_owed(position, Apart):
            return Arrange(counts_as="apart")
        case Bark(space):
            return standing_as(position, with_bark_on(position, space), counting_as("bark"))
        case Ant() if code is not Foul.WHICH_ANT:
            after = _after_ant_move(position, action, covered=code is Foul.UNDER_BARK)
            return standing_as(position, after, counting_as("ant")) if after else None
    return None


def _after_ant_move(position: Position, action: Ant, *, covered: bool) -> Position | None:
    """Move the ant that was named, or else the player's own there, or else the top one."""
    stack = position.under_bark if covered else position.stacks[action.space]
    if action.level:
        lowest = action.level - 1
    elif position.player in stack:
        lowest = stack.index(position.player)
    else:
        lowest = len(stack) - 1
    if not (position.roll and position.roll.ant) or not 0 <= lowest < len(stack):
        return None
    levels = slice(lowest, lowest + 1 if action.space == START else None)
    landing = min(action.space + position.roll.ant, position.finish)
    return with_ants_carried(position, action.space, levels, landing, covered=covered)
