"""What a player can do. `str(action)` is the action as a game record writes it."""

from dataclasses import dataclass

from silkref.spinderella.profile import Symbol
from silkref.spinderella.web import Brother, Dot

START = 0
"""Where ants begin. It is not a space: those count from 1."""


@dataclass(frozen=True, slots=True)
class Roll:
    symbol: Symbol
    spider: int
    ant: int

    def __str__(self) -> str:
        return f"roll {self.symbol} {self.spider} {self.ant}"


@dataclass(frozen=True, slots=True)
class Step:
    brother: Brother
    dot: Dot

    def __str__(self) -> str:
        return f"{self.brother} {self.dot}"


@dataclass(frozen=True, slots=True)
class Ant:
    space: int
    level: int | None = None

    def __str__(self) -> str:
        level = "" if self.level is None else f" level {self.level}"
        return f"ant {self.space or 'start'}{level}"


@dataclass(frozen=True, slots=True)
class Bark:
    space: int

    def __str__(self) -> str:
        return f"bark {self.space}"


@dataclass(frozen=True, slots=True)
class Catch:
    def __str__(self) -> str:
        return "catch"


@dataclass(frozen=True, slots=True)
class Miss:
    def __str__(self) -> str:
        return "miss"


@dataclass(frozen=True, slots=True)
class Apart:
    brother: Brother
    dot: Dot

    def __str__(self) -> str:
        return f"apart {self.brother} {self.dot}"


Action = Roll | Step | Ant | Bark | Catch | Miss | Apart
