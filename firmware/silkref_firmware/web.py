"""Turns the roof's readings into occupied dots, and those into the steps of two pieces."""

from array import array

import micropython
from micropython import const

from silkref_firmware.drivers.hall_matrix import COLUMNS, FLOATING, ROWS, HallMatrix
from silkref_firmware.part import Part

TYPE_CHECKING = False
if TYPE_CHECKING:
    from silkref_firmware.calibration import Calibration
    from silkref_firmware.part import Emit, Field

_SIZE = const(6)
_PIECES = const(2)
_DEBOUNCE_SCANS = const(2)
_MID_SCALE = const(2048)
_NOMINAL_THRESHOLDS = [200, 100]  # on and off; 200 is an 8 x 3 mm clamp at 17 mm, simulated


def _name(dot: int) -> str:
    return "abcdef"[dot % _SIZE] + str(dot // _SIZE + 1)


def _squared_gap(a: int, b: int) -> int:
    return (a % _SIZE - b % _SIZE) ** 2 + (a // _SIZE - b // _SIZE) ** 2


class Web(Part):
    def __init__(self, matrix: HallMatrix, calibration: "Calibration", emit: "Emit") -> None:
        self._matrix = matrix
        self._emit = emit
        self._zeros = [calibration.declare(f"web.zero.{row + 1}", [_MID_SCALE] * COLUMNS) for row in range(ROWS)]
        self._thresholds = calibration.declare("web.thresholds", _NOMINAL_THRESHOLDS)
        self._strength = array("h", [0] * (_SIZE * _SIZE))
        self._occupied = bytearray(_SIZE * _SIZE)
        self._streak = bytearray(_SIZE * _SIZE)
        self._homes: list[int] = []  # the dot where each piece was last seen

    def scan(self) -> bool:
        matrix = self._matrix
        matrix.scan()
        moved = self._find_dots()
        if moved:
            self._follow_pieces()
        changed = moved or matrix.health_changed
        matrix.health_changed = False
        return changed

    @micropython.native
    def _find_dots(self) -> bool:
        """A clamp's field reverses 4 to 7 mm out, so use magnitudes, and the larger of a dot's two."""
        on, off = self._thresholds
        occupied, streak, strengths = self._occupied, self._streak, self._strength
        changed = False
        dot = 0
        for row in range(ROWS):
            counts, zeros = self._matrix.counts[row], self._zeros[row]
            for column in range(0, COLUMNS, 2):
                left, right = counts[column], counts[column + 1]
                left = 0 if left == FLOATING else abs(left - zeros[column])
                right = 0 if right == FLOATING else abs(right - zeros[column + 1])
                strength = strengths[dot] = left if left > right else right
                if not (strength < off if occupied[dot] else strength >= on):
                    streak[dot] = 0
                elif streak[dot] + 1 < _DEBOUNCE_SCANS:
                    streak[dot] += 1
                else:
                    streak[dot] = 0
                    occupied[dot] ^= 1
                    changed = True
                dot += 1
        return changed

    def _follow_pieces(self) -> None:
        """A piece between two dots can trip both, so it has stepped only once it has left the old one."""
        homes, strength = self._homes, self._strength
        new = [dot for dot in range(_SIZE * _SIZE) if self._occupied[dot] and dot not in homes]
        new.sort(key=lambda dot: strength[dot])
        while new and len(homes) < _PIECES:
            homes.append(new.pop())
        while True:
            moves = [(_squared_gap(a, b), -strength[b], a, b) for a in homes if not self._occupied[a] for b in new]
            if not moves:
                return
            _, _, start, end = min(moves)
            homes[homes.index(start)] = end
            new.remove(end)
            self._emit("step", ("from", _name(start)), ("to", _name(end)))

    def sensors(self) -> "list[str]":
        return ["web"]

    def state(self) -> "list[Field]":
        return [("dots", sorted([_name(dot) for dot in self._homes if self._occupied[dot]]))]

    def dead(self) -> "list[str]":
        names, blind = [], False
        for row, counts in enumerate(self._matrix.counts):
            for column in range(COLUMNS):
                if counts[column] == FLOATING:
                    names.append(f"web.{_name(row * _SIZE + column // 2)}.{column % 2 + 1}")
                    blind = blind or counts[column ^ 1] == FLOATING
        return ["web"] + names if blind else names

    def raw(self, key: str) -> "list[int] | None":
        for row in range(ROWS):
            if key == f"web.{row + 1}":
                return list(self._matrix.counts[row])
        return None
