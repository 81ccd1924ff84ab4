"""Decides what a table does about spoken words: obey them, ask back, or let them pass as talk."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from silkref.core.choices import Choice, Group, Label, MenuItem
from silkref.core.commands import Command, Undo
from silkref.core.events import Event
from silkref.core.inputs import Button, Heard
from silkref.core.menu import Menu
from silkref.core.narrator import Narrator
from silkref.core.sayings import Menus, Saying, sayings_in
from silkref.core.spoken import AskedBack, Listening, Understood
from silkref.core.welcome import Press

# These are in the recogniser's measure. What is due is likelier than a question, and less likely than the answer to
# what the table has just asked within a group.
_QUESTION_COST = 4.0
_OUTSIDE_THE_GROUP_COST = 12.0
_YES, _NEXT, _BACK = Press(Button.YES), Press(Button.NEXT), Press(Button.BACK)


class Pattern(NamedTuple):
    """Some sentences that all come to the thing with this key."""

    text: str
    key: str
    cost: float


@dataclass(frozen=True)
class Repeat(Command):
    """Say the last news and what is due once more."""

    is_harmless = True

    def __str__(self) -> str:
        return "repeat"


@dataclass(frozen=True)
class Reaction:
    """What a table is to do, in the order of these fields."""

    menu: Menu | None = None
    event: Event | None = None
    command: Command | None = None


class Conversation:
    """What can be said to a table at one moment. It changes nothing, so a table makes one whenever it needs it."""

    def __init__(
        self, menu: Menu, due: tuple[MenuItem, ...], questions: tuple[MenuItem, ...], narrator: Narrator[Any, Any]
    ) -> None:
        self._menu = menu
        is_in_a_group = bool(menu.entered) and not menu.is_asked_back
        cost = _OUTSIDE_THE_GROUP_COST if is_in_a_group else 0.0
        self._questions = Menus(questions, cost + _QUESTION_COST)
        all_menus = [Menus(_spoken_buttons(menu, due)), Menus(due, cost), self._questions]
        if is_in_a_group:
            all_menus.append(Menus(menu.items, entered=menu.path[:-1]))
        sayings = [saying for menus in all_menus for saying in sayings_in(menus, narrator)]
        self._sayings = sorted(sayings, key=lambda saying: saying.cost)

    @property
    def patterns(self) -> list[Pattern]:
        """All that a recogniser needs to know, with the likeliest first."""
        return [Pattern(saying.pattern, saying.key, saying.cost) for saying in self._sayings]

    def react_to(self, heard: Heard) -> Reaction:
        if heard.key is None:
            return Reaction(event=Listening(called=True))
        saying = next((saying for saying in self._sayings if saying.key == heard.key), None)
        return self._act_on(saying, is_sure=heard.is_sure) if saying else Reaction()

    def _act_on(self, saying: Saying, *, is_sure: bool) -> Reaction:
        item = saying.named[-1]
        if isinstance(item, Choice) and self._may_obey(item.command, is_sure=is_sure):
            return Reaction(event=Understood(command=str(item.command), named=saying.named), command=item.command)
        if isinstance(item, Choice) and item.command == _YES:
            return self._ask_back_what_yes_would_take()
        items = saying.menus.items
        is_asking = saying.menus is self._questions or (self._menu.asking and items is self._menu.items)
        menu = Menu(items, browsing=True, asking=is_asking)
        menu.ask_back(saying.path)
        if is_sure and isinstance(item, Group):  # The group is entered, and the rest is asked for.
            return Reaction(menu, Understood(command=item.prefix, named=saying.named), _YES)
        return Reaction(menu, AskedBack(item=item, named=saying.named))

    def _may_obey(self, command: Command, *, is_sure: bool) -> bool:
        """The answer to a question that was asked back is not asked about again, and nor is what changes nothing."""
        if command.is_harmless or command == _NEXT or (self._menu.is_asked_back and command in (_YES, _BACK)):
            return True
        return is_sure and not command.is_drastic

    def _ask_back_what_yes_would_take(self) -> Reaction:
        offered = self._menu.current
        if not offered:
            return Reaction()
        menu = Menu(self._menu.items, browsing=True, asking=self._menu.asking)
        menu.ask_back(self._menu.path)
        return Reaction(menu, AskedBack(item=offered, named=(offered,)))


def _spoken_buttons(menu: Menu, due: tuple[MenuItem, ...]) -> tuple[Choice, ...]:
    """Return what can always be said. "No" is the other of two answers, or else the next choice."""
    no: Command = _NEXT
    if menu.is_asked_back:
        no = _BACK
    elif len(due) == 2 and menu.current is due[0] and isinstance(due[1], Choice):
        no = due[1].command
    commands = {"yes": _YES, "no": no, "next": _NEXT, "undo": Undo(), "repeat": Repeat()}
    return tuple(Choice(command, Label(f"say-{word}")) for word, command in commands.items())
