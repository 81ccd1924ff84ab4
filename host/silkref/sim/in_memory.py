"""A board and a table with no port in between, which is quicker."""

from collections.abc import Callable

from silkref.links.frames import Message
from silkref.links.session import BoardSession
from silkref.sim.hands import SCAN_MS, SETTLE_MS, BaseHands, Script
from silkref.sim.rig import Rig, scans


class InMemory:
    def __init__(self, rig: Rig[BaseHands], handle: Callable[[Message], None], *, fast: bool) -> None:
        self.now_ms = 0
        self.garble: Callable[[bytes], bytes] = lambda data: data
        self._rig, self._handle, self._fast = rig, handle, fast
        self._session = BoardSession()

    def connect(self) -> None:
        self.run(iter([SCAN_MS]))
        self._session.greet()
        self.run(iter([SETTLE_MS]))

    def run(self, script: Script) -> None:
        rig, session = self._rig, self._session
        for elapsed_ms in scans(script, fast=self._fast, world=rig.world):
            self.now_ms += elapsed_ms
            rig.scan(elapsed_ms)
            if data := rig.pico.read():
                for message in session.receive(self.garble(data)):
                    self._handle(message)
            rig.pico.write(session.take_outgoing())
