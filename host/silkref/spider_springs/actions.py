"""What can happen in a game. Each prints as its line in a record, and is the doing of the player on turn."""

from dataclasses import dataclass
from itertools import groupby
from typing import Literal

PLAYERS = ("p1", "p2", "p3", "p4", "p5")
PLACES = ("maw", "launcher", "vul-kar", "island", "crevasse")

Thing = Literal["spiders", "eggs", "large-egg"]  # "eggs" are the small ones
Prize = Literal["treasure", "egg", "large-egg", "spider", "nothing"]
ITEMS = ("eggs", "large-egg", "spiders", "left", "snapshots", "heart", "penny", "other", "distance")  # and the colours
KEYWORDS = {*PLAYERS, *PLACES, *ITEMS, "at", "start", "end", "off", "egg", "large", "small", "spider", "treasure"}


@dataclass(frozen=True)
class Action:
    """With no more to it, its name in lower case is its line."""

    @property
    def kind(self) -> str:
        return type(self).__name__.lower()

    def __str__(self) -> str:
        return " ".join([self.kind, *(str(value) for value in vars(self).values() if value not in ("", "nothing"))])


class End(Action):
    """Of the turn."""


class Steady(Action):
    """A movement begins, by a card that ignores unstable spaces."""


class Move(Action):
    """Another movement begins, of the ordinary kind."""


class Launch(Action):
    """The launcher fires."""


class Placed(Action):
    """Each spider in the crevasse has been put on an empty space."""


class Reset(Action):
    """The launcher is pressed down and refilled."""


class Cataclysm(Action):
    """That card is played."""


class Helipad(Action):
    """It is reached with snapshots of three colours."""


@dataclass(frozen=True)
class Spiders(Action):
    """Are taken from a space: on entering it, or at the start or the end of the turn."""

    count: int
    moment: Literal["move", "start", "end"] = "move"
    player: str = ""

    def __str__(self) -> str:
        return f"spiders {self.count}{f' at {self.moment}' * (self.moment != 'move')} {self.player}".strip()


@dataclass(frozen=True)
class Eggs(Action):
    """Are taken from a space."""

    count: int
    thing: Literal["eggs", "large-egg"] = "eggs"

    def __str__(self) -> str:
        return f"eggs {self.count}" if self.thing == "eggs" else self.thing


@dataclass(frozen=True)
class Lost(Action):
    """Off the island, or for an egg also on no space."""

    thing: Thing
    count: int = 1

    def __str__(self) -> str:
        return "lost large-egg" if self.thing == "large-egg" else super().__str__()


@dataclass(frozen=True)
class Crevasse(Action):
    """Spiders land in it, if only partly."""

    count: int


@dataclass(frozen=True)
class Landed(Action):
    """Where the launched spiders are, that are not on the island."""

    crevasse: int = 0
    off: int = 0

    def __str__(self) -> str:
        return " ".join(["landed", *(f"{count} {where}" for where, count in vars(self).items() if count)])


@dataclass(frozen=True)
class Feed(Action):
    """Spiders are to go into Vul-Kar."""

    count: int


@dataclass(frozen=True)
class Spill(Action):
    """Spiders come out of Vul-Kar."""

    count: int


@dataclass(frozen=True)
class Hop(Action):
    """Over that player."""

    player: str
    prize: Prize = "nothing"


@dataclass(frozen=True)
class Knock(Action):
    """That player is knocked over."""

    player: str
    prize: Prize = "nothing"


@dataclass(frozen=True)
class Fallen(Action):
    """That player's figure lies in the crevasse."""

    player: str = ""


@dataclass(frozen=True)
class Cave(Action):
    """The cave die is rolled."""

    number: int


@dataclass(frozen=True)
class Heart(Action):
    """That player has it now."""

    player: str = ""


@dataclass(frozen=True)
class Copter(Action):
    """The Hello-copter is boarded, with this from the Maw."""

    prize: Prize = "nothing"


@dataclass(frozen=True)
class Submarine(Action):
    prize: Prize = "nothing"  # anything else is refused


@dataclass(frozen=True)
class Count(Action):
    """A correction: there are so many in that place, or in that player's hand."""

    thing: Thing
    place: str
    count: int = 1

    def __str__(self) -> str:
        return f"count large-egg {self.place}" if self.thing == "large-egg" else super().__str__()


@dataclass(frozen=True)
class Cataclysms(Action):
    """A correction: so many have been played."""

    count: int

    def __str__(self) -> str:
        return f"count cataclysms {self.count}"


class Unclaimed(Action):
    """A correction: nobody has the Heart."""

    def __str__(self) -> str:
        return "heart nobody"


class Uncounted(Action):
    """From now on spiders and eggs are counted only at the end."""

    def __str__(self) -> str:
        return "counting off"


@dataclass(frozen=True)
class Tally(Action):
    """What players have at the end. It is judged as a whole, so that one count can rise as another falls."""

    items: tuple[tuple[str, str, int], ...]  # player, item, count

    def __str__(self) -> str:
        hauls = groupby(self.items, key=lambda each: each[0])
        parts = (f"{player} {', '.join(f'{item} {count}' for _, item, count in own)}" for player, own in hauls)
        return f"tally {', '.join(parts)}"
