"""An I2C bus of TMAG5273s. Like the chips, they measure nothing until they are configured."""

from .signals import FROZEN, GLITCHED, HUNG, NOW_MS, WELL_CELLS, WELLS, WIDE_RANGE_WELLS, Signals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .gpio import Pins

_EIO = 5
_ETIMEDOUT = 110
_PULSES_TO_FREE = 9
_SETS_PER_12_MS = 5  # With 32 averages, the three axes take 2.4 ms.

# The registers and their bits have the datasheet's names.
_DEVICE_CONFIG_2 = 0x01
_SENSOR_CONFIG_1 = 0x02
_SENSOR_CONFIG_2 = 0x03
_DEVICE_ID = 0x0D
_MANUFACTURER_ID = 0x0E
_X_MSB_RESULT = 0x12
_CONV_STATUS = 0x18
_REGISTER_COUNT = 0x1D

_RESERVED_ID_BIT = 0x04  # Real chips have this set in DEVICE_ID, beside VER.
_OPERATING_MODE = 0x03
_CONTINUOUS = 0x02
_MAG_CH_EN_X = 0x10  # The next two bits enable Y and Z.
_X_Y_RANGE = 0x02
_Z_RANGE = 0x01
_SET_COUNT_SHIFT = 5
_POR = 0x10
_RESULT_STATUS = 0x01


class _Chip:
    """One TMAG5273. It forgets its configuration whenever it loses power."""

    def __init__(self, signals: Signals, well: int, pins: "Pins") -> None:
        self._inputs = signals.inputs
        self._well = well
        self._cell = WELLS + WELL_CELLS * well
        self._pins = pins
        self._condition = 0
        self._power_on()

    def _power_on(self) -> None:
        self._registers = bytearray(_REGISTER_COUNT)
        self._registers[_MANUFACTURER_ID : _MANUFACTURER_ID + 2] = b"IT"
        self._registers[_CONV_STATUS] = _POR
        self._powered = True
        self._is_glitched = False
        self._free_at_pulses = 0

    def holds_the_bus(self) -> bool:
        """Take note of a glitch that has just begun, and return whether the chip holds the data line low."""
        condition = self._inputs[self._cell]
        if condition != self._condition:
            self._condition = condition
            if condition == GLITCHED:
                self._is_glitched = True
            elif condition == HUNG:
                self._free_at_pulses = self._pins.open_drain_pulses + _PULSES_TO_FREE
        return self._pins.open_drain_pulses < self._free_at_pulses

    def _check_power(self) -> None:
        if not self._inputs[self._cell]:
            self._powered = False
            raise OSError(_EIO)
        if not self._powered:
            self._power_on()

    def write(self, register: int, value: int) -> None:
        self._check_power()
        if register == _CONV_STATUS:
            self._registers[register] &= ~(value & _POR)
        elif register < _DEVICE_ID:
            self._registers[register] = value
        if register == _DEVICE_CONFIG_2 and value & _OPERATING_MODE != _CONTINUOUS:
            self._is_glitched = False  # We assume that stopping its conversions is enough.

    def read(self, register: int, into: bytearray) -> None:
        self._check_power()
        self._registers[_DEVICE_ID] = _RESERVED_ID_BIT | self._version()
        is_frozen = self._is_glitched or self._condition == FROZEN
        if self._registers[_DEVICE_CONFIG_2] & _OPERATING_MODE == _CONTINUOUS and not is_frozen:
            self._measure()
        for index in range(len(into)):
            into[index] = self._registers[register + index]

    def _version(self) -> int:
        """Return the digit that the variant's name ends in."""
        return 2 if self._inputs[WIDE_RANGE_WELLS] >> self._well & 1 else 1

    def _measure(self) -> None:
        registers = self._registers
        set_count = self._inputs[NOW_MS] * _SETS_PER_12_MS // 12 & 7
        registers[_CONV_STATUS] = set_count << _SET_COUNT_SHIFT | registers[_CONV_STATUS] & _POR | _RESULT_STATUS
        for axis in range(3):
            if registers[_SENSOR_CONFIG_1] & (_MAG_CH_EN_X << axis):
                result = self._inputs[self._cell + 1 + axis]
                if self._version() == 2:
                    result = result * 40 // 133
                if registers[_SENSOR_CONFIG_2] & (_X_Y_RANGE if axis < 2 else _Z_RANGE):
                    result >>= 1  # The wide range is twice the narrow one.
                registers[_X_MSB_RESULT + 2 * axis] = result >> 8 & 0xFF
                registers[_X_MSB_RESULT + 2 * axis + 1] = result & 0xFF


class Bus:
    """Stands in for `machine.I2C`. It has a chip at each of these addresses, which are in the order of the wells."""

    def __init__(self, signals: Signals, addresses: "list[int]", pins: "Pins") -> None:
        self._chips = {at: _Chip(signals, index, pins) for index, at in enumerate(addresses)}

    def readfrom_mem_into(self, address: int, register: int, into: bytearray) -> None:
        self._chip(address).read(register, into)

    def readfrom_mem(self, address: int, register: int, count: int) -> bytes:
        data = bytearray(count)
        self.readfrom_mem_into(address, register, data)
        return bytes(data)

    def writeto_mem(self, address: int, register: int, data: bytes) -> None:
        for offset, value in enumerate(data):
            self._chip(address).write(register + offset, value)

    def writeto(self, address: int, data: "bytes | bytearray") -> None:
        raise OSError(_EIO)  # Only the rim's drivers write like this, and no rim is here to answer.

    def _chip(self, address: int) -> _Chip:
        for each in self._chips:
            if self._chips[each].holds_the_bus():
                raise OSError(_ETIMEDOUT)
        if address not in self._chips:
            raise OSError(_EIO)
        return self._chips[address]
