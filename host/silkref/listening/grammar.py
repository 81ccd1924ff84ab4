"""Turns the sentences that can be said into the network of words that the recogniser searches."""

import math
from collections.abc import Mapping
from itertools import count
from typing import NamedTuple, TypeAlias

from silkref.listening.patterns import Words

_Tree: TypeAlias = "dict[tuple[str, float] | None, _Tree]"
"""What may follow a word, by the next word and its cost. None is there if the sentence may end."""
_Steps = frozenset[tuple[str, float, int]]


class Arc(NamedTuple):
    """A step from one state to another, in the order in which PocketSphinx takes it."""

    origin: int
    target: int
    chance: float
    word: str = ""  # Without one, the step takes no time.


class Network:
    """Arcs between numbered states. It begins at state 0, and ends at 1."""

    def __init__(self) -> None:
        self.arcs: list[Arc] = []
        self._numbers = count(2)
        self._shared_states: dict[_Steps, int] = {}

    def new_state(self) -> int:
        return next(self._numbers)

    def join(self, origin: int, target: int, costs: Mapping[Words, float]) -> None:
        """Let each of these sentences lead from one state to another, at its cost."""
        tree: _Tree = {}
        for words, cost in costs.items():
            branch = tree
            for index, word in enumerate(words):
                branch = branch.setdefault((word, 0.0 if index else cost), {})
            branch[None] = {}
        if None in tree:
            self.arcs.append(Arc(origin, target, 1.0))
        self._add(origin, self._steps(tree, target))

    def _steps(self, tree: _Tree, target: int) -> _Steps:
        steps = set()
        for key, rest in tree.items():
            if key and None in rest:
                steps.add((*key, target))
            if key and rest.keys() != {None}:
                steps.add((*key, self._state_with(self._steps(rest, target))))
        return frozenset(steps)

    def _state_with(self, steps: _Steps) -> int:
        """Sentences that end alike share their states, which makes the network many times smaller."""
        if steps not in self._shared_states:
            self._shared_states[steps] = self.new_state()
            self._add(self._shared_states[steps], steps)
        return self._shared_states[steps]

    def _add(self, origin: int, steps: _Steps) -> None:
        self.arcs += [Arc(origin, target, math.exp(-cost), word) for word, cost, target in sorted(steps)]
