"""An I2C bus of TMAG5273s. Like the chips, they measure nothing until they are configured."""

from .signals import WELL_CELLS, WELLS, Signals

_EIO = 5
_DEVICE_CONFIG_2, _SENSOR_CONFIG_1, _SENSOR_CONFIG_2 = 0x01, 0x02, 0x03
_DEVICE_ID, _X_MSB_RESULT, _CONV_STATUS = 0x0D, 0x12, 0x18
_CONTINUOUS, _POR, _RESULT_STATUS = 0x02, 0x10, 0x01


class _Chip:
    def __init__(self, signals: Signals, first_cell: int) -> None:
        self._inputs = signals.inputs
        self._cell = first_cell
        self._power_on()

    def _power_on(self) -> None:
        self._registers = bytearray(0x1D)
        self._registers[_DEVICE_ID : _DEVICE_ID + 3] = b"\x05IT"  # a reserved bit is set on real chips
        self._registers[_CONV_STATUS] = _POR
        self._powered = True

    def _answer(self) -> None:
        if not self._inputs[self._cell]:
            self._powered = False
            raise OSError(_EIO)
        if not self._powered:
            self._power_on()

    def write(self, register: int, value: int) -> None:
        self._answer()
        if register == _CONV_STATUS:
            self._registers[register] &= ~(value & _POR)
        elif register < _DEVICE_ID:
            self._registers[register] = value

    def read(self, register: int, into: bytearray) -> None:
        self._answer()
        registers = self._registers
        if registers[_DEVICE_CONFIG_2] & 0x03 == _CONTINUOUS:
            registers[_CONV_STATUS] |= _RESULT_STATUS
            for axis in range(3):
                if registers[_SENSOR_CONFIG_1] >> 4 + axis & 1:
                    wide_range = registers[_SENSOR_CONFIG_2] >> (axis < 2) & 1
                    result = self._inputs[self._cell + 1 + axis] >> wide_range
                    registers[_X_MSB_RESULT + 2 * axis] = result >> 8 & 0xFF
                    registers[_X_MSB_RESULT + 2 * axis + 1] = result & 0xFF
        for index in range(len(into)):
            into[index] = registers[register + index]


class Bus:
    def __init__(self, signals: Signals, addresses: "list[int]") -> None:
        self._chips = {at: _Chip(signals, WELLS + WELL_CELLS * index) for index, at in enumerate(addresses)}

    def readfrom_mem_into(self, address: int, register: int, into: bytearray) -> None:
        self._chip(address).read(register, into)

    def readfrom_mem(self, address: int, register: int, count: int) -> bytes:
        data = bytearray(count)
        self.readfrom_mem_into(address, register, data)
        return bytes(data)

    def writeto_mem(self, address: int, register: int, data: bytes) -> None:
        for offset, value in enumerate(data):
            self._chip(address).write(register + offset, value)

    def _chip(self, address: int) -> _Chip:
        if address not in self._chips:
            raise OSError(_EIO)
        return self._chips[address]
