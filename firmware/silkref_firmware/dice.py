"""A roll is every die leaving its well and coming to rest. So equal faces are a roll, and a nudge is none."""

from silkref_firmware.part import Part
from silkref_firmware.well import COCKED, DEAD, EMPTY, MOVING, Well

TYPE_CHECKING = False
if TYPE_CHECKING:
    from silkref_firmware.part import Emit, Field

_WORDS = {EMPTY: "empty", MOVING: "moving", COCKED: "cocked", DEAD: "dead"}


class Dice(Part):
    def __init__(self, wells: "list[Well]", emit: "Emit") -> None:
        self._wells = wells
        self._emit = emit
        self._left: set[str] = set()  # wells seen empty since all the dice last lay still

    def scan(self) -> bool:
        changed = False
        for well in self._wells:
            changed = well.scan() or changed
        if changed:
            self._look_for_roll()
        return changed

    def _look_for_roll(self) -> None:
        wells = [well for well in self._wells if well.status != DEAD]
        self._left.update([well.name for well in wells if well.status == EMPTY])
        if not wells or any(well.status in (EMPTY, MOVING) for well in wells):
            return
        if all(well.name in self._left for well in wells):
            cocked = [well.name for well in wells if well.status == COCKED]
            if cocked:
                self._emit("cocked", ("dice", cocked))
                return  # tapping it flat finishes the roll, as another shake does
            self._emit("roll", ("faces", [f"{well.name}:{well.status}" for well in wells]))
        self._left.clear()

    def sensors(self) -> "list[str]":
        return ["dice." + well.name for well in self._wells]

    def state(self) -> "list[Field]":
        return [("dice", [f"{well.name}:{_WORDS.get(well.status, well.status)}" for well in self._wells])]

    def dead(self) -> "list[str]":
        return ["dice." + well.name for well in self._wells if well.status == DEAD]

    def raw(self, key: str) -> "list[int] | None":
        for well in self._wells:
            if key == "dice." + well.name:
                return [] if well.status == DEAD else [well.chip.x, well.chip.y, well.chip.z]
        return None
