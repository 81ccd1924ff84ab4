"""Boots the firmware. While the file "lock" exists, any allocation during a scan stops it with a MemoryError."""

import gc
import os

import micropython
from fakes.tether import boot

locked = False


def between_scans(pause):
    global locked
    if locked:
        micropython.heap_unlock()
    pause()
    locked = "lock" in os.listdir()
    if locked:
        gc.collect()
        with open("heap", "w") as file:
            file.write(str(gc.mem_alloc()))
        micropython.heap_lock()


boot(between_scans)
