"""The Pico's pins, and what is soldered to them."""

from .clock import Clock
from .signals import BUTTONS, FLOATING, HALL, LED, Signals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_WAKE_US = 45  # a hall sensor's output floats until then
_PULLED_DOWN, _PULLED_UP = 6, 400  # a floating column: on its 8.2k resistor alone, and against the pull-up


class Pins:
    """Stands in for the class `machine.Pin`."""

    IN, OUT, PULL_UP = 0, 1, 1

    def __init__(self, signals: Signals, clock: Clock, wiring: "dict[str, Any]") -> None:
        self.signals = signals
        self.clock = clock
        self.high = 0  # a bit for each pin that is driven high
        self.pulled_up = 0
        self.row_enabled_us = 0
        self.led = wiring.get("led")
        buttons = wiring.get("buttons", {})
        self.button_cells = {buttons[name]: BUTTONS + index for index, name in enumerate(sorted(buttons))}
        web = wiring.get("web", {"rows": [], "select": [], "adc": None})
        self.adc = web["adc"]
        self.row_bits = sum([1 << pin for pin in web["rows"]])
        self.matrix_bits = self.row_bits + sum([1 << pin for pin in web["select"]])
        self.hall_cells = {}  # by the levels of the matrix's pins
        for row, enable in enumerate(web["rows"]):
            for column in range(12):
                select = sum([(column >> bit & 1) << pin for bit, pin in enumerate(web["select"])])
                self.hall_cells[1 << enable | select] = HALL + 12 * row + column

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
            pins.row_enabled_us = pins.clock.waited_us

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
        self._cells = pin.pins.hall_cells if pin.number == pin.pins.adc else {}

    def read_u16(self) -> int:
        pins = self._pins
        cell = self._cells.get(pins.high & pins.matrix_bits)
        count = FLOATING if cell is None else self._inputs[cell]
        if count == FLOATING or pins.clock.waited_us - pins.row_enabled_us < _WAKE_US:
            count = _PULLED_UP if pins.pulled_up & self._bit else _PULLED_DOWN
        return count << 4 | count >> 8
