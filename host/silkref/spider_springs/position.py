"""A game at one moment. Nobody knows a map of the island, so it says how many are where, and not on which space."""

from dataclasses import dataclass
from typing import Literal

from silkref.spider_springs.profile import Profile
from silkref.spider_springs.stock import AT_SETUP, Stock

Reminder = Literal["knocked", "fallen"]


@dataclass(frozen=True)
class Position:
    profile: Profile
    players: tuple[str, ...]
    turns: int = 0  # that have ended
    stock: Stock = AT_SETUP  # means nothing once the counting is off
    counting: bool = True
    launcher: Literal["set", "fired", "spent"] = "set"  # fired until it has been told where the spiders landed
    launched: int = 0  # spiders, the last time
    is_fresh: bool = True  # nothing has happened in this turn
    is_steady: bool = False  # the movement under way takes no spiders
    reminders: frozenset[tuple[str, Reminder]] = frozenset()  # for the start of a player's next turn
    began: frozenset[Reminder] = frozenset()  # those of this turn
    heart: str = ""  # who has it
    cataclysms: int = 0
    last_turn: int | None = None  # its number, once the Hello-copter is there
    arrivals: tuple[str, ...] = ()  # at the helipad or the submarine, first first
    aboard: tuple[str, ...] = ()  # either of the two
    told: tuple[tuple[str, str, int], ...] = ()  # for the tally: player, item, count; the last word holds

    @property
    def player(self) -> str:
        return self.players[self.turns % len(self.players)]

    @property
    def fireballs(self) -> int:
        from_the_heart = bool(self.heart) and self.profile.heart_adds_fireball
        return 1 + self.cataclysms // self.profile.cataclysms_per_fireball + from_the_heart

    @property
    def has_ended(self) -> bool:
        """Only the tally is left."""
        return self.last_turn is not None and self.turns > self.last_turn

    @property
    def own_turns_left(self) -> int | None:
        """Of the player on turn, this one included."""
        return None if self.last_turn is None else (self.last_turn - self.turns) // len(self.players) + 1
