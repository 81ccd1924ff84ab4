"""The Pico's pins, and what is soldered to them."""

from .clock import Clock
from .signals import BUTTONS, FLOATING, FLOOR, LATCHES, LED, NOISE, NOISE_CELLS, PARTS, ROOF, Signals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_WAKE_US = 45  # a hall sensor's output floats until then
_PULLED_DOWN, _PULLED_UP = 6, 400  # a floating column: on its 8.2k resistor alone, and against the pull-up
_STEP_WIDTH = 8  # of the RP2040's codes 512, 1536, 2560 and 3584, in counts; assumed


def _excess(count: int) -> int:
    """How much more the ADC reads than an ideal one would, plus _STEP_WIDTH. It repeats from step to step."""
    step = (count + 512 + _STEP_WIDTH // 2) // 1024 * 1024 - 512
    past = max(0, count - step - _STEP_WIDTH // 2 + 1)
    return step + past * 1024 // (1025 - _STEP_WIDTH) - count + _STEP_WIDTH


_EXCESS = bytes(map(_excess, range(1024)))


def converted(count: int) -> int:
    return count + _EXCESS[count & 1023] - _STEP_WIDTH


class Pins:
    """Stands in for the class `machine.Pin`."""

    IN, OUT, PULL_UP = 0, 1, 1

    def __init__(self, signals: Signals, clock: Clock, wiring: "dict[str, Any]") -> None:
        self.signals = signals
        self.clock = clock
        self.high = 0  # a bit for each pin that is driven high
        self.pulled_up = 0
        self.awake_us = 0  # when the row that was enabled last will answer
        self.led = wiring.get("led")
        buttons = wiring.get("buttons", {})
        self.button_cells = {buttons[name]: BUTTONS + index for index, name in enumerate(sorted(buttons))}
        self.conversions = 0
        self.row_bits = 0
        self.matrices: dict[int | str, tuple[int, dict[int, int], int]] = {}  # by ADC pin
        for name, first_cell in ("web", ROOF), ("floor", FLOOR):
            if name in wiring:
                self._solder(first_cell, **wiring[name])
        for index, name in enumerate(sorted(wiring.get("latches", ()))):  # each a matrix of one, always selected
            self.matrices[wiring["latches"][name]] = 0, {0: index}, LATCHES

    def _solder(self, first_cell: int, rows: "list[int]", select: "list[int]", adc: int) -> None:
        cells = {}  # by the levels of the matrix's pins
        for row, enable in enumerate(rows):
            self.row_bits |= 1 << enable
            for column in range(12):
                levels = sum([(column >> bit & 1) << pin for bit, pin in enumerate(select)])
                cells[1 << enable | levels] = 12 * row + column
        for _, same, _ in self.matrices.values():  # the fakes are in the firmware's heap
            cells = same if same == cells else cells
        self.matrices[adc] = sum([1 << pin for pin in rows + select]), cells, first_cell

    def __call__(self, number: "int | str", mode: int = IN, pull: "int | None" = None, value: int = 0) -> "Pin":
        pin = Pin(self, number)
        pin.init(mode, pull)
        if mode == self.OUT:
            pin.value(value)
        return pin


class Pin:
    def __init__(self, pins: Pins, number: "int | str") -> None:
        self.pins = pins
        self.number = number
        self.bit = 1 << number if isinstance(number, int) else 0

    def init(self, _mode: int, pull: "int | None") -> None:
        self.pins.pulled_up = self.pins.pulled_up & ~self.bit | (self.bit if pull == Pins.PULL_UP else 0)

    def on(self) -> None:
        pins = self.pins
        pins.high |= self.bit
        if self.bit & pins.row_bits:
            pins.awake_us = pins.clock.waited_us + _WAKE_US

    def off(self) -> None:
        self.pins.high &= ~self.bit

    def value(self, level: "int | None" = None) -> "int | None":
        pins = self.pins
        if level is None:
            grounded = self.number in pins.button_cells and pins.signals.inputs[pins.button_cells[self.number]]
            return 1 if pins.pulled_up & self.bit and not grounded else 0
        if self.number == pins.led:
            pins.signals.outputs[LED] = level
        if level:
            self.on()
        else:
            self.off()
        return None


class ADC:
    def __init__(self, pin: Pin) -> None:
        self._pins = pin.pins
        self._bit = pin.bit
        self._inputs = pin.pins.signals.inputs
        self._matrix_bits, self._cells, self._first_cell = pin.pins.matrices.get(pin.number, (0, {}, 0))

    def read_u16(self) -> int:
        pins, inputs = self._pins, self._inputs
        selected, cells = pins.high & self._matrix_bits, self._cells
        level = inputs[self._first_cell + cells[selected]] if selected in cells else FLOATING
        if level < 0 or pins.clock.waited_us < pins.awake_us:
            return (_PULLED_UP if pins.pulled_up & self._bit else _PULLED_DOWN) << 4
        turn = pins.conversions = (pins.conversions + (not pins.pulled_up & self._bit)) % NOISE_CELLS  # no probe counts
        count = converted((level + inputs[NOISE + turn]) // PARTS)
        return count << 4 | count >> 8
