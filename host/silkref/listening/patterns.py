"""Reads a pattern of words, in which | separates choices, ( ) groups them, and [ ] makes them optional.

A pattern may have thousands of sentences, so it becomes a graph, in which they share their beginnings and their ends.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TypeAlias

Words = tuple[str, ...]
Graph: TypeAlias = "frozenset[tuple[str, Graph]]"
"""Each word that may come next, with what may follow it. An empty word is there if the sentence may end."""

END: Graph = frozenset({("", frozenset())})


@lru_cache(maxsize=1024)
def graph_of(pattern: str) -> Graph:
    return _choices(reversed(re.findall(r"\w+(?:'\w+)*|[|()\[\]]", pattern.lower())), END)


def any_of(graphs: Iterable[Graph]) -> Graph:
    return _union(frozenset(graphs))


def has_sentence(graph: Graph, words: Words) -> bool:
    for word in words:
        graph = dict(graph).get(word, frozenset())
    return graph >= END


def sentences_in(graph: Graph) -> Iterator[Words]:
    for word, rest in graph:
        yield from ((word, *others) for others in sentences_in(rest)) if word else [()]


def _choices(backwards: Iterator[str], after: Graph) -> Graph:
    """Read back to the opening bracket, or to the beginning. Each choice is followed by `after`."""
    choices = [after]
    for token in backwards:
        if token in "([":
            break
        if token == "|":
            choices.append(after)
        elif token in ")]":
            within = _choices(backwards, choices[-1])
            choices[-1] = any_of([within, choices[-1]]) if token == "]" else within
        else:
            choices[-1] = frozenset({(token, choices[-1])})
    return any_of(choices)


@lru_cache(maxsize=8192)
def _union(graphs: frozenset[Graph]) -> Graph:
    if len(graphs) == 1:
        return next(iter(graphs))
    by_word: dict[str, list[Graph]] = {}
    for graph in graphs:
        for word, rest in graph:
            by_word.setdefault(word, []).append(rest)
    return frozenset((word, any_of(rests)) for word, rests in by_word.items())
