"""Decides what the referee says is due."""

from dataclasses import replace

from silkref.core.choices import NEW_GAME, Choice, Label
from silkref.spinderella.commands import AskForTip, Remedy, Reply
from silkref.spinderella.events import Events
from silkref.spinderella.events.labels import PileLabel
from silkref.spinderella.events.news import Forced
from silkref.spinderella.events.prompts import AmIWrong, GameOver, RepairPrompt, WhatIsThere, WhichIsPeter
from silkref.spinderella.events.repairs import BrotherRepair, Repair
from silkref.spinderella.events.reports import MissReport, report_actions, report_pile
from silkref.spinderella.menus.remedies import OVERRULING_CHOICES, remedy_choice
from silkref.spinderella.menus.turn import peter_choices
from silkref.spinderella.referee.checklist import Checklist
from silkref.spinderella.referee.dice import Dice
from silkref.spinderella.referee.follower import Follower
from silkref.spinderella.referee.fouls import Fouls
from silkref.spinderella.referee.guidance import Guidance
from silkref.spinderella.referee.history import History
from silkref.spinderella.referee.mode import Mode, StateMachine
from silkref.spinderella.referee.overruling import BROTHER_SENSORS, FLOOR
from silkref.spinderella.referee.self_doubt import SelfDoubt
from silkref.spinderella.referee.turn_prompt import turn_prompt
from silkref.spinderella.seats import Seats
from silkref.spinderella.sensing.tracker import Tracker

_TIP = Choice(AskForTip(), Label("tip"))
_Question = WhichIsPeter | WhatIsThere


class Prompter:
    """The referee's part that reads all its other parts, and makes the prompt. It remembers what it has said."""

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
        seats: Seats,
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
        self._seats = seats
        self._last_position = history.start
        self._last_asked: tuple[Repair | None, _Question | None] = None, None

    @property
    def repair(self) -> Repair | None:
        """The repair that the players are asked for. Gentle mode asks for none unless the table is being restored."""
        if self._fouls.is_gentle and self._machine.underlying is not Mode.RESTORING:
            return None
        return self._follower.mender.repair

    @property
    def question(self) -> _Question | None:
        brothers = self._tracker.observation.brothers
        if brothers.are_confused:
            choices = peter_choices(brothers.pair, (Reply(1), Reply(2)))
            return WhichIsPeter(choices=choices, offer=choices[0])
        if question := self._self_doubt.question:
            return question
        if doubt := self._follower.doubt:
            piles = [report_pile(self._history.position, doubt.place, pile) for pile in doubt.piles]
            choices = tuple(Choice(Reply(number), PileLabel("pile", pile)) for number, pile in enumerate(piles, 1))
            return WhatIsThere(space=piles[0].space, choices=choices, offer=choices[0])
        return None

    @property
    def awaited_sensors(self) -> frozenset[str]:
        """The sensors that play is waiting for, and that the players may therefore overrule."""
        if self._machine.mode is Mode.GUIDING:
            return BROTHER_SENSORS if self._guidance.goal else frozenset()
        repair = self.repair
        if isinstance(repair, BrotherRepair):
            return BROTHER_SENSORS
        is_roll_held_up = self._dice.roll and self._follower.mender.awaits_only_the_floor
        return FLOOR if repair or is_roll_held_up else frozenset()

    @property
    def is_out_of_date(self) -> bool:
        """Whether another repair or question is due than at the last prompt."""
        return self._last_asked != (self.repair, self.question)

    def prompt(self) -> Events:
        """Say what is due. The prompt is the last of the events."""
        are_confused = self._tracker.observation.brothers.are_confused
        if self._machine.mode is Mode.GUIDING:
            self._guidance.note_prompt()
            if not are_confused:
                return [self._guidance.prompt()]
        repair = self.repair
        question = self.question
        self._last_asked = repair, question
        if self._machine.mode is Mode.CHECKLIST:
            return [self._checklist.prompt()]
        if question and (are_confused or isinstance(question, AmIWrong) or not repair):
            return [question]
        if self._history.position.winners and not repair:
            return [GameOver(choices=(NEW_GAME, _TIP))]  # It offers nothing, or a doubled Yes would end the cheering.
        return self._turn(repair)

    def _turn(self, repair: Repair | None) -> Events:
        position = self._history.position
        seen = self._tracker.observation
        assumed_actions, ahead = self._follower.outlook
        assumed = report_actions(position, assumed_actions)
        events: Events = []
        forced = tuple(report for report in assumed if not isinstance(report, MissReport))
        if forced and position is not self._last_position:
            events.append(Forced(assumed=forced))  # It is told once, and as news, since a prompt may go unheard.
        self._last_position = position

        turn = turn_prompt(
            ahead, assumed, self._seats[ahead.player], seen, self._dice.kept, seen.brothers.pull(position)
        )
        overruling = OVERRULING_CHOICES if self.awaited_sensors else ()
        if not repair:
            return [*events, replace(turn, choices=(*turn.choices, *overruling))]
        # The turn's choices stay within reach, as the brother may have moved because of a catch.
        choices = (*turn.choices, remedy_choice(Remedy.STAND)) if self._fouls.if_let_stand else turn.choices
        if self._follower.mender.awaits_a_faint_repair:
            done = remedy_choice(Remedy.DONE)
            return [*events, RepairPrompt(repair=repair, choices=(done, *choices), offer=done)]
        return [*events, RepairPrompt(repair=repair, choices=(*choices, *overruling))]
