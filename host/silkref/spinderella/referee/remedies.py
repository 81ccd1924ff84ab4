"""Carries out the ways in which the players put something right."""

from collections.abc import Sequence
from typing import assert_never

from silkref.core.errors import Unreadable
from silkref.spinderella.commands import Remedy
from silkref.spinderella.events import Events
from silkref.spinderella.events.news import AllCorrect, Arrived, SensorsOverruled
from silkref.spinderella.events.objections import Mishap
from silkref.spinderella.events.repairs import HangSpinderella, Repair
from silkref.spinderella.inference import repairs
from silkref.spinderella.referee.checklist import Checklist
from silkref.spinderella.referee.follower import Follower
from silkref.spinderella.referee.guidance import Guidance
from silkref.spinderella.referee.history import History
from silkref.spinderella.referee.mode import Mode, StateMachine
from silkref.spinderella.referee.overruling import Overruling
from silkref.spinderella.referee.prompter import Prompter
from silkref.spinderella.referee.turns import Turns
from silkref.spinderella.referee.undo import UndoRedo
from silkref.spinderella.rules.actions import Apart, Step
from silkref.spinderella.rules.fouls import Accident
from silkref.spinderella.sensing.tracker import Tracker


class Remedies:
    """The referee's part that obeys a `Remedy`. The events that it returns end with the prompt."""

    def __init__(
        self,
        history: History,
        tracker: Tracker,
        machine: StateMachine,
        follower: Follower,
        guidance: Guidance,
        checklist: Checklist,
        overruling: Overruling,
        prompter: Prompter,
        turns: Turns,
        undo_redo: UndoRedo,
    ) -> None:
        self._history = history
        self._tracker = tracker
        self._machine = machine
        self._follower = follower
        self._guidance = guidance
        self._checklist = checklist
        self._overruling = overruling
        self._prompter = prompter
        self._turns = turns
        self._undo_redo = undo_redo

    def use(self, remedy: Remedy) -> Events:
        """Use a remedy, or raise Unreadable if there is nothing for it to put right."""
        position = self._follower.outlook.position
        seen = self._tracker.observation
        match remedy:
            case Remedy.STAND:
                return self._turns.let_stand()
            case Remedy.REDO:
                return self._redo()
            case Remedy.STUCK:
                piles = repairs.for_a_stuck_ant(position, seen.brothers.passed, self._history.actions)
                return self._talk_through(Accident.STUCK, piles)
            case Remedy.FALLEN:
                return self._talk_through(Accident.FALLEN, [HangSpinderella()])
            case Remedy.REBUILD:
                self._guidance.end()
                self._checklist.begin(repairs.whole_table(position, sees_brothers=seen.sees_brothers))
                return self._prompter.prompt()
            case Remedy.DONE:
                return self._take_their_word()
            case _:
                assert_never(remedy)

    def check_brushed(self, spaces: Sequence[int]) -> Events:
        """Have the players make sure that Spinderella has left the ants on these spaces."""
        piles = [repairs.rebuild_pile(self._history.position, space) for space in spaces]
        return self._talk_through(Accident.BRUSHED, piles)

    def _redo(self) -> Events:
        if not self._history.can_redo:
            raise Unreadable("Nothing has been taken back since the last move, so there is nothing to redo.")
        self._guidance.end()
        self._checklist.end()
        return self._turns.finish(self._undo_redo.redo())

    def _talk_through(self, accident: Accident, to_do: Sequence[Repair]) -> Events:
        self._guidance.end()
        self._checklist.begin(to_do)
        return [Mishap(code=accident, repair=to_do[0]), *self._prompter.prompt()]

    def _take_their_word(self) -> Events:
        """Believe the players that they have done what was asked, whether no sensor can see it or one denies it."""
        if self._machine.mode is Mode.CHECKLIST:
            return self._tick_off()
        mender = self._follower.mender
        if self._machine.mode is Mode.FOLLOWING and (repair := self._prompter.repair) and mender.awaits_a_faint_repair:
            return self._go_on_from_a_faint_repair(repair)
        if sensors := self._prompter.awaited_sensors:
            self._overruling.overrule(sensors)
            return self._turns.finish([SensorsOverruled()])
        if self._machine.mode is not Mode.GUIDING:
            raise Unreadable('I am not waiting for a repair. Type "repeat" to hear what is due.')
        action = self._guidance.route[0]
        if isinstance(action, Step | Apart):  # Naming the dot is the only sign that the Yes was taken.
            return [Arrived(brother=action.brother, dot=action.dot, right=True), *self._turns.play_guided()]
        return self._turns.play_guided()

    def _go_on_from_a_faint_repair(self, repair: Repair) -> Events:
        """Have the other piles confirmed too that the floor is unsure of, as the trouble may have been another."""
        position = self._history.position
        settled = repairs.spaces_settled_by([repair], position.profile)
        others = [space for space in self._follower.mender.unconfirmed_spaces if space not in settled]
        self._checklist.begin([repair, *(repairs.rebuild_pile(position, space) for space in others)])
        return self._tick_off()  # The Yes was for the first of these.

    def _tick_off(self) -> Events:
        """Go on to the next repair. After the last, say that all is correct, unless the sensors plainly deny it."""
        self._checklist.tick_off()
        if self._machine.is_interrupted:
            return self._prompter.prompt()
        settled = repairs.spaces_settled_by(self._checklist.made, self._history.position.profile)
        events = self._follower.check_the_table(settled)
        return self._turns.finish(events if self._follower.trouble else [AllCorrect()])
