"""Turns the sentences that can be said into the network of words that the recogniser searches."""

import math
from itertools import count
from operator import itemgetter
from typing import NamedTuple

from silkref.listening.patterns import END, Graph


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

    def new_state(self) -> int:
        return next(self._numbers)

    def skip(self, origin: int, target: int) -> None:
        self.arcs.append(Arc(origin, target, 1.0))

    def join(self, origin: int, target: int, graph: Graph, mark: str, cost: float) -> None:
        """Let the graph's sentences lead from one state to another at this cost, with the mark before each word."""
        states: dict[Graph, int] = {}

        def add_arcs(state: int, here: Graph, chance: float) -> None:
            for word, rest in sorted(here - END, key=itemgetter(0)):
                if rest >= END:
                    self.arcs.append(Arc(state, target, chance, mark + word))
                if onward := rest - END:
                    if onward not in states:
                        states[onward] = self.new_state()
                        add_arcs(states[onward], onward, 1.0)
                    self.arcs.append(Arc(state, states[onward], chance, mark + word))

        if graph >= END:
            self.skip(origin, target)
        add_arcs(origin, graph, math.exp(-cost))
