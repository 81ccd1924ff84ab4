"""The status LED."""

from machine import Pin

# Each pattern is how long the LED is lit, out of a period, in milliseconds.
SCANNING = (50, 2000)
UNHEARD = (500, 1000)  # an event waits for the host
FAULT = (100, 200)
MAINTENANCE = (1, 1)


class Led:
    def __init__(self, pin: "int | str | None") -> None:
        self._pin = None if pin is None else Pin(pin, Pin.OUT, value=0)
        self._lit = False

    def show(self, pattern: "tuple[int, int]", now_ms: int) -> None:
        lit = now_ms % pattern[1] < pattern[0]
        # The Pico W's own LED hangs on the radio's bus, so write only changes.
        if self._pin is not None and lit != self._lit:
            self._lit = lit
            self._pin.value(lit)
