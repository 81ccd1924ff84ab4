"""Goes in the root of the Pico, where MicroPython runs it at every boot."""

from silkref_firmware.app import run

run()
