"""The accepted actions of a game, grouped by the input that caused them, so that undo takes one input back."""

from collections.abc import Sequence
from typing import NamedTuple

from silkref.events import Event, Facts
from silkref.spinderella.actions import Action, Apart, Roll
from silkref.spinderella.facts import action_facts
from silkref.spinderella.position import Position
from silkref.spinderella.referee.defaults import outlook, when_owed
from silkref.spinderella.rules import IllegalAction, apply, refusal


class Entry(NamedTuple):
    recorded: tuple[Action, ...]  # those that went without saying, then the one that was sensed or entered
    facts: Facts  # of the last
    position: Position  # after them

    @property
    def action(self) -> Action:
        return self.recorded[-1]


class History:
    def __init__(self, start: Position) -> None:
        self.start = start
        self.entries: list[Entry] = []

    @property
    def position(self) -> Position:
        return self.entries[-1].position if self.entries else self.start

    @property
    def actions(self) -> list[Action]:
        return [action for entry in self.entries for action in entry.recorded]

    def play(self, action: Action, pull: Apart | None = None) -> list[Event]:
        """Accept an action together with whatever it implies. Raises IllegalAction, and then accepts nothing."""
        announced = outlook(self.position)
        found = when_owed(self.position, type(action), pull)
        implied, before = found or announced
        if code := refusal(before, action):
            raise IllegalAction(code, action, before)
        recorded = (*implied, action)
        events, after = _tell(self.position, recorded, quiet=min(len(implied), len(announced.assumed)))
        self.entries.append(Entry(recorded, action_facts(before, action), after))
        return events


def _tell(position: Position, actions: Sequence[Action], quiet: int) -> tuple[list[Event], Position]:
    """The events of some actions, of which the first `quiet` were announced when they were assumed."""
    events = []
    for index, action in enumerate(actions):
        facts = action_facts(position, action)
        events.append(Event(facts["kind"], {**facts, "assumed": index < quiet}))
        position = apply(position, action)
        if isinstance(action, Roll) and position.roll is None:
            events.append(Event("sit-out", {"player": facts["player"]}))
    if position.winners:
        events.append(Event("winner", {"winners": list(position.winners)}))
    return events, position
