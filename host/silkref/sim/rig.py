"""A simulated board on a simulated table, and the clock that moves both."""

import random
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from silkref.sim.hands import SCAN_MS, Hands, Script
from silkref.sim.pico import Pico, install
from silkref.sim.world import World

_SETTLING_MS = 200  # longer than anything that the firmware counts in scans
_STRIDE_MS = 250


class Rig:
    def __init__(self, pico: Pico, world: World, hands: Hands) -> None:
        self.pico = pico
        self.world = world
        self.hands = hands

    def scan(self, elapsed_ms: int = SCAN_MS) -> None:
        self.world.sense(self.pico.signals.inputs)
        self.pico.scan(elapsed_ms)


@contextmanager
def open_rig(kit: str, seed: int, make_pico: Callable[[Path], Pico], pitch_mm: float = 39.0) -> Iterator[Rig]:
    """A board as it leaves the soldering iron: its sensors have their own errors, and it is not calibrated."""
    with tempfile.TemporaryDirectory(prefix="silkref-") as flash:
        install(Path(flash), kit, board_id=random.Random(f"id {seed}").randbytes(8).hex())
        world, pico = World(random.Random(f"sensors {seed}"), pitch_mm), make_pico(Path(flash))
        try:
            yield Rig(pico, world, Hands(world, random.Random(f"hands {seed}")))
        finally:
            pico.power_off()


def scans(script: Script, *, fast: bool) -> Iterator[int]:
    """The time that each scan follows the last by. When fast, still periods pass in strides."""
    for still_ms in script:
        passed_ms = 0
        while passed_ms < still_ms:
            stride_ms = min(_STRIDE_MS, still_ms - passed_ms) if fast and passed_ms >= _SETTLING_MS else SCAN_MS
            passed_ms += stride_ms
            yield stride_ms
