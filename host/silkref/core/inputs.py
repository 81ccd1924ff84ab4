"""What reaches a table from boards and players. Times are on the board's clock, and never run backwards."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple


class Button(StrEnum):
    """The four buttons, which mean the same in every game."""

    NEXT = "next"
    YES = "yes"
    BACK = "back"
    ASK = "ask"


BUTTONS = tuple(button.value for button in Button)


@dataclass(frozen=True)
class SensorsChanged:
    """These sensors work now, such as "web" and "dice.ant". There are none while there is no board.

    It also follows every gap in sensing, after which the pieces may stand anywhere.
    """

    sensors: frozenset[str]


@dataclass(frozen=True)
class Snapshot:
    """A piece is at rest on each of these dots of the web, after every step that has been reported."""

    dots: tuple[str, ...]
    time_ms: int


@dataclass(frozen=True)
class Stepped:
    """A piece has left one dot of the web, and arrived on another."""

    start: str
    end: str
    time_ms: int


@dataclass(frozen=True)
class WebFields:
    """The field at each dot of the web, sent while a piece is not in the middle of one. At 1, a dot is occupied."""

    strengths: Mapping[str, float]
    time_ms: int


class Field(NamedTuple):
    """What the two floor sensors under one dot read, where 1 is the field of a piece in the middle of its space."""

    mean: float
    tilt: float  # This is half their difference, which changes when a piece is nudged.
    variance: float  # It holds for the mean and for the tilt.


@dataclass(frozen=True)
class FloorFields:
    """The floor's field under each dot, averaged over the last fraction of a second."""

    fields: Mapping[str, Field]
    time_ms: int
    old_zeros: frozenset[str] = frozenset()  # The board has not yet seen these dots bare, so they may have drifted.


@dataclass(frozen=True)
class RimFields:
    """The field at each working magnetometer on the rim, by its socket, in microtesla along the sensor's own axes."""

    fields: Mapping[int, tuple[float, float, float]]
    sweeps: int  # It is the average of so many sweeps. While something moves, every sweep is sent.
    time_ms: int


@dataclass(frozen=True)
class RimCalibration:
    """The numbers that calibration has stored on a board with a rim, by their keys. Only the game can read them."""

    values: Mapping[str, tuple[int, ...]]


@dataclass(frozen=True)
class Rolled:
    """The dice have come to rest. The faces count from 1 to 6, and go by the name of each die's well."""

    faces: Mapping[str, int]
    late: bool = False  # A late roll is from an outage, in which the players may have typed it or moved on.


@dataclass(frozen=True)
class Reread:
    """The dice of the last roll have settled on other faces without leaving their wells, as one had been leaning."""

    faces: Mapping[str, int]


@dataclass(frozen=True)
class Latched:
    """A latch has been set or has sprung, or is found so after a gap in sensing. It may repeat what is known."""

    name: str
    is_set: bool


@dataclass(frozen=True)
class Pressed:
    """A button has been pressed. Only a press on a board has a time."""

    button: Button
    time_ms: int | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Typed:
    """A line of text. Its number is 0 if it did not come from the keyboard."""

    text: str
    line: int


@dataclass(frozen=True)
class Heard:
    """Somebody has said a sentence of the pattern with this key. With no key, it was only the referee's name."""

    key: str | None
    is_sure: bool = True


class TaskResult:
    """What a task has worked out. A game that has tasks subclasses it."""


Task = Callable[[], TaskResult]
"""Work that a game wants done on another thread. It touches nothing that can change."""

PieceReading = Snapshot | Stepped | WebFields | FloorFields
Reading = SensorsChanged | PieceReading | RimFields | RimCalibration | Rolled | Reread | Latched
Input = Reading | Pressed | Typed | Heard | TaskResult
