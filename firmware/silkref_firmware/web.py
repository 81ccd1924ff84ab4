"""Turns the roof's readings into occupied dots, and those into the steps of two pieces."""

from array import array

from micropython import const

from silkref_firmware.drivers.hall_matrix import COLUMNS, FLOATING, ROWS, HallMatrix
from silkref_firmware.drivers.viper import micropython, ptr8, ptr16
from silkref_firmware.part import MAX_DEAD_NAMES, Part
from silkref_protocol import STAMP, encode, restamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from silkref_firmware.calibration import Calibration
    from silkref_firmware.part import Emit, Field

_SIZE = const(6)
_PIECES = const(2)
_DEBOUNCE_SCANS = const(2)
_CALM_SCANS = const(15)  # long enough to bridge the weak field halfway to the next dot
_LOOK_SCANS = const(32)  # averaged, to feel a piece that is between the dots
_CENTRED = const(4)  # times the threshold: within about 11 mm, where a piece no longer holds any other dot
_MAX_FAINT = const(1000)  # keeps a look's sum within 16 bits
_SIGN = const(0x8000)  # of a 16-bit number. FLOATING has it
_MID_SCALE = const(2048)
_NOMINAL_THRESHOLDS = [200, 100]  # on and off; 200 is an 8 x 3 mm clamp at 17 mm, simulated


