"""A sensor board's fields as text, seen from above."""

import math
from collections.abc import Collection, Mapping

from silkref.bringup.parts import COLUMNS, ROWS

_FAINTEST = {"web": 50, "floor": 12}  # counts, well above the noise
_FULL_SCALE = 1800


def heat_map(board: str, fields: Mapping[str, float], faulty: Collection[str] = ()) -> str:
    """Two characters a dot: a full stop for no field, 1 to 9 as it grows, x for a fault, and a blank if unread."""

    def glyph(sensor: str) -> str:
        if sensor in faulty or sensor not in fields:
            return "x" if sensor in faulty else " "
        if fields[sensor] < (faintest := _FAINTEST[board]):
            return "."
        return str(min(9, 1 + int(8 * math.log(fields[sensor] / faintest, _FULL_SCALE / faintest))))

    rows = [
        f"{row}  "
        + "  ".join(glyph(f"{board}.{column}{row}.1") + glyph(f"{board}.{column}{row}.2") for column in COLUMNS)
        for row in reversed(ROWS)
    ]
    return "\n".join([f"   {'   '.join(COLUMNS)}", *map(str.rstrip, rows)])
