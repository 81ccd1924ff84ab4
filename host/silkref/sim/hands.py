"""Simulated hands. A gesture is a generator: it changes the world, and yields how long things then stay so."""

import math
import random
from collections.abc import Iterator, Mapping
from dataclasses import replace

from silkref.sim.field import DiePose
from silkref.sim.world import WELLS, Point, World
from silkref.spinderella.web import Dot

Script = Iterator[int]
"""Milliseconds."""

SCAN_MS = 10
SETTLE_MS = 200
"""Longer than anything that the firmware counts in scans. Any longer pause is mere waiting, and may be skipped."""

_SLIDE_MM_PER_S = 220
_PLACING_ERROR_MM = 3.0
_WELL_PLAY_MM = 1.5


class Hands:
    def __init__(self, world: World, rng: random.Random) -> None:
        self._world = world
        self._rng = rng

    def put(self, brother: str, dot: Dot) -> None:
        self._world.brothers[brother] = self._near(self._world.point(dot), _PLACING_ERROR_MM)

    def slide(self, brother: str, dot: Dot) -> Script:
        yield from self.slide_to(brother, self._near(self._world.point(dot), _PLACING_ERROR_MM))

    def slide_to(self, brother: str, end: Point) -> Script:
        (x, y), (end_x, end_y) = self._world.brothers[brother], end
        scans = max(1, round(math.dist((x, y), end) / _SLIDE_MM_PER_S * 1000 / SCAN_MS))
        for scan in range(1, scans + 1):
            self._world.brothers[brother] = x + (end_x - x) * scan / scans, y + (end_y - y) * scan / scans
            yield SCAN_MS

    def carry(self, brother: str, dot: Dot) -> Script:
        """Lift him off the web, and put him down elsewhere."""
        del self._world.brothers[brother]
        yield from (100, 300)
        self.put(brother, dot)
        yield SETTLE_MS

    def lay(self, well: str, face: int) -> None:
        offset = *self._near((0.0, 0.0), _WELL_PLAY_MM), 0.0
        self._world.dice[well] = DiePose(face, self._rng.uniform(0, math.tau), offset)

    def push(self, well: str, direction: float) -> None:
        """Nudge a die against its well's wall, roughly in a direction."""
        angle = direction + self._rng.uniform(-0.3, 0.3)
        offset = _WELL_PLAY_MM * math.cos(angle), _WELL_PLAY_MM * math.sin(angle), 0.0
        self._world.dice[well] = replace(self._world.dice[well], offset=offset)

    def shake(self, faces: Mapping[str, int]) -> Script:
        """Lift the shaker, shake it, and set it down showing these faces."""
        yield from self._raise_dice(10, 30)
        self._world.dice.clear()
        yield from (100, 500)
        for well in WELLS:
            self.lay(well, faces[well])
        yield from self._raise_dice(30, 15, 6, 2, 0)
        yield from (SETTLE_MS, 100)

    def press(self, button: str) -> Script:
        self._world.buttons_down.add(button)
        yield 50
        self._world.buttons_down.discard(button)
        yield 50

    def _raise_dice(self, *heights_mm: float) -> Script:
        dice = self._world.dice
        for height in heights_mm:
            dice.update({well: replace(pose, offset=(*pose.offset[:2], height)) for well, pose in dice.items()})
            yield SCAN_MS

    def _near(self, point: Point, limit_mm: float) -> Point:
        radius, angle = limit_mm * math.sqrt(self._rng.random()), self._rng.uniform(0, math.tau)
        return point[0] + radius * math.cos(angle), point[1] + radius * math.sin(angle)
