"""Repairs that no sensor will see made, so that the players confirm each with Yes."""

from collections.abc import Sequence

from silkref.spinderella.commands import Remedy
from silkref.spinderella.events.prompts import RepairPrompt
from silkref.spinderella.events.repairs import Repair
from silkref.spinderella.menus.remedies import remedy_choice
from silkref.spinderella.referee.mode import StateMachine, Trigger


class Checklist:
    """The referee's part for the checklist mode. It knows the repairs that are left."""

    def __init__(self, machine: StateMachine) -> None:
        self._machine = machine
        self._repairs: list[Repair] = []
        self._made: list[Repair] = []

    @property
    def made(self) -> Sequence[Repair]:
        """The repairs of the last list that the players have confirmed."""
        return self._made

    def begin(self, repairs: Sequence[Repair]) -> None:
        self._repairs = list(repairs)
        self._made = []
        self._machine.fire(Trigger.CHECKLIST_BEGUN)

    def tick_off(self) -> None:
        self._made.append(self._repairs.pop(0))
        if not self._repairs:
            self.end()

    def end(self) -> None:
        self._repairs = []
        self._machine.fire(Trigger.CHECKLIST_ENDED)

    def prompt(self) -> RepairPrompt:
        done = remedy_choice(Remedy.DONE)
        return RepairPrompt(repair=self._repairs[0], choices=(done,), offer=done)