def dot_name(dot: int) -> str:
    return "abcdef"[dot % _SIZE] + str(dot // _SIZE + 1)


@micropython.viper
def write_hex(frame, at, value):  # type: (bytearray, int, int) -> None
    """Three digits, or the nearest that three can hold. restamp() then seals the frame."""
    text, digits = ptr8(frame), ptr8(b"0123456789ABCDEF")
    number = 0 if int(value) < 0 else 0xFFF if int(value) > 0xFFF else int(value)
    for place in range(3):
        text[int(at) + 2 - place] = digits[number >> 4 * place & 15]


def _distance(a: int, b: int) -> int:
    return max(abs(a % _SIZE - b % _SIZE), abs(a // _SIZE - b // _SIZE))


def _gap(a: int, b: int) -> int:
    return (a % _SIZE - b % _SIZE) ** 2 + (a // _SIZE - b // _SIZE) ** 2


class Web(Part):
    def __init__(self, matrix: HallMatrix, calibration: "Calibration", emit: "Emit", boot: str) -> None:
        self._matrix = matrix
        self._emit = emit
        self._zeros = [calibration.declare(f"web.zero.{row + 1}", [_MID_SCALE] * COLUMNS) for row in range(ROWS)]
        self._thresholds = calibration.declare("web.thresholds", _NOMINAL_THRESHOLDS)
        self._strength = array("h", [0] * (_SIZE * _SIZE))
        self._occupied = bytearray(_SIZE * _SIZE)
        self._streak = bytearray(_SIZE * _SIZE)
        self._faint = array("h", self._strength)  # summed over the scans of one look
        self._looked = 0
        self._frame = encode("faint", ("boot", boot), ("dots", "000" * _SIZE * _SIZE), STAMP)
        self._first_dot = len("$faint boot= dots=") + len(boot)
        self._felt = array("h", [0] * _PIECES)  # each one's strength in the last scan
        self._restless = bytearray(_PIECES)  # scans until it counts as still
        self._homes: list[int] = []  # the dot where each piece was last seen
        self._vacated: list[int] = []  # the homes that are empty now, the latest first
        self._shared: list[int] = []  # neighbouring dots that one piece between them may be tripping

    def scan(self) -> bool:
        matrix = self._matrix
        matrix.scan()
        moved = self._find_dots()
        for dot in self._shared:
            moved = moved or self._is_centred(dot)
        if moved:
            self._follow_pieces()
        changed = self._feel_pieces() or moved or matrix.health_changed
        matrix.health_changed = False
        self._look_between()
        return changed

    @micropython.viper
    def _look_between(self):  # type: () -> None
        strengths, faint = ptr16(self._strength), ptr16(self._faint)
        centred, looked = _CENTRED * int(self._thresholds[0]), int(self._looked)
        is_adrift = False
        for home in self._homes:
            is_adrift = is_adrift or strengths[int(home)] < centred
        if not is_adrift:
            self._looked = 0
        elif looked < _LOOK_SCANS:
            for dot in range(_SIZE * _SIZE):
                strength = strengths[dot] if strengths[dot] < _MAX_FAINT else _MAX_FAINT
                faint[dot] = faint[dot] + strength if looked else strength
            self._looked = looked + 1

    def reading(self, now_ms: int) -> "bytearray | None":
        if self._looked < _LOOK_SCANS:
            return None
        self._looked, unit = 0, _LOOK_SCANS * max(self._thresholds[0], 1)
        for dot in range(_SIZE * _SIZE):
            write_hex(self._frame, self._first_dot + 3 * dot, 100 * self._faint[dot] // unit)
        restamp(self._frame, now_ms)
        return self._frame

    @micropython.viper
    def _find_dots(self) -> bool:
        """A clamp's field reverses 4 to 7 mm out, so use magnitudes, and the larger of a dot's two."""
        on, off = int(self._thresholds[0]), int(self._thresholds[1])
        occupied, streak, strengths = ptr8(self._occupied), ptr8(self._streak), ptr16(self._strength)
        rows, zero_rows = self._matrix.counts, self._zeros
        changed = False
        dot = 0
        for row in range(_SIZE):
            counts, zeros = ptr16(rows[row]), ptr16(zero_rows[row])
            for column in range(0, 2 * _SIZE, 2):
                left, right = counts[column], counts[column + 1]
                left = 0 if left & _SIGN else left - zeros[column]
                right = 0 if right & _SIGN else right - zeros[column + 1]
                left = (0 - left if left & _SIGN else left) & 0xFFFF
                right = (0 - right if right & _SIGN else right) & 0xFFFF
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

    @micropython.viper
    def _feel_pieces(self) -> bool:
        """Whether a piece has begun or ceased to move on its dot. Else one could take the other's dot unnoticed."""
        strengths, felt, restless = ptr16(self._strength), ptr16(self._felt), ptr8(self._restless)
        jolt = 2 * int(self._thresholds[0])
        changed = False
        piece = 0
        for home in self._homes:
            strength, was_moving = strengths[int(home)], restless[piece] > 0
            if strength - felt[piece] > jolt or felt[piece] - strength > jolt:
                restless[piece] = _CALM_SCANS
            elif was_moving:
                restless[piece] -= 1
            felt[piece] = strength
            changed = changed or (restless[piece] == 0 if was_moving else restless[piece] > 0)
            piece += 1  # noqa: SIM113, as enumerate() allocates
        return changed

    def _follow_pieces(self) -> None:
        """A piece between two dots can trip both, so it has stepped only once it has left the old one."""
        homes, strength, occupied = self._homes, self._strength, self._occupied
        new = [dot for dot in range(_SIZE * _SIZE) if occupied[dot] and dot not in homes]
        self._shared = []
        for home in homes:
            for dot in new:
                if occupied[home] and _distance(home, dot) == 1 and not any(map(self._is_centred, (home, dot))):
                    self._shared += [home, dot]
        new = [dot for dot in new if dot not in self._shared]
        new.sort(key=lambda dot: strength[dot])
        while new and len(homes) < _PIECES:
            homes.append(new.pop())
        self._vacated = [home for home in homes if not occupied[home] and home not in self._vacated] + [
            home for home in self._vacated if not occupied[home]
        ]
        while new and self._vacated:  # a dot goes to the nearest piece, and of two to the last to set out
            _, _, _, start, end = min(
                [(_gap(a, b), age, -strength[b], a, b) for age, a in enumerate(self._vacated) for b in new]
            )
            homes[homes.index(start)] = end
            self._vacated.remove(start)
            new.remove(end)
            self._emit("step", ("from", dot_name(start)), ("to", dot_name(end)))

    def _is_centred(self, dot: int) -> bool:
        return self._strength[dot] >= _CENTRED * self._thresholds[0]

    def sensors(self) -> "list[str]":
        return ["web"]

    def state(self) -> "list[Field]":
        dots = sorted([dot_name(dot) for dot in self._homes if self._occupied[dot]])
        return [
            ("dots", dots),
            ("moving", [dot_name(dot) for piece, dot in enumerate(self._homes) if self._restless[piece]]),
        ]

    def dead(self) -> "list[str]":
        names: list[str] = []
        blind = False
        for row, counts in enumerate(self._matrix.counts):
            if min(counts) != FLOATING:  # the usual case, and far quicker to tell
                continue
            for column in range(COLUMNS):
                if counts[column] == FLOATING:
                    if len(names) < MAX_DEAD_NAMES:
                        names.append(f"web.{dot_name(row * _SIZE + column // 2)}.{column % 2 + 1}")
                    blind = blind or counts[column ^ 1] == FLOATING
        return ["web"] + names if blind else names

    def raw(self, key: str) -> "list[int] | None":
        for row in range(ROWS):
            if key == f"web.{row + 1}":
                return list(self._matrix.counts[row])
        return None
