"""What players can ask for. A line of text becomes a command once, and a choice on a menu already holds one."""

from abc import ABC, abstractmethod
from dataclasses import dataclass


class Command(ABC):
    """Something that a player asks for. Each game adds its own to those below."""

    @property
    def is_drastic(self) -> bool:
        """Whether it is hard to go back on, as ending a game is, so that it needs a Yes if it is spoken."""
        return False

    @property
    def is_harmless(self) -> bool:
        """Whether it only has something said, so that obeying it by mistake is no worse than asking back."""
        return False

    @abstractmethod
    def __str__(self) -> str:
        """Return the line that a player would type for it."""


@dataclass(frozen=True)
class Undo(Command):
    """Take the last action back. The Back button sends this, so every game obeys it."""

    def __str__(self) -> str:
        return "undo"


@dataclass(frozen=True)
class StartNewGame(Command):
    """Leave this game, and begin the setup again. Every game obeys it."""

    is_drastic = True

    def __str__(self) -> str:
        return "new"


@dataclass(frozen=True)
class Skip(Command):
    """Leave out the rest of the welcome, or of a game's lessons."""

    def __str__(self) -> str:
        return "skip"
