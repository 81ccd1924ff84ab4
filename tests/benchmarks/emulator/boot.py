"""Lets emulated_pico.py read the heap from outside. MicroPython runs this before the firmware's main.py.

When the spare pin is grounded, it writes a `heap` line between two of the firmware's instructions.
"""

import gc
import sys
import time

from machine import Pin

_QUIET_MS = 500  # One grounding raises several interrupts, and their collections would fall into the next activity.
_reported_ms = time.ticks_add(time.ticks_ms(), -_QUIET_MS)


def report(_pin):
    global _reported_ms
    if time.ticks_diff(time.ticks_ms(), _reported_ms) < _QUIET_MS:
        return
    _reported_ms = time.ticks_ms()
    before = gc.mem_alloc()
    began = time.ticks_us()
    gc.collect()
    pause_us = time.ticks_diff(time.ticks_us(), began)
    print("#heap", before, gc.mem_alloc(), gc.mem_free(), pause_us)
    print("#version", sys.version.split("; ")[1], "for the", sys.implementation._machine)


Pin(22, Pin.IN, Pin.PULL_UP).irq(report, Pin.IRQ_FALLING)
