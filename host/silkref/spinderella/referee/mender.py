"""Names what is wrong on the table, and leads the players through its repair."""

import logging
from collections.abc import Mapping
from dataclasses import replace

from silkref.spinderella import tuning
from silkref.spinderella.events import Events
from silkref.spinderella.events.news import AllCorrect
from silkref.spinderella.events.objections import Mishap
from silkref.spinderella.events.repairs import RebuildPile, Repair
from silkref.spinderella.inference import repairs
from silkref.spinderella.inference.floor_evidence import FloorEvidence
from silkref.spinderella.inference.trouble import Suspect, Trouble, unconfirmed_spaces
from silkref.spinderella.referee.interpretation import Interpretation
from silkref.spinderella.referee.mode import Mode, StateMachine, Trigger
from silkref.spinderella.rules.arrangement import Pile, has_piles
from silkref.spinderella.rules.fouls import Accident, Foul
from silkref.spinderella.rules.position import Position
from silkref.spinderella.sensing.observation import Observation, Rest
from silkref.spinderella.sensing.tracker import Tracker

_log = logging.getLogger(__name__)


class Mender:
    """Knows the trouble from when it is found until all is correct. The follower owns it."""

    def __init__(
        self, interpretation: Interpretation, tracker: Tracker, machine: StateMachine, *, is_hosted: bool
    ) -> None:
        self._interpretation = interpretation
        self._tracker = tracker
        self._machine = machine
        self._is_hosted = is_hosted  # Only people are asked to look at the table for the referee.
        self._trouble: Trouble | None = None
        self._movements_when_told = 0
        self._movements_when_checked = 0  # The floor was last compared with a position that is being restored.
        self._unsure_spaces: list[int] = []

    @property
    def trouble(self) -> Trouble | None:
        """What the players have been told is wrong."""
        return self._trouble

    @property
    def repair(self) -> Repair | None:
        """The next thing to put right. The track comes first, so that Spinderella comes down on nothing loose."""
        if not self._trouble:
            return None
        open_slides = self._interpretation.announced.trail
        return self._trouble.repair or repairs.for_the_brothers(self._position, self._seen, open_slides)

    @property
    def awaits_a_faint_repair(self) -> bool:
        return self._is_hosted and bool(self._trouble and self._trouble.is_faint and self._trouble.repair)

    @property
    def awaits_only_the_floor(self) -> bool:
        """Whether all that is known of a restoring is done, and the floor has yet to settle and confirm it."""
        is_unsettled = self._seen.sees_floor and not self._seen.floor
        is_restoring = self._machine.underlying is Mode.RESTORING
        return is_restoring and is_unsettled and not self._has_more_to_restore(self._trouble or Trouble())

    @property
    def awaits_a_hand(self) -> bool:
        """Whether people have been asked for a repair on the track, and have not moved anything since."""
        return self._is_hosted and self._has_nothing_moved_since_the_repair

    @property
    def expected_piles(self) -> Mapping[int, Pile] | None:
        """The piles of the repair that people were asked for, if they have moved something since."""
        if self._is_hosted and self._trouble and not self._has_nothing_moved:
            return self._trouble.expected_piles
        return None

    @property
    def unconfirmed_spaces(self) -> list[int]:
        """The spaces on which the floor could not tell whether the trouble is over, once its repair has been made."""
        evidence = self._interpretation.hypotheses.evidence
        if not (self._trouble and evidence):
            return []
        return unconfirmed_spaces(self._interpretation.announced, evidence, self._trouble)

    def note_warning(self) -> None:
        self._trouble = self._trouble or Trouble()

    def forget_trouble(self) -> None:
        self._trouble = None

    def take_unsure_spaces(self) -> list[int]:
        """Return, once, the spaces that the players have to confirm before a repair is over."""
        unsure, self._unsure_spaces = self._unsure_spaces, []
        return unsure

    def object_to(self, found: Trouble | None, *, at_once: bool = False) -> Events:
        """Name trouble once, when the hands have rested. After that only its repair moves on, until all is correct."""
        known_trouble = self._trouble
        seen = self._seen
        if not at_once and (seen.brothers.are_confused or self._has_nothing_moved_since_the_repair):
            return []
        if not found:
            return self._end_trouble(known_trouble) if known_trouble else []
        assert found.objection
        already_named = known_trouble.objection if known_trouble else None
        wait = Rest.STOPPED if already_named else found.wait
        if not at_once and seen.rest < wait:
            _log.debug("Suspecting %s, but saying nothing until the hands have rested.", found.objection.code)
            return []

        _log.debug("No legal play explains the table as well as %s does.", found.objection.code)
        self._movements_when_told = seen.movements
        events: Events = []
        if found.last_good:
            events = self._interpretation.announce(found.last_good, is_troubled=bool(known_trouble))
        trouble = known_trouble.renewed_as(found) if known_trouble else found
        if found.swept:
            self._restore_everything(found)
        elif self._is_hosted and trouble.goes_in_a_circle:
            self._restore_everything(Trouble(trouble.objection, swept=True, doubts_piles=True))
            return [*events, Mishap(code=Accident.MISMATCH)]
        else:
            self._trouble = trouble
        was_warned = known_trouble and self._seen.brothers.distance > self._position.profile.max_distance
        if already_named or (was_warned and found.objection.code is Foul.WEB_DISTANCE):
            return events
        return [*events, replace(found.objection, repair=self.repair)]

    def begin_restoring(self, *, keeps_rivals: bool = False) -> None:
        """Take the history for the truth, and have the pieces follow it before anything counts as a move."""
        if self._seen.sees_brothers:
            self._machine.fire(Trigger.GAME_LEFT_THE_TABLE)
        if keeps_rivals:
            self._interpretation.interrupt()
        else:
            self._interpretation.start_over(())
        self._trouble = None

    def check_restoring(self) -> Events:
        """Find the next thing to put back, or end the restoring if the table matches the history."""
        self._interpretation.forget_slides()
        seen = self._seen
        trouble = self._trouble or Trouble()
        if seen.floor:
            trouble = self._with_the_next_repair(trouble, FloorEvidence(seen.floor, None))
        if self._has_more_to_restore(trouble):
            self._trouble = trouble
            return []
        if seen.sees_floor and not seen.floor:
            return []
        self._interpretation.settle(trouble.rebuilt)
        self._interpretation.see_the_floor_afresh()
        self._machine.fire(Trigger.TABLE_MATCHES)
        if seen.brothers.is_stale:
            self._machine.fire(Trigger.GAP_IN_SENSING)
        return self.object_to(None)

    @property
    def _seen(self) -> Observation:
        return self._tracker.observation

    @property
    def _position(self) -> Position:
        return self._interpretation.announced.position

    @property
    def _has_nothing_moved(self) -> bool:
        return self._movements_when_told == self._seen.movements

    @property
    def _has_nothing_moved_since_the_repair(self) -> bool:
        """Whether the track is as it was when objected to. It can seem to fit better while no roll is being judged."""
        has_a_repair = bool(self._trouble and self._trouble.repair)
        is_restoring = self._machine.underlying is Mode.RESTORING
        return has_a_repair and not is_restoring and self._has_nothing_moved

    def _end_trouble(self, trouble: Trouble) -> Events:
        """Say that all is correct, unless the players have first to confirm what the floor cannot tell."""
        interpretation = self._interpretation
        if interpretation.has_a_brother_astray and self._has_nothing_moved:
            return []  # Another reading of the turn fits better while no roll is being judged, but it was not said.
        self._trouble = None
        hypotheses = interpretation.hypotheses
        repair = trouble.repair
        if not (repair and hypotheses.evidence and self._is_hosted and self._machine.mode is Mode.FOLLOWING):
            return [AllCorrect()]
        events: Events = []
        best = hypotheses.best
        expected = trouble.expected_piles
        if expected and has_piles(best.position, expected):
            if not has_piles(self._position, expected):
                events = interpretation.announce(best, is_troubled=True)
            # Had no repair been expected, the floor would have been read as one of these.
            overruled = [each for each in hypotheses.ranked if each.cost < best.cost + tuning.IGNORING_A_REPAIR_COST]
            suspected = (Suspect(each.position, expected) for each in overruled)
            trouble = trouble._replace(suspected=(*trouble.suspected, *suspected))
        spaces = unconfirmed_spaces(interpretation.announced, hypotheses.evidence, trouble)
        if not spaces:
            return [*events, AllCorrect()]
        # The players may be about to press Yes for the repair, which must not be taken for another pile.
        first = repairs.spaces_settled_by([repair], best.position.profile) if trouble.is_faint else set()
        self._unsure_spaces = list(dict.fromkeys([*first, *spaces]))
        return events

    def _restore_everything(self, found: Trouble) -> None:
        if len(self._seen.brothers.missing) > 1:  # Each is then told his own dot, whatever he was dragged over.
            self._tracker.assume_dots_of(self._position)
        self.begin_restoring(keeps_rivals=True)
        self._trouble = found
        self.check_restoring()

    def _with_the_next_repair(self, trouble: Trouble, evidence: FloorEvidence) -> Trouble:
        """After a sweep, the floor may not tell a pile from a bare space. A hand that has been there is proof enough.

        The bark can cancel out the ants under it or beside it, and Spinderella can hide a pile.
        """
        position = self._position
        seen = self._seen
        if isinstance(trouble.repair, RebuildPile) and self._movements_when_checked != seen.movements:
            rebuilt = repairs.spaces_settled_by([trouble.repair], position.profile)
            trouble = trouble._replace(rebuilt=trouble.rebuilt | rebuilt)
        self._movements_when_checked = seen.movements
        piles = [space for space in position.profile.spaces if position.stacks[space]]
        doubted = {position.bark, *piles} - trouble.rebuilt if trouble.doubts_piles else set()
        return trouble._replace(repair=repairs.on_the_floor(position, evidence, doubted))

    def _has_more_to_restore(self, trouble: Trouble) -> bool:
        return bool(trouble.repair or self._seen.brothers.missing or self._interpretation.has_a_brother_astray)
