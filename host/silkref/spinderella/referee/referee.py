"""The referee of a game that has begun."""

from collections.abc import Mapping, Sequence
from functools import reduce

from silkref.core.errors import Unreadable
from silkref.core.inputs import Latched, Reread, Rolled, SensorsChanged, WebFields
from silkref.spinderella.commands import Remedy
from silkref.spinderella.events import Events
from silkref.spinderella.events.news import Doubting, GuidanceStopped, OtherTrack, RollKept, RollReplaced, SensorsAgree
from silkref.spinderella.events.prompts import AmIWrong
from silkref.spinderella.referee.checklist import Checklist
from silkref.spinderella.referee.dice import Dice
from silkref.spinderella.referee.follower import Follower
from silkref.spinderella.referee.fouls import Fouls
from silkref.spinderella.referee.guidance import Guidance, excuse_straying
from silkref.spinderella.referee.history import History
from silkref.spinderella.referee.mode import Mode, StateMachine
from silkref.spinderella.referee.overruling import Overruling
from silkref.spinderella.referee.prompter import Prompter
from silkref.spinderella.referee.remedies import Remedies
from silkref.spinderella.referee.self_doubt import SelfDoubt
from silkref.spinderella.referee.turns import Turns
from silkref.spinderella.referee.undo import UndoRedo
from silkref.spinderella.rim.fix import Fix
from silkref.spinderella.rules.actions import Action, Roll, Swap
from silkref.spinderella.rules.dice import DICE, ShownFaces
from silkref.spinderella.rules.engine import IllegalAction, apply
from silkref.spinderella.rules.legality import due, refusal
from silkref.spinderella.rules.position import Position
from silkref.spinderella.seats import Seats
from silkref.spinderella.sensing.observation import Observation, Sensed
from silkref.spinderella.sensing.tracker import Tracker


