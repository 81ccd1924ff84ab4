"""Reads a TOML file into a typed structure, and blames a line for whatever is wrong."""

import re
import tomllib
from pathlib import Path
from typing import TypeVar

import msgspec

from silkref.errors import Unreadable, unknown
from silkref.textfile import read_text

T = TypeVar("T", bound=msgspec.Struct)


class BadValue(Exception):
    """Raised by a structure's `__post_init__` for a value of the right type that cannot be."""

    def __init__(self, key: str, cause: str) -> None:
        super().__init__(cause)
        self.key = key


def read_toml(path: Path, shape: type[T]) -> T:
    """Read a flat TOML file whose keys and words may be in any letter case."""
    try:
        return _parse(read_text(path).lower(), shape)
    except Unreadable as error:
        error.source = str(path)
        raise


def _parse(text: str, shape: type[T]) -> T:
    try:
        data = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        found = re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", str(error))
        cause, line = (found[1], int(found[2])) if found else (str(error), text.rstrip().count("\n") + 1)
        advice = "Check the quotes, commas and brackets."
        raise Unreadable(f"This is not valid TOML: {cause}. {advice}", line) from None
    for key in data:
        if key not in shape.__struct_fields__:
            raise Unreadable(unknown("key", key, shape.__struct_fields__).cause, _line_of(key, text))
    for field in msgspec.structs.fields(shape):
        if field.required and field.name not in data:
            raise Unreadable(f'The key "{field.name}" is missing. Add a line "{field.name} = ...".')
    try:
        return msgspec.convert(data, shape)
    except BadValue as error:
        raise Unreadable(f"{error.key}: {error}", _line_of(error.key, text)) from None
    except msgspec.ValidationError as error:
        cause, _, where = str(error).partition(" - at `$.")
        key = re.split(r"\W", where)[0]
        raise Unreadable(f"{key}: {cause}. Correct the value.", _line_of(key, text)) from None


def _line_of(key: str, text: str) -> int | None:
    found = re.search(rf"""^[ \t\["']*{re.escape(key)}\b""", text, re.MULTILINE)
    return text.count("\n", 0, found.start()) + 1 if found else None
