"""Reads a TMAG5273 three-axis hall sensor of either range. Register names are those of TI's datasheet, SLYS045."""

from machine import I2C
from micropython import const

from silkref_firmware.drivers.viper import micropython, ptr8

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_DEVICE_CONFIG_1 = const(0x00)
_DEVICE_CONFIG_2 = const(0x01)
_SENSOR_CONFIG_1 = const(0x02)
_SENSOR_CONFIG_2 = const(0x03)
_INT_CONFIG_1 = const(0x08)
_DEVICE_ID = const(0x0D)  # The manufacturer's id follows, low byte first.
_X_MSB_RESULT = const(0x12)  # The rest of X, Y and Z follow, and then CONV_STATUS.
_CONV_STATUS = const(0x18)

_VER_MASK = const(0x03)
_POR = const(0x10)
_SET_COUNT = const(0xE0)

# VER tells the variants that end in 1, with a range of 40 mT, from those that end in 2, with 133 mT.
# A result times its variant's scale, divided by 2048, is in counts of 40/4096 mT.
_SCALES = {1: 256, 2: 851}

_SETUP = (
    (_DEVICE_CONFIG_2, b"\x00"),  # OPERATING_MODE is standby, so that a chip that has frozen starts afresh.
    (_DEVICE_CONFIG_1, b"\x34"),  # MAG_TEMPCO is NdFeB, and CONV_AVG of 32x gives a result every 2.4 ms.
    (_SENSOR_CONFIG_1, b"\x70"),  # MAG_CH_EN enables X, Y and Z.
    (_SENSOR_CONFIG_2, b"\x00"),  # Every axis has the narrower of its two ranges.
    (_INT_CONFIG_1, b"\x01"),  # MASK_INTB is set, as the INT pin is grounded.
    (_CONV_STATUS, b"\x10"),  # This clears POR, so that the next power-on shows.
    (_DEVICE_CONFIG_2, b"\x12"),  # LP_LN is low noise, and OPERATING_MODE is continuous.
)

_REPEATS_UNTIL_FROZEN = const(3)
_MISSES_UNTIL_DEAD = const(20)
_RETRY_EVERY = const(100)  # A dead chip is tried once in this many reads, as each failure allocates.


class TMAG5273:
    """The sensor of one `Well`. The last field that it read is in `x`, `y` and `z`, in counts of 40/4096 mT."""

    def __init__(self, bus: I2C, address: int, clear_bus: "Callable[[], None]") -> None:
        self.x = self.y = self.z = 0
        self.dead = False
        self._bus = bus
        self._address = address
        self._clear_bus = clear_bus
        self._scale = 0
        self._result = bytearray(7)
        self._last_result = bytearray(7)
        self._repeats = 0
        self._configured = False
        self._misses = 0

    @micropython.native
    def read(self) -> bool:
        """Return whether there is a new reading. A chip that comes back, browns out or freezes is set up again."""
        try:
            if self._configured:
                self._bus.readfrom_mem_into(self._address, _X_MSB_RESULT, self._result)
                if self._unpack():
                    self._misses = 0
                    self.dead = False
                    return True
            elif not self.dead or self._misses % _RETRY_EVERY == 0:
                self._configure()
        except OSError:
            self._configured = False
            self._clear_bus()
        self._misses += 1
        self.dead = self._misses >= _MISSES_UNTIL_DEAD
        return False

    def _configure(self) -> None:
        ids = self._bus.readfrom_mem(self._address, _DEVICE_ID, 3)
        version = ids[0] & _VER_MASK
        if version in _SCALES and ids[1:] == b"IT":
            self._scale = _SCALES[version]
            for register, value in _SETUP:
                self._bus.writeto_mem(self._address, register, value)
            self._configured = True
            self._repeats = 0

    @micropython.viper
    def _unpack(self) -> bool:
        """Return whether the registers held a new result. Each axis is a signed 16-bit number, high byte first.

        RESULT_STATUS may stay set while a result grows old, so SET_COUNT tells instead. That comes round every 19 ms,
        which a late scan can match, so a result that differs is new too.
        """
        result, last = ptr8(self._result), ptr8(self._last_result)
        if result[6] & _POR:
            self._configured = False
            return False
        result[6] &= _SET_COUNT
        differences = 0
        for index in range(7):
            differences |= result[index] ^ last[index]
            last[index] = result[index]
        if not differences:
            repeats = int(self._repeats) + 1
            self._repeats = repeats
            self._configured = repeats < _REPEATS_UNTIL_FROZEN
            return False
        self._repeats = 0
        scale = int(self._scale)
        self.x = ((result[0] ^ 0x80) - 0x80 << 8 | result[1]) * scale >> 11
        self.y = ((result[2] ^ 0x80) - 0x80 << 8 | result[3]) * scale >> 11
        self.z = ((result[4] ^ 0x80) - 0x80 << 8 | result[5]) * scale >> 11
        return True
