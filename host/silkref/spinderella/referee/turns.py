"""Plays the rolls, and the actions that the players enter or let stand."""

import logging
from collections.abc import Mapping

from silkref.core.errors import Unreadable
from silkref.spinderella import tuning
from silkref.spinderella.events import Events
from silkref.spinderella.events.news import Doubting, RollPlayed
from silkref.spinderella.events.objections import Mishap, Violation
from silkref.spinderella.inference import repairs
from silkref.spinderella.referee.checklist import Checklist
from silkref.spinderella.referee.corrections import correct_roll
from silkref.spinderella.referee.dice import Dice
from silkref.spinderella.referee.follower import Follower
from silkref.spinderella.referee.fouls import Fouls
from silkref.spinderella.referee.guidance import Guidance
from silkref.spinderella.referee.history import History
from silkref.spinderella.referee.mode import Mode, StateMachine
from silkref.spinderella.referee.prompter import Prompter
from silkref.spinderella.referee.self_doubt import SelfDoubt
from silkref.spinderella.rules.actions import Action, Ant, Apart, Arrange, Bark, Miss, Roll, Step
from silkref.spinderella.rules.dice import roll_of, shown_by
from silkref.spinderella.rules.engine import IllegalAction, apply
from silkref.spinderella.rules.fouls import Accident, Foul
from silkref.spinderella.rules.implied import when_owed
from silkref.spinderella.rules.legality import is_untouched, refusal
from silkref.spinderella.rules.position import Position
from silkref.spinderella.sensing.tracker import Tracker

_log = logging.getLogger(__name__)


