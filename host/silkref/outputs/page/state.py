"""What a browser is sent. docs/adding-a-game.md says how much of it a game's own script sees."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from silkref.core.choices import Group, Label, MenuItem
from silkref.core.events import Answer, Prompt
from silkref.core.serialise import json_key
from silkref.core.table import Table


@dataclass(frozen=True)
class Caption:
    """One announcement. A browser can tell from its number whether it is new."""

    number: int = field(metadata=json_key("n"))
    say: str
    sound: str
    urgency: str
    kind: str
    is_refusal: bool


@dataclass(frozen=True)
class MenuButton:
    """A button that sends its command, or that opens the buttons within it if there are any."""

    command: str
    label: str
    say: str
    facts: Label  # The page chooses a picture by these.
    within: tuple["MenuButton", ...]


@dataclass(frozen=True)
class MenuPlace:
    """Where the four buttons are, which is also what every open page shows."""

    asking: bool
    browsing: bool
    entered: tuple[str, ...]
    items: tuple[MenuButton, ...]
    current: int | None


@dataclass(frozen=True)
class PageState:
    """Everything that table.js needs to draw a table as it is now."""

    moment: int  # A request names this, and is refused once it has passed.
    game: int  # It is the moment at which this game's setup began, or 0 if the table opened with the game.
    view: object
    captions: tuple[Caption, ...]
    due: str | None
    prompt: Prompt | None
    answer: Answer | None  # It has been given since the prompt.
    choices: tuple[MenuButton, ...]
    menu: MenuPlace
    has_begun: bool
    is_over: bool
    is_welcoming: bool
    watch_only: bool
    can_listen: bool
    language: str
    rate: int
    volume: int


@dataclass(frozen=True)
class ReplayStep:
    """Something that happened in the game, and the game's view after it."""

    say: str
    view: object


@dataclass(frozen=True)
class TableSummary:
    """A table on the first page, with the last thing that was said at it."""

    name: str
    say: str
    game: str
    icon: str
    language: str


def buttons_for(table: Table, items: Iterable[MenuItem]) -> tuple[MenuButton, ...]:
    return tuple(_button_for(table, item) for item in items)


def menu_place(table: Table) -> MenuPlace:
    menu = table.menu
    return MenuPlace(
        asking=menu.asking,
        browsing=menu.browsing,
        entered=tuple(map(table.narrator.label, menu.entered)),
        items=buttons_for(table, menu.level),
        current=menu.level.index(menu.current) if menu.current else None,
    )


def _button_for(table: Table, item: MenuItem) -> MenuButton:
    words = table.narrator.label(item)
    if isinstance(item, Group):
        return MenuButton(item.prefix, item.label.name, words, item.label, buttons_for(table, item.within))
    return MenuButton(str(item.command), item.label.name, words, item.label, ())
