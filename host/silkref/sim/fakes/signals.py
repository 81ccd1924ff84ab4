"""Everything that passes between the simulated world and the fakes, as two arrays of integers."""

from array import array

# Into the board.
ROOF = 0  # 72 sensors' outputs without noise, row by row, in parts of an ADC count; or FLOATING
FLOOR = 72  # likewise
WELLS = 144  # for each well in order of name: whether its chip has power, then X, Y and Z
BUTTONS = 160  # 1 while down, in order of name
NOW_MS = 164
WIFI_IN_RANGE = 165
LATCHES = 166  # as for ROOF, in order of name
NOISE = 169  # what the ADC adds to each conversion in turn
NOISE_CELLS = 256
_INPUTS = NOISE + NOISE_CELLS

PARTS = 16
FLOATING = -1
WELL_CELLS = 4

# Out of the board.
LED = 0
WATCHDOG_MS = 1  # 0 while it is unarmed
FED_AT_MS = 2
SLEPT_MS = 3  # what the main loop last asked for
POWER_SAVING = 4  # of the radio
_OUTPUTS = 5


class Signals:
    def __init__(self) -> None:
        self.inputs = array("i", [0] * _INPUTS)
        self.outputs = array("i", [0] * _OUTPUTS)
