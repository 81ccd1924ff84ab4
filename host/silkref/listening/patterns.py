"""Spells out a pattern of words, in which | separates choices, ( ) groups them, and [ ] makes them optional."""

import re
from collections.abc import Iterator
from functools import lru_cache

Words = tuple[str, ...]


@lru_cache(maxsize=1024)
def sentences_of(pattern: str) -> frozenset[Words]:
    return frozenset(_choices(iter(re.findall(r"\w+(?:'\w+)*|[|()\[\]]", pattern.lower()))))


def _choices(tokens: Iterator[str]) -> set[Words]:
    """Read up to the closing bracket, or to the end."""
    finished: set[Words] = set()
    begun: set[Words] = {()}
    for token in tokens:
        if token in ")]":
            break
        if token == "|":
            finished, begun = finished | begun, {()}
            continue
        parts: set[Words] = _choices(tokens) if token in "([" else {(token,)}
        if token == "[":
            parts.add(())
        begun = {words + part for words in begun for part in parts}
    return finished | begun
