"""Each sensor's name in the protocol, and the part that it is on a circuit board."""

from collections.abc import Iterable
from typing import NamedTuple

Dot = str  # "a1" to "f6"

COLUMNS = "abcdef"
SIZE = len(COLUMNS)
ROWS = range(1, SIZE + 1)
DOTS = [f"{column}{row}" for row in ROWS for column in COLUMNS]  # as the firmware counts them
MULTIPLEXER = "U73"
CONTROLLER = {
    "dice.green": "U2",
    "dice.spider": "U3",
    "dice.ant": "U4",
    "dice.cave": "U2",
    "latch.launcher": "DRV5055",  # on its cable
    "buttons.next": "SW1",
    "buttons.yes": "SW2",
    "buttons.back": "SW3",
    "buttons.ask": "SW4",
}


class Sensor(NamedTuple):
    kind: str  # hall, dice, latch or buttons
    facts: dict[str, str | int]

    @classmethod
    def named(cls, name: str) -> "Sensor":
        match name.split("."):
            case [board, dot, side]:
                return cls("hall", {"part": part_of(name), "board": board, "dot": dot, "side": int(side)})
            case ["dice", well]:
                return cls("dice", {"part": part_of(name), "well": well})
            case ["latch", latch]:
                return cls("latch", {"part": part_of(name), "latch": latch})
        return cls("buttons", {"part": part_of(name), "button": name.partition(".")[2]})


def members(kind: str, sensors: Iterable[str]) -> list[str]:
    """The names of the wells, for "dice", or of the latches, for "latch"."""
    return [name.removeprefix(f"{kind}.") for name in sensors if name.startswith(f"{kind}.")]


def hall_sensors(board: str, dots: Iterable[Dot] = DOTS) -> list[str]:
    """`board` is web or floor."""
    return [f"{board}.{dot}.{side}" for dot in dots for side in (1, 2)]


def dot_of(sensor: str) -> Dot:
    return sensor.split(".")[1]


def row_and_channel(sensor: str) -> tuple[int, int]:
    """Of a hall sensor. Rows count from 1, and the multiplexer's channels from 0."""
    row, column = divmod(DOTS.index(dot_of(sensor)), SIZE)
    return row + 1, 2 * column + int(sensor[-1]) - 1


def part_of(sensor: str) -> str:
    """A sensor that the controller has no place for goes by its own name."""
    if sensor.count(".") < 2:
        return CONTROLLER.get(sensor, sensor)
    row, channel = row_and_channel(sensor)
    return f"U{2 * SIZE * (row - 1) + channel + 1}"
