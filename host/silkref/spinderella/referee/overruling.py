"""Lets the players overrule a sensor, so that a lost magnet or a dead chip cannot stop a game."""

from silkref.core.inputs import FloorFields, Snapshot
from silkref.spinderella.inference.floor_evidence import FloorEvidence
from silkref.spinderella.referee.follower import Follower
from silkref.spinderella.rim.fix import Fix
from silkref.spinderella.rules.position import Position
from silkref.spinderella.sensing.observation import Sensed
from silkref.spinderella.sensing.rim import dot_under
from silkref.spinderella.sensing.stillness import Stillness
from silkref.spinderella.sensing.tracker import SOURCES, Tracker

FLOOR = frozenset({"floor"})
BROTHER_SENSORS = frozenset(SOURCES)


class Overruling:
    """The referee's part that decides which sensors are used.

    Without those that are overruled the table is a smaller kit, whose buttons do the rest. They are used again as soon
    as they agree with the game between two turns, so nobody has to switch them back on.
    """

    def __init__(self, tracker: Tracker, follower: Follower) -> None:
        self._tracker = tracker
        self._follower = follower
        self._working = tracker.sensors
        self._overruled: frozenset[str] = frozenset()
        self._floor = Stillness()  # The tracker gives no view of a floor that is not in use.

    def on_sensors_changed(self, working: frozenset[str]) -> None:
        self._working = working
        self._go_on_without(self._overruled)

    def overrule(self, sensors: frozenset[str]) -> None:
        self._floor = Stillness()
        self._follower.mender.forget_trouble()
        self._go_on_without(self._overruled | sensors)

    def reconsider(self, reading: Sensed) -> bool:
        """Use overruled sensors again if this reading of theirs agrees with the game. Return whether it does."""
        sensors = FLOOR if isinstance(reading, FloorFields) else BROTHER_SENSORS
        if not sensors <= self._overruled:
            return False
        position = self._follower.outlook.position
        if not self._agrees(reading, position) or position.roll:
            return False
        self._go_on_without(self._overruled - sensors)
        return True

    def _agrees(self, reading: Sensed, position: Position) -> bool:
        seen = self._tracker.observation
        match reading:
            case Snapshot(dots):
                return set(dots) == set(position.pair)
            case Fix(places=places):
                return {dot_under(place, position.profile.size, ()) for place in places.values()} == set(position.pair)
            case FloorFields(fields) if seen.sees_brothers and fields.keys() >= set(position.profile.track):
                self._floor.add(reading, position.peter)
                view = self._floor.view(seen.brothers)
                return view is not None and not FloorEvidence(view, None).wrong_spaces(position)
        return False

    def _go_on_without(self, overruled: frozenset[str]) -> None:
        self._overruled = overruled
        self._follower.on_sensors_changed(self._working - overruled)
