"""How many spiders and eggs are where. Things only ever move, so the totals hold."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from silkref.spider_springs.actions import Thing

TOTALS: Mapping[Thing, int] = {"spiders": 20, "eggs": 10, "large-egg": 1}
LAUNCHER_LOAD = 4


class Refill(NamedTuple):
    maw: int
    island: int
    short: int


@dataclass(frozen=True)
class Stock:
    counts: Mapping[tuple[Thing, str], int]

    def __getitem__(self, thing_and_place: tuple[Thing, str]) -> int:
        return self.counts.get(thing_and_place, 0)

    def moved(self, thing: Thing, count: int, source: str, target: str) -> "Stock":
        """The source has to hold that many."""
        counts = {**self.counts, (thing, source): self[thing, source] - count}
        counts[thing, target] = counts.get((thing, target), 0) + count
        return Stock({key: number for key, number in counts.items() if number})

    def refill(self, wanted: int) -> Refill:
        """From the Maw, then from anywhere on the board, and then with what there is. Never from a player."""
        maw = min(wanted, self["spiders", "maw"])
        island = min(wanted - maw, self["spiders", "island"])
        return Refill(maw, island, wanted - maw - island)

    def refilled(self, target: str, wanted: int) -> "Stock":
        maw, island, _ = self.refill(wanted)
        return self.moved("spiders", maw, "maw", target).moved("spiders", island, "island", target)

    @property
    def launcher_room(self) -> int:
        return LAUNCHER_LOAD - self["spiders", "launcher"]

    @property
    def large_egg(self) -> str:
        return next(place for thing, place in self.counts if thing == "large-egg")


AT_SETUP = Stock(
    {
        ("spiders", "maw"): TOTALS["spiders"] - LAUNCHER_LOAD,
        ("spiders", "launcher"): LAUNCHER_LOAD,
        ("eggs", "island"): TOTALS["eggs"],
        ("large-egg", "island"): 1,
    }
)