class Referee:
    """Takes readings and the players' commands, hands each to the part that its mode calls for, and returns events.

    The game owns it. If any of its methods returns events, the last of them is the prompt for what is due.
    """

    def __init__(
        self,
        history: History,
        tracker: Tracker,
        seats: Seats,
        *,
        gentle: bool = False,
        kept: ShownFaces | None = None,
        is_hosted: bool = False,
    ) -> None:
        self.history = history
        self._tracker = tracker
        self._seats = seats
        self._is_hosted = is_hosted
        # If the sensors can check it, the table has to match the game before anything counts as a move.
        self._machine = machine = StateMachine(Mode.RESTORING if tracker.observation.sees_brothers else Mode.FOLLOWING)
        self._dice = dice = Dice(history.start.profile, kept or {})
        self._follower = follower = Follower(history, tracker, machine, is_hosted=is_hosted)
        self._guidance = guidance = Guidance(tracker, follower, machine)
        self._checklist = checklist = Checklist(machine)
        self._self_doubt = self_doubt = SelfDoubt(history, tracker, follower, is_hosted=is_hosted)
        self._fouls = fouls = Fouls(history, tracker, follower, self_doubt, gentle=gentle)
        self._overruling = overruling = Overruling(tracker, follower)
        self._undo_redo = undo_redo = UndoRedo(history, follower, fouls, dice)
        parts = history, tracker, machine, follower, guidance, checklist
        self._prompter = prompter = Prompter(*parts, fouls, self_doubt, dice, seats)
        self._turns = turns = Turns(*parts, fouls, self_doubt, dice, prompter, is_hosted=is_hosted)
        self._remedies = Remedies(*parts, overruling, prompter, turns, undo_redo)

    @property
    def mode(self) -> Mode:
        return self._machine.mode

    @property
    def observation(self) -> Observation:
        return self._tracker.observation

    @property
    def position(self) -> Position:
        """The position after the last accepted action."""
        return self.history.position

    @property
    def assumed(self) -> tuple[Action, ...]:
        """The actions that go without saying from there."""
        return self._follower.outlook.assumed

    @property
    def ahead(self) -> Position:
        """The position once those are done."""
        return self._follower.outlook.position

    @property
    def on_the_table(self) -> Position:
        """The position as the players should see it, with the brothers where they really are."""
        peter, parker = self.observation.brothers.pair
        return self.ahead._replace(peter=peter, parker=parker)

    @property
    def mover(self) -> str:
        """The player for whom the pieces are being moved, which stays so until the next roll."""
        return self.history.last_roller or self.position.player

    @property
    def roller(self) -> str | None:
        """The player whose roll `correct` would replace, if there is one."""
        taken_back = self.history.roll_taken_back
        return taken_back.player if taken_back else self.history.last_roller

    @property
    def kept_faces(self) -> ShownFaces:
        return self._dice.kept

    @property
    def can_let_stand(self) -> bool:
        return self._fouls.if_let_stand is not None

    @property
    def can_undo(self) -> bool:
        return self.history.can_undo or self.mode is Mode.CHECKLIST

    @property
    def awaits_the_computer(self) -> bool:
        if not self._seats[self.ahead.player].computer or self._machine.is_interrupted:
            return False
        return due(self.ahead).is_a_choice and not (self._prompter.repair or self._prompter.question)

    def prompt(self) -> Events:
        return self._prompter.prompt()

    # Readings

    def sense(self, reading: Sensed | SensorsChanged | Rolled | Reread | Latched) -> Events:
        match reading:
            case Latched():  # This game has no latches.
                return []
            case SensorsChanged(sensors):
                self._overruling.on_sensors_changed(sensors)
                return self._excused_if_led(self._turns.finish([]))
            case Rolled(faces, late=True):  # The players may have moved on since, so it is only offered.
                self._dice.keep(self._dice.read(faces))
                return self.prompt()
            case Rolled(faces) if self.mode is Mode.GUIDING:
                return self._rolled_while_guiding(faces)
            case Rolled(faces):
                return self._turns.sense_roll(faces)
            case Reread(faces):
                return self._turns.reread(faces)
            case _ if self.mode is Mode.GUIDING:
                return self._steer(reading)
            case _ if self._overruling.reconsider(reading):
                return self._turns.finish([SensorsAgree()])
            case _:
                return self._excused_if_led(self._follow(reading))

    def _follow(self, reading: Sensed) -> Events:
        before = self.observation
        events = self._follower.see(reading)
        if self._follower.has_she_dropped():
            return events + self._remedies.use(Remedy.FALLEN)
        had_a_suspicion = self._follower.suspicion is not None
        is_judged = not self._machine.is_interrupted and self._follower.has_something_to_judge
        if is_judged:
            events += self._follower.judge()
        if self._follower.suspicion and not had_a_suspicion:
            events.append(Doubting())
        if before.sees_floor and not self.observation.sees_floor:
            self._follower.go_on_from_history()
            events.append(OtherTrack())
        brushed = self._follower.take_brushed_spaces()
        if self._turns.may_play_the_waiting_roll():
            return self._turns.finish(events + self._turns.play_the_waiting_roll())
        if brushed and self._is_hosted and not self.position.roll:
            return events + self._remedies.check_brushed(brushed)

        seen = self.observation
        # A slide that may be a pull-apart waits for the answer about the catch, so that is asked again.
        has_slid = len(seen.brothers.trail) > len(before.brothers.trail)
        is_catch_unanswered = has_slid and not seen.sees_floor and self.ahead.catch_is_likely
        if events or is_catch_unanswered or self._fouls.stands_unasked:
            return self._turns.finish(events)
        is_located = isinstance(reading, WebFields | Fix) and seen.off_dot.is_still
        may_have_changed = is_located or (is_judged and not self._follower.mender.awaits_only_the_floor)
        if may_have_changed and self._prompter.is_out_of_date:
            return self._turns.finish([])
        return []

    def _excused_if_led(self, events: Events) -> Events:
        if events and self._seats[self.mover].is_led:
            return list(map(excuse_straying, events))
        return events

    # Actions

    def enter(self, action: Action) -> Events:
        """Take an action from the buttons or the keyboard."""
        if not isinstance(action, Roll):
            return self._turns.finish(self._turns.play(action))
        if self._turns.has_just_sensed(action):  # The players had not waited to hear it.
            return self.prompt()
        if self.mode is Mode.GUIDING and self._guidance.is_as_good_as_done:
            return _followed_by(self._turns.play_guided(), self.enter(action))
        return self._turns.roll(action)

    # Guidance

    def guide(self, route: Sequence[Action]) -> Events:
        try:
            reduce(apply, route, self.ahead)
        except IllegalAction as error:
            return self._turns.finish(self._fouls.refuse(error))
        self._checklist.end()
        self._guidance.begin(route)
        return self._turns.play_guided() if self._guidance.has_arrived else self.prompt()

    def stop_guiding(self) -> None:
        self._guidance.end()

    def _steer(self, reading: Sensed) -> Events:
        guidance = self._guidance
        events = guidance.see(reading)
        if guidance.is_overtaken:  # The floor has turned out to be for another track.
            return self._turns.finish(events)
        if not guidance.goal or not guidance.hands_have_paused:
            return events
        if guidance.has_arrived:
            return events + self._turns.play_guided()
        return events + self.prompt() if guidance.needs_a_new_instruction else events

    def _rolled_while_guiding(self, faces: Mapping[str, int]) -> Events:
        if self._dice.show_the_same(faces) or any(die not in faces for die in DICE):
            return self.prompt()  # The shaker was only lifted.
        if not self._guidance.is_as_good_as_done:
            self._dice.keep(self._dice.read(faces))
            return [RollKept(), *self.prompt()]
        return _followed_by(self._turns.play_guided(), self.sense(Rolled(faces)))

    # Putting things right

    def answer(self, number: int) -> Events:
        """Take one of the answers that the standing question offers, counting from 1."""
        question = self._prompter.question
        if not question or not 1 <= number <= len(question.choices):
            raise Unreadable('That answers no question of mine. Type "repeat" to hear what is due.')
        if isinstance(question, AmIWrong):
            return self._turns.answer_the_doubt(number)
        if not self.observation.brothers.are_confused:
            return self._turns.finish(self._follower.settle_doubt(number - 1))
        held_roll = self._dice.roll if self._turns.holds_a_roll_for_the_names else None
        if not self._tracker.identify_brothers(were_right=number == 1):
            return self.enter(Swap())
        events = self._follower.judge_afresh()
        if held_roll:
            return events + (self._turns.roll(held_roll) or self.prompt())
        return self._turns.finish(events)

    def correct(self, roll: Roll) -> Events:
        """Replace the last roll. If that has just been taken back, it is the one meant, and not the roll before it."""
        taken_back = self.history.roll_taken_back
        if not taken_back:
            return self._turns.correct(roll)
        if refusal(self.history.start, roll):
            return self.enter(roll)
        return [RollReplaced(misread=taken_back.action, player=taken_back.player), *(self.enter(roll) or self.prompt())]

    def set_gentle(self, gentle: bool) -> None:
        self._fouls.set_gentle(gentle)
        self.history.write("gentle on" if gentle else "gentle off")

    def undo(self) -> Events:
        """Leave a doubt, a checklist or a player's guidance, or else take the last action back."""
        if self._turns.holds_a_roll_for_the_names:
            self._tracker.identify_brothers(were_right=True)
            return self._turns.finish([])
        if self._self_doubt.question:
            self._self_doubt.drop()
            self._fouls.forget_refusal()
            return self._turns.finish([])
        if self.mode is Mode.CHECKLIST:
            self._checklist.end()
            return self._turns.finish([])
        # The computer would only begin its own guidance again, so that does not count.
        was_guiding = self.mode is Mode.GUIDING and not self._seats[self.ahead.player].computer
        self._guidance.end()
        if was_guiding:
            return self._turns.finish([GuidanceStopped()])
        return self._turns.finish(self._undo_redo.undo())

    def put_right(self, remedy: Remedy) -> Events:
        return self._remedies.use(remedy)


def _followed_by(events: Events, later: Events) -> Events:
    """Join two lists of events, and keep only the last prompt. A roll that waits for the floor has no events yet."""
    return events[:-1] + later if later else events
