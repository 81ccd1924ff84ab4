"""A simulated board on a port of its own, with its builder beside it, for the bring-up commands to talk to."""

import select
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from silkref.sim.cable import Cable, open_cable
from silkref.sim.flaws import Flaws, input_cells
from silkref.sim.hands import SCAN_MS, BaseHands
from silkref.sim.maker import BaseMaker
from silkref.sim.rig import Rig, scans


class Workbench:
    def __init__(self, rig: Rig[BaseHands], maker: BaseMaker) -> None:
        self.rig, self.maker = rig, maker
        self.flaws = Flaws(input_cells(rig.world.wells, rig.world.latches))
        self.now_ms = 0
        self.before_scan: Callable[[bytes], None] = lambda _: None  # gets what the host has sent

    @contextmanager
    def running(self, *, fast: bool) -> Iterator[str]:
        """Gives the port's name. When fast, the board scans as often as the host asks, and waiting is skipped."""
        ended = threading.Event()
        with closing(open_cable()) as cable:
            thread = threading.Thread(target=self._run, args=(cable, ended, fast), name="workbench")
            thread.start()
            try:
                yield cable.port
            finally:
                ended.set()
                thread.join()

    def _run(self, cable: Cable, ended: threading.Event, fast: bool) -> None:
        rig, sent, due = self.rig, b"", time.monotonic()
        for elapsed_ms in scans(self.maker.work(), fast=fast):
            if ended.is_set():
                return
            if not fast:
                due = max(due + SCAN_MS / 1000, time.monotonic() - 0.1)  # do not race after a hold-up
                time.sleep(max(0.0, due - time.monotonic()))
            elif not sent or sent.endswith(b"\n"):
                select.select([cable], [], [], SCAN_MS / 1000)
            self.before_scan(received := cable.receive())
            self.now_ms += elapsed_ms
            rig.pico.write(received)
            rig.world.sense(rig.pico.signals.inputs, elapsed_ms)
            self.flaws.spoil(rig.pico.signals.inputs)
            rig.pico.scan(elapsed_ms)
            cable.send(sent := rig.pico.read())
