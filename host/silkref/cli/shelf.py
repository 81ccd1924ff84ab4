"""The games. Each is imported only when it is wanted."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from silkref.errors import unknown

if TYPE_CHECKING:
    from silkref.box import Box
    from silkref.sim.show import Show, Wishes

GAMES = ("spinderella", "spider-springs")
DEFAULT = GAMES[0]


def check_game(text: str) -> str:
    from silkref.record import game_name

    if (name := game_name(text)) not in GAMES:
        raise unknown("game", text.lower(), GAMES)
    return name


def box_of(game: str) -> "Box[Any]":
    box: Box[Any] = import_module(f"silkref.{_package(game)}.box").BOX
    return box


def show_of(game: str, wishes: "Wishes", profile: object) -> "Show[Any]":
    show: Show[Any] = import_module(f"silkref.sim.{_package(game)}.show").cast(wishes, profile)
    return show


def box_for(record: str) -> "Box[Any]":
    from silkref.record import blame, find_header

    header = find_header(record, "game")
    with blame(header.line):
        return box_of(header.value or DEFAULT)  # which says that the header is missing


def _package(game: str) -> str:
    return check_game(game).replace("-", "_")