class Turns:
    """The referee's part that moves the game on by what it is told, as the follower does by what it sees."""

    def __init__(
        self,
        history: History,
        tracker: Tracker,
        machine: StateMachine,
        follower: Follower,
        guidance: Guidance,
        checklist: Checklist,
        fouls: Fouls,
        self_doubt: SelfDoubt,
        dice: Dice,
        prompter: Prompter,
        *,
        is_hosted: bool,
    ) -> None:
        self._history = history
        self._tracker = tracker
        self._machine = machine
        self._follower = follower
        self._guidance = guidance
        self._checklist = checklist
        self._fouls = fouls
        self._self_doubt = self_doubt
        self._dice = dice
        self._prompter = prompter
        self._is_hosted = is_hosted
        self._names_doubted_in: Position | None = None

    @property
    def holds_a_roll_for_the_names(self) -> bool:
        """Whether a roll waits for the players to say which brother is Peter."""
        return self._names_doubted_in is self._history.position and self._tracker.observation.brothers.are_confused

    def play(self, action: Action, *, guided: bool = False) -> Events:
        """Accept or refuse an action that the sensors did not find by themselves. Either ends any guidance."""
        seen = self._tracker.observation
        pull = seen.brothers.pull(self._history.position) if seen.sees_brothers else None
        try:
            events = self._history.play(action, self._follower.outlook, pull, guided=guided)
        except IllegalAction as error:
            events = self._fouls.refuse(error)
        else:
            self._go_on_after(action)
        self._guidance.end()
        return events

    def play_guided(self) -> Events:
        """Accept the first action of the route. A likely catch ends the route, as the players have to answer it."""
        action, *rest = self._guidance.route
        self._guidance.reset_nudges()
        events = self.play(action, guided=True)
        if rest and self._history.last_action == action and not self._history.position.catch_is_likely:
            self._guidance.begin(rest)
        return self.finish(events)

    def finish(self, events: Events) -> Events:
        """Add to some events whatever the table shows after them, and then the prompt."""
        if self._guidance.is_overtaken:
            self._guidance.end()
        if not self._machine.is_interrupted:
            events = events + self._follower.judge()
        if spaces := self._follower.mender.take_unsure_spaces():
            self._checklist.begin([repairs.rebuild_pile(self._history.position, space) for space in spaces])
        events = self._fouls.softened(self._self_doubt.hold_back(events))
        if self._fouls.stands_unasked:
            return events + self.let_stand()
        return events + self._prompter.prompt()

    def sense_roll(self, faces: Mapping[str, int]) -> Events:
        """Play the roll that the dice wells show, or keep it and prompt again if it may not be meant as one."""
        sees_floor = self._tracker.observation.sees_floor
        may_be_put_back = self._dice.show_the_same(faces) and self._history.position.roll is not None
        shown = self._dice.read(faces)
        if may_be_put_back and self._is_in_mid_turn():
            _log.debug("The dice show the same faces in the middle of a turn, so the shaker was only lifted.")
            self._dice.was_shake_ignored = True
            self._dice.had_the_turn_begun = not is_untouched(self._history.position)
            return self._prompter.prompt()
        self._dice.keep(shown)
        roll = self._dice.roll
        if not roll or self._machine.mode is Mode.CHECKLIST or (may_be_put_back and not sees_floor):
            return self._prompter.prompt()  # The prompt offers what the dice show.
        return self.roll(roll)

    def has_just_sensed(self, roll: Roll) -> bool:
        """Whether the dice wells show this very roll, which has been played and still waits for its move."""
        if self._dice.was_shake_ignored and self._follower.find_excuses_for_a_roll():
            return False  # The players mean that shake as a roll, so the floor may have missed their move.
        return self._history.last_action == roll == roll_of(self._dice.last_read) and self._is_in_mid_turn()

    def reread(self, faces: Mapping[str, int]) -> Events:
        """Put a misread roll right, if it is still the roll that is kept or the last that was played."""
        if self._dice.was_shake_ignored and self._dice.had_the_turn_begun:
            return self.sense_roll(faces)  # The last roll had been played by, so it was this shake that was misread.
        misread = self._dice.last_read
        shown = self._dice.read(faces)
        if not misread or shown == misread:
            return []
        if self._dice.kept == misread:
            self._dice.keep(shown)
            return [] if self._dice.waiting_since_ms is not None else self._prompter.prompt()
        roll = roll_of(shown)
        if roll and self._history.last_roller and self._history.last_turn().roll.action == roll_of(misread):
            return self.correct(roll)
        return []

    def roll(self, roll: Roll) -> Events:
        """End the last turn and play a roll, or keep the roll if the last turn is not over."""
        follower = self._follower
        position = self._history.position
        is_gentle = self._fouls.is_gentle
        if refusal(self._history.start, roll):  # The dice cannot show it, which playing it will say.
            return self.finish(self.play(roll))
        self._dice.keep(shown_by(roll))
        is_out_of_place = self._machine.underlying is Mode.RESTORING or follower.has_a_brother_astray
        if self._tracker.observation.sees_floor and not (is_gentle and is_out_of_place):
            self._dice.begin_waiting(self._tracker.observation.now_ms)
            if not self.may_play_the_waiting_roll():
                _log.debug("The roll waits for the floor to show how the last turn ended.")
                return []
            return self.finish(self.play_the_waiting_roll())

        events = follower.judge(moved_on=True)
        if is_gentle and follower.trouble and follower.trouble.if_let_stand:
            events += self.play(follower.trouble.if_let_stand)
        seen = self._tracker.observation
        if follower.outlook.position.catch_is_likely and seen.brothers.displaced(position) and not seen.sees_floor:
            return self.finish(events)  # The prompt asks about the catch first.
        if self._hold_the_roll_for_the_names():
            return self.finish([*events, Doubting()])
        return self.finish(events + self.play(roll))

    def may_play_the_waiting_roll(self) -> bool:
        """Whether a roll has been waiting, and the floor has settled or taken too long."""
        seen = self._tracker.observation
        since_ms = self._dice.waiting_since_ms
        return since_ms is not None and (seen.floor is not None or seen.has_lasted(since_ms, tuning.ROLL_WAIT_MS))

    def play_the_waiting_roll(self) -> Events:
        self._dice.stop_waiting()
        roll = self._dice.roll
        if not roll or self._machine.underlying is Mode.RESTORING:
            return []
        events = self._follower.close_turn(roll, gentle=self._fouls.is_gentle)
        if self._history.last_action == roll and any(isinstance(event, RollPlayed) for event in events):
            self._dice.clear()
        elif self._follower.suspicion or self._hold_the_roll_for_the_names():
            events.append(Doubting())
        elif not self._follower.trouble:
            position = self._history.position
            if position.chance:
                position = apply(position, Miss())
            refused = self._fouls.refuse(IllegalAction(refusal(position, roll) or Foul.WRONG_ACTION, roll, position))
            events += self._self_doubt.hold_back(refused)
            if not self._self_doubt.question:
                events += self._look_for_an_unfelt_move()
        return events

    def correct(self, roll: Roll) -> Events:
        """Replace a roll that was misread. What the sensors have seen since is judged again."""
        if not self._history.last_roller:
            raise Unreadable('Nobody has rolled yet. Leave out the word "correct".')
        self._guidance.end()
        try:
            events = correct_roll(self._history, roll, self._follower.outlook.assumed, self._tracker.observation)
        except IllegalAction as error:
            return self.finish(self._fouls.refuse(error))
        self._checklist.end()
        self._dice.clear()
        self._follower.reopen_turn()
        return self.finish(events)

    def answer_the_doubt(self, number: int) -> Events:
        """Take an answer to the referee's doubt. If that mends the game, play what the players had entered."""
        events, allowed, disputed = self._self_doubt.answer(number)
        if isinstance(allowed, Roll):
            roll = self._dice.roll or allowed  # A leaning die may have settled since the question.
            return events + (self.roll(roll) or self._prompter.prompt())
        if any(isinstance(event, Violation) for event in events) and not self._follower.trouble:
            events += self._look_for_an_unfelt_move(disputed)
        return self.finish(events + self.play(allowed) if allowed else events)

    def let_stand(self) -> Events:
        """Record the outstanding foul as the move that was owed, or raise Unreadable if there is none."""
        if_let_stand = self._fouls.if_let_stand
        kept_roll = self._dice.roll
        before = self._history.position
        if not if_let_stand:
            raise Unreadable('I know of no move to let stand. Tell me the move, or use "correct" or "set".')
        if if_let_stand.counts_as == "turn" and kept_roll and is_untouched(before):
            return self.correct(kept_roll)  # The player rolled again, and it is the second roll that stands.
        events = self.play(if_let_stand)
        if self._history.position is before:  # It was refused, as the game has moved on since the foul.
            self._fouls.forget_refusal()
            self._follower.mender.forget_trouble()
            return events + self._prompter.prompt()
        if kept_roll and not self._history.position.roll:
            return events + (self.roll(kept_roll) or self._prompter.prompt())
        return self.finish(events)

    def _look_for_an_unfelt_move(self, disputed: tuple[int, ...] = ()) -> Events:
        """Players who roll while an ant is owed may have moved one, wrongly, where the floor cannot feel it."""
        spaces = sorted({*self._follower.hiding_places, *disputed})
        if not spaces or self._fouls.is_gentle:
            return []
        piles = [repairs.rebuild_pile(self._history.position, space) for space in spaces]
        self._checklist.begin(piles)
        return [Mishap(code=Accident.UNFELT, repair=piles[0])]

    def _hold_the_roll_for_the_names(self) -> bool:
        """If a roll is a step early and the last slide may have been two, doubt which is Peter, and return True."""
        position = self._history.position
        is_a_step_short = position.stepping and position.owed.steps == 1 and not self._follower.trouble
        if not (self._is_hosted and is_a_step_short and self._tracker.doubt_last_slide()):
            return False
        self._names_doubted_in = position
        return True

    def _go_on_after(self, action: Action) -> None:
        self._checklist.end()
        if isinstance(action, Roll):
            self._dice.clear()
            self._tracker.begin_turn()
        self._follower.rename_brothers_after(action)
        has_moved_pieces = isinstance(action, Step | Apart) or (isinstance(action, Arrange) and not action.counts_as)
        if has_moved_pieces or (isinstance(action, Roll | Arrange) and self._follower.has_a_brother_astray):
            self._follower.begin_restoring()
        else:
            self._follower.go_on_from_history()

    def _is_in_mid_turn(self) -> bool:
        """Whether something is owed that cannot go without saying."""
        position = self._history.position
        seen = self._tracker.observation
        ending = when_owed(position, Roll, seen.brothers.pull(position))
        if not ending:
            return True
        return seen.sees_floor and any(isinstance(action, Ant | Bark) for action in ending.assumed)
