"""What the players have at the end, and what it is worth."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from silkref.spider_springs.profile import Profile
from silkref.spider_springs.stock import TOTALS

MOST_EGGS_POINTS = 12
IN_THE_BOX = {**{str(thing): total for thing, total in TOTALS.items()}, "heart": 1, "penny": 1}

Haul = Mapping[str, int]
"""By colour, by one of actions.ITEMS, or "arrival", which is 1 for the first to the helipad. What is missing is 0."""


class Line(NamedTuple):
    item: str  # or "most-eggs"
    number: int
    points: int


class Result(NamedTuple):
    lines: dict[str, list[Line]]  # by player
    scores: dict[str, int]
    winners: list[str]


class TooMany(ValueError):
    """There are not that many in the box. `player` is the one with whom the limit is passed."""

    def __init__(self, player: str, item: str, count: int) -> None:
        super().__init__(f"{item}: {count} in all, and the game has {IN_THE_BOX[item]}")
        self.player, self.item, self.count = player, item, count


def score(hauls: Mapping[str, Haul], profile: Profile) -> Result:
    """By player. Raises TooMany."""
    check(hauls)
    rewards = _egg_rewards(hauls)
    lines = {player: _lines(haul, rewards.get(player, 0), profile) for player, haul in hauls.items()}
    scores = {player: sum(line.points for line in own) for player, own in lines.items()}
    best = [player for player in hauls if scores[player] == max(scores.values())]
    return Result(lines, scores, _break_tie(best, hauls) if profile.ties == "helipad" else best)


def check(hauls: Mapping[str, Haul]) -> None:
    totals = dict.fromkeys(IN_THE_BOX, 0)
    for player, haul in hauls.items():
        for item in totals:
            totals[item] += haul.get(item, 0)
            if totals[item] > IN_THE_BOX[item]:
                raise TooMany(player, item, totals[item])


def _eggs(haul: Haul) -> int:
    return haul.get("eggs", 0) + haul.get("large-egg", 0)


def _egg_rewards(hauls: Mapping[str, Haul]) -> dict[str, int]:
    most = max(map(_eggs, hauls.values()), default=0)
    tied = [player for player, haul in hauls.items() if _eggs(haul) == most > 0]
    tied = [player for player in tied if hauls[player].get("large-egg")] or tied
    return {player: MOST_EGGS_POINTS // len(tied) for player in tied}


def _lines(haul: Haul, egg_reward: int, profile: Profile) -> list[Line]:
    def each(item: str, points: int) -> Line:
        return Line(item, haul.get(item, 0), haul.get(item, 0) * points)

    sets = (0, *profile.set_points)
    lines = [
        *(Line(colour, (n := haul.get(colour, 0)), sets[min(n, len(sets) - 1)]) for colour in profile.colours),
        each("snapshots", profile.snapshot_points if haul.get("left") else 0),
        each("heart", profile.heart_points),
        each("penny", profile.penny_points),
        each("eggs", 1),
        each("large-egg", 1),
        Line("most-eggs", _eggs(haul) if egg_reward else 0, egg_reward),
        each("spiders", -1),
        each("other", 1),
    ]
    return [line for line in lines if line.number]


def _break_tie(tied: Sequence[str], hauls: Mapping[str, Haul]) -> list[str]:
    """First to the helipad, then nearest to it. What is not known of all who are tied decides nothing."""
    there = [player for player in tied if hauls[player].get("arrival") or hauls[player].get("left")]
    tied, item = (there, "arrival") if there else (tied, "distance")
    if not all(hauls[player].get(item) if there else item in hauls[player] for player in tied):
        return list(tied)
    return [player for player in tied if hauls[player][item] == min(hauls[each][item] for each in tied)]
