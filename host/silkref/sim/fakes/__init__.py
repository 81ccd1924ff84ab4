"""The pins, buses and clock that the firmware meets. These run under CPython and MicroPython alike."""
