"""Lists what can be said now: a pattern of words for each item of the table's menus that one sentence can reach.

An item is called as the language's phrase `ways-NAME` says, or else by its label's own words. docs/listening.md
explains how those phrases are named and written.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from silkref.core.choices import Choice, Group, MenuItem
from silkref.core.narrator import Narrator


class Menus(NamedTuple):
    """One tree of choices that can be spoken to. Its cost is how unlikely that is, in the recogniser's measure."""

    items: tuple[MenuItem, ...]
    cost: float = 0.0
    entered: tuple[int, ...] = ()  # Speech begins within the group that these indexes lead to.


class Saying(NamedTuple):
    """The sentences that name one item."""

    pattern: str
    cost: float
    menus: Menus
    path: tuple[int, ...]  # These indexes lead to it.
    named: tuple[MenuItem, ...]  # The sentences name these items on the way, and the last is the one meant.

    @property
    def key(self) -> str:
        """It is the same for all sayings that come to the same thing."""
        item = self.named[-1]
        return str(item.command) if isinstance(item, Choice) else f"{item.prefix} {item.label}"


def sayings_in(menus: Menus, narrator: Narrator[Any, Any]) -> Iterator[Saying]:
    items = menus.items
    for index in menus.entered:
        group = items[index]
        assert isinstance(group, Group)
        items = group.within
    return _among(items, Saying("", menus.cost, menus, menus.entered, ()), narrator)


def words_in(text: str) -> list[str]:
    """Return the words and numbers of a text, without capitals or punctuation."""
    return re.findall(r"\w+(?:'\w+)*", text.lower())


def _among(items: tuple[MenuItem, ...], above: Saying, narrator: Narrator[Any, Any]) -> Iterator[Saying]:
    for index, item in enumerate(items):
        here = above._replace(path=(*above.path, index))
        named = (*above.named, item)
        pattern = narrator.spoken_phrase("ways", named)
        if pattern:
            yield here._replace(pattern=pattern, named=named)
        elif pattern is None and not above.named:
            yield here._replace(pattern=_pattern_for(narrator.label(item), narrator), named=named)
        if not isinstance(item, Group):
            continue
        if pattern:
            yield from _among(item.within, here._replace(named=named), narrator)
        elif pattern == "":  # The group only keeps a list short, and nobody would name it.
            yield from _among(item.within, here, narrator)


def _pattern_for(label: str, narrator: Narrator[Any, Any]) -> str:
    """A label is said as it is, with or without its article."""
    words = words_in(label)
    if len(words) > 1 and words[0] in words_in(narrator.phrases("heard-articles")):
        words[0] = f"[{words[0]}]"
    return " ".join(words)
