"""The daemon's TOML config. docs/daemon.md explains each key."""

import os
import re
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from silkref.core.errors import BadValue, SilkrefError, Unreadable, quoted
from silkref.core.style import Style
from silkref.core.text import tidy
from silkref.formats.tomlfile import check_format, read_toml
from silkref.links.board import check_board_id
from silkref.links.rate import MAX_RATE

FORMAT = 1
MAX_TABLES = 500  # Each table holds a file open, and systems allow about a thousand.
MAX_BOARDS = 8
ANY_BOARD = "any"

# The values of these keys name files or devices, so they are taken as they are written.
_VERBATIM = "store", "ports", "password_file", "ca_file", "profile", "engine", "voice", "listen"


class TableConfig(Struct, frozen=True):
    """One `[[table]]` of the config. Its fields are named as the keys are."""

    name: str
    boards: Annotated[tuple[str, ...], Meta(max_length=MAX_BOARDS)] | str = ()
    game: str | None = None
    voice: str | None = None
    profile: str | None = None
    lang: str | None = None
    speech: str | None = None
    rate: int | None = None
    volume: int | None = None
    engine: str = "auto"
    listen: str | bool | None = None

    def __post_init__(self) -> None:
        if isinstance(self.boards, str) and self.boards.strip().lower() != ANY_BOARD:
            raise BadValue("boards", f'Write a list of ids, as in ["e6614c311b2f7a21"], or "{ANY_BOARD}".', self.boards)
        if self.listen and not self.voice:
            raise BadValue("listen", 'A table that listens has to answer. Add the line voice = "default".')
        try:
            self.style()
        except Unreadable as error:
            raise BadValue("name", f"{quoted(self.name)}: {error}", self.name) from None

    @property
    def takes_any_board(self) -> bool:
        return isinstance(self.boards, str)

    @property
    def board_ids(self) -> tuple[str, ...]:
        return () if isinstance(self.boards, str) else self.boards

    @property
    def sound_device(self) -> str:
        """Part of the name of the device that it speaks on. It is empty for the default one."""
        return _device_name(self.voice)

    @property
    def microphone(self) -> str:
        """The same for the device that it listens on."""
        return _device_name(self.listen)

    def style(self) -> Style:
        return Style.checked(self.lang, self.speech, self.rate, self.volume, self.engine)


class Config(Struct, frozen=True):
    """The whole config, which checks itself when it is made."""

    table: tuple[TableConfig, ...] = ()
    format: int = FORMAT
    store: str | None = None
    ports: tuple[str, ...] = ()
    mqtt: str | None = None
    password_file: str | None = None
    ca_file: str | None = None
    home_assistant: bool = False
    max_rate: Annotated[int, Meta(ge=20, le=100_000)] = MAX_RATE
    lan: bool = False

    def __post_init__(self) -> None:
        check_format(self.format, FORMAT)
        if not 0 < len(self.table) <= MAX_TABLES:
            raise BadValue("table", f"Give 1 to {MAX_TABLES} tables, each as [[table]] with a name and boards.")
        if len(self.table) > 1 and any(table.takes_any_board for table in self.table):
            raise BadValue("boards", "With several tables, each has to list the ids of its own boards.", ANY_BOARD)
        for key in "password_file", "ca_file", "home_assistant":
            if getattr(self, key) and not self.mqtt:
                raise BadValue(key, 'This needs a broker. Add a line like mqtt = "mqtt://silkref@127.0.0.1".')
        _check_each_once("name", [table.name for table in self.table], check_table_name)
        _check_each_once("boards", [board_id for table in self.table for board_id in table.board_ids], check_board_id)


def check_table_name(name: str) -> str:
    """Return a table's name in lower case, or raise SilkrefError if it could not be part of a topic or a file name."""
    tidied = name.strip().lower()
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,31}", tidied):
        raise SilkrefError(f"{quoted(name)} cannot name a table. Use up to 32 of a to z, digits and hyphens.")
    return tidied


def load_config(path: Path) -> Config:
    return read_toml(path, Config, keep_case=True, verbatim=_VERBATIM)


def path_in_config(config_path: Path, name: str | None) -> Path | None:
    """Return the file that a config names, which is looked for beside it.

    The first release straightened the quotes in a name. If only that file is there, it holds the user's games.
    """
    if not name:
        return None
    as_written, tidied = (config_path.parent / os.path.expanduser(each) for each in (name, tidy(name)))
    return tidied if os.path.exists(tidied) and not os.path.lexists(as_written) else as_written


def _device_name(value: str | bool | None) -> str:
    return value if isinstance(value, str) and tidy(value).strip().lower() != "default" else ""


def _check_each_once(key: str, values: Sequence[str], check: Callable[[str], str]) -> None:
    """Raise BadValue for the first value that fails its check, or that is there twice in any letter case."""
    counts = Counter(value.strip().lower() for value in values)
    for value in values:
        try:
            tidied = check(value)
        except SilkrefError as error:
            raise BadValue(key, str(error), value) from None
        if counts[tidied] > 1:
            raise BadValue(key, f"{quoted(value)} is listed twice. Remove one.", value)
