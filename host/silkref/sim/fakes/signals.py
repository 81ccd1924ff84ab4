"""Everything that passes between the simulated world and the fakes, as two arrays of integers."""

from array import array

# These are the indices into `Signals.inputs`, which the simulator writes. A cell is one item of the array.
ROOF = 0  # Each sensor's output without noise, row by row, in parts of an ADC count. It may be FLOATING.
FLOOR = 72  # These cells are laid out as the roof's are.
WELLS = 144  # Each well, in order of name, has four cells: the condition of its chip, and then X, Y and Z.
BUTTONS = 160  # Each button, in order of name, is 1 while it is down.
NOW_MS = 164
WIFI_IN_RANGE = 165  # It is 0 while the radio finds no network, and otherwise one of the conditions below.
LATCHES = 166  # Each latch, in order of name, has one sensor's output, as in the roof.
RIM = 169  # Each socket has four cells: its condition, and then X, Y and Z in nanotesla, with their noise and errors.
MULTIPLEXER = 201  # This is the condition of the rim's multiplexer.
WAKE_US = 202  # The hall sensors come within 5% of their outputs in this time. At 0 they jump there.
WIDE_RANGE_WELLS = 203  # Each well, in order of name, has a bit that is set if its chip's variant ends in 2.
NOISE = 204  # The ADC adds these cells to its conversions, one after another.
NOISE_CELLS = 256
_INPUTS = NOISE + NOISE_CELLS

MATRIX_CELLS = 72  # The roof and the floor each have this many sensors.
WELL_CELLS = 4
RIM_SOCKETS = 8
RIM_CELLS = 4
PARTS = 16  # One ADC count is divided into this many parts.
FLOATING = -1  # Nothing drives the ADC's input, because the sensor is dead.

# These are the conditions of the chips in the rim and under the wells.
UNPLUGGED = 0
PLUGGED_IN = 1
FROZEN = 2  # The chip answers, but never finishes a measurement.
STUCK = 3  # A magnetometer gives the same result every time.
SHORTED = 4  # A magnetometer's cable holds the bus low, once the multiplexer has joined it.
HUNG = 5  # The bus hangs when this begins, and stays so until it is clocked free.
GLITCHED = 6  # A well's chip freezes when this begins, and stays so until it is set up again.

# These are the conditions of the Wi-Fi.
WPA2 = 1
WPA3 = 2  # The network accepts nothing older.
OPEN = 3
NO_RADIO = 4  # The radio's chip does not start.

# These are the indices into `Signals.outputs`, which the fakes write.
LED = 0
WATCHDOG_MS = 1  # The timeout is 0 while the watchdog is not armed.
FED_AT_MS = 2
SLEPT_MS = 3  # The main loop last asked to sleep for this long.
POWER_SAVING = 4  # It is 1 while the radio saves power.
RADIO_STARTS = 5  # The radio has been given power this many times.
_OUTPUTS = 6


class Signals:
    """The inputs and outputs of one board. Its Pico owns them. They are arrays so that they can go through a pipe."""

    def __init__(self) -> None:
        self.inputs = array("i", [0] * _INPUTS)
        self.outputs = array("i", [0] * _OUTPUTS)
