"""Keeps the history in step with what the sensors show, and objects when it cannot."""

import logging
from dataclasses import replace
from typing import NamedTuple

from silkref.spinderella.events import Events
from silkref.spinderella.events.news import AllCorrect
from silkref.spinderella.events.objections import Mishap
from silkref.spinderella.events.repairs import RebuildPile, Repair
from silkref.spinderella.inference import between_turns, repairs
from silkref.spinderella.inference.diagnosis import (
    Trouble,
    bumped_table,
    diagnose,
    hiding_places,
    missing_brothers,
    unconfirmed_spaces,
    unfelt_arrival,
)
from silkref.spinderella.inference.floor_evidence import FloorEvidence
from silkref.spinderella.inference.hypotheses import Doubt, Hypotheses
from silkref.spinderella.inference.hypothesis import Hypothesis, is_astray
from silkref.spinderella.referee.distance_watch import DistanceWatch
from silkref.spinderella.referee.history import History
from silkref.spinderella.referee.mode import Mode, StateMachine, Trigger
from silkref.spinderella.rules.actions import Action, Arrange, Miss, Roll, Swap
from silkref.spinderella.rules.fouls import Accident, Foul
from silkref.spinderella.rules.implied import Outlook, outlook
from silkref.spinderella.rules.legality import is_owed, refusal
from silkref.spinderella.sensing.observation import FloorView, Observation, Rest, Sensed, Trail
from silkref.spinderella.sensing.tracker import Tracker

_LOGGED_HYPOTHESES = 3
_log = logging.getLogger(__name__)


class _Judged(NamedTuple):
    """The table as it was last judged."""

    scene: tuple[int, int]
    rest: Rest | None  # If this is given, the judgement waits for the hands to rest longer.


class Follower:
    """The referee's part that puts each observation to inference, and acts on the result.

    It serves the three modes in which pieces are judged: following, catching up and restoring.
    """

    def __init__(self, history: History, tracker: Tracker, machine: StateMachine, *, is_hosted: bool = False) -> None:
        self._history = history
        self._tracker = tracker
        self._machine = machine
        self._is_hosted = is_hosted  # Only people are asked to look at the table for the referee.
        self._hypotheses = Hypotheses.certain(history.actions, history.position)
        self._announced = self._hypotheses.best
        self._judged: _Judged | None = None
        self._trouble: Trouble | None = None
        self._movements_when_told = 0
        self._movements_when_checked = 0  # The floor was last compared with a position that is being restored.
        self._brushed: list[int] = []
        self._unsure_spaces: list[int] = []
        self._last_rest: tuple[tuple[Action, ...], FloorView] | None = None  # The game and the floor as they were then.
        self._distance_watch = DistanceWatch(tracker.observation.brothers)

    @property
    def trouble(self) -> Trouble | None:
        """What the players have been told is wrong."""
        return self._trouble

    @property
    def outlook(self) -> Outlook:
        return outlook(self._history.position, sees_floor=self._seen.sees_floor)

    @property
    def has_a_brother_astray(self) -> bool:
        return is_astray(self._history.position, self._seen)

    @property
    def doubt(self) -> Doubt | None:
        return self._hypotheses.doubt()

    @property
    def repair(self) -> Repair | None:
        """The next thing to put right. The track comes first, so that Spinderella comes down on nothing loose."""
        if not self._trouble:
            return None
        return self._trouble.repair or repairs.for_the_brothers(
            self._history.position, self._seen, self._announced.trail
        )

    @property
    def awaits_a_faint_repair(self) -> bool:
        return self._is_hosted and bool(self._trouble and self._trouble.is_faint and self._trouble.repair)

    @property
    def hiding_places(self) -> list[int]:
        """The spaces on which a wrong ant move may have gone unfelt."""
        evidence = self._hypotheses.evidence
        return hiding_places(self._announced, evidence) if evidence and self._is_hosted else []

    @property
    def has_something_to_judge(self) -> bool:
        judged = self._judged
        seen = self._seen
        return judged is None or seen.scene != judged.scene or judged.rest not in (None, seen.rest)

    @property
    def awaits_only_the_floor(self) -> bool:
        """Whether all that is known of a restoring is done, and the floor has yet to settle and confirm it."""
        is_unsettled = self._seen.sees_floor and not self._seen.floor
        return self._machine.underlying is Mode.RESTORING and is_unsettled and not self._has_more_to_restore()

    # What the sensors show

    def see(self, reading: Sensed) -> Events:
        """Track a reading. Only a distance warning cannot wait for `judge`."""
        was_stale = self._seen.brothers.is_stale
        slides = self._tracker.see(reading, one_at_a_time=self._machine.mode is Mode.GUIDING)
        if slides:
            self._announced = self._announced._replace(trail=(*self._announced.trail, *slides))
        if was_stale and not self._seen.brothers.is_stale:
            self._judged = None
        warning = self._distance_watch.check(self._history.position, self._seen.brothers)
        if not warning:
            return []
        self._trouble = self._trouble or Trouble()
        return [warning]

    def judge(self, *, moved_on: bool = False) -> Events:
        """If the table has changed, add what has happened to the history, or object to it.

        The players have `moved_on` once they have rolled again, and then nothing is waited for.
        """
        seen = self._seen
        if not seen.sees_brothers or not (self.has_something_to_judge or moved_on):
            return []
        self._judged = _Judged(seen.scene, seen.rest)
        if self._machine.underlying is Mode.RESTORING:
            return self._check_restoring()
        if seen.brothers.missing and (seen.sees_floor or not moved_on):
            return self._object_to(missing_brothers(seen.brothers))
        is_trouble_named = self._trouble and self._trouble.objection
        if seen.sees_floor and not (is_trouble_named or moved_on):
            if not self._trouble and between_turns.may_come_back(self._announced, seen):
                return []
            if self._is_hosted and between_turns.is_bumped(self._announced, seen.brothers):
                return self._object_to(bumped_table())
        if seen.sees_floor and not seen.floor:
            return self._judge_without_the_floor()

        self._weigh()
        found = diagnose(self._hypotheses, self._hypotheses.best, self._announced, seen, moved_on=False)
        if self._machine.underlying is Mode.CATCHING_UP:
            if found:
                self.begin_restoring()
                return self._check_restoring()
            if not seen.brothers.is_stale:
                self._machine.fire(Trigger.CAUGHT_UP)
        events: Events = []
        if not (found and (found.repair or found.swept)):
            events += self._announce(self._hypotheses.safe_to_announce(seen, self._announced, moved_on=moved_on))
        if not found and self._announced.actions == self._hypotheses.best.actions:
            self._judged = _Judged(seen.scene, None)
        return events + self._object_to(found, at_once=moved_on and self.has_a_brother_astray)

    def has_she_dropped(self) -> bool:
        """Whether the floor's last two rests show a fall that is too faint for `judge`, which would miss its repair."""
        seen = self._seen
        is_all_well = self._machine.mode is Mode.FOLLOWING and not self._trouble
        if not (self._is_hosted and is_all_well and seen.floor) or seen.rest is Rest.MOVING:
            return False
        announced = self._announced
        last, self._last_rest = self._last_rest, (announced.actions, seen.floor)
        if not last or last[0] != announced.actions or not between_turns.has_dropped(announced, last[1], seen.floor):
            return False
        return not FloorEvidence(seen.floor, None).shows_her_fallen(announced.position)

    def find_excuses_for_a_roll(self) -> list[Hypothesis]:
        """Return the whole legal turns that the floor could have missed a part of. Only people are asked about them."""
        if not (self._is_hosted and self._seen.sees_floor):
            return []
        self._weigh()
        return self._hypotheses.excuses_for_a_roll()

    def take_brushed_spaces(self) -> list[int]:
        """Return, once, the spaces from which Spinderella may have taken an ant that no sensor misses."""
        brushed, self._brushed = self._brushed, []
        return brushed

    def take_unsure_spaces(self) -> list[int]:
        """Return, once, the spaces that the players have to confirm before a repair is over."""
        unsure, self._unsure_spaces = self._unsure_spaces, []
        return unsure

    def judge_afresh(self) -> Events:
        self._judged = None
        return self.judge()

    def close_turn(self, roll: Roll, *, gentle: bool) -> Events:
        """Accept the turn that the floor shows, and then the roll, unless something is wrong or left to do."""
        self._weigh()
        ranked = self._hypotheses.ranked_as_over()
        best = ranked[0]
        found = diagnose(self._hypotheses, best, self._announced, self._seen, moved_on=True)
        if found and (found.if_let_stand or not gentle):
            if self._trouble and self._trouble.objection != found.objection:
                self._trouble = None  # The roll has shown it to be something else, so it is named again.
            return self._object_to(found, at_once=True)
        if self._is_hosted and not gentle and self._has_nothing_moved_since_the_repair():
            return []  # A roll does not make a repair.
        brothers = self._seen.brothers
        finished = [each for each in ranked if is_owed(each.position, Roll) and not brothers.displaced(each.position)]
        if not finished or best is not finished[0] or refusal(best.position, roll):
            return self._announce(best)
        self._hypotheses = self._hypotheses.rolled(finished, roll)
        self._tracker.keep_only_slides(())
        self._tracker.begin_turn()
        self._trouble = None
        return self._announce(self._hypotheses.best, unsure=self._hypotheses.is_unsure)

    def on_sensors_changed(self, sensors: frozenset[str]) -> None:
        self._tracker.on_sensors_changed(sensors)
        self._machine.fire(Trigger.GAP_IN_SENSING if self._seen.sees_brothers else Trigger.BROTHERS_UNSEEN)
        if self._trouble:
            self.begin_restoring()
        else:
            self.go_on_from_history()

    # What the players have said

    def settle_doubt(self, answer: int) -> Events:
        """Take one of the piles that `doubt` offers, counting from 0."""
        doubt = self.doubt
        assert doubt
        self._hypotheses = self._hypotheses.answered(doubt.place, doubt.piles[answer])
        self._weigh()
        self._judged = None
        return self._announce(self._hypotheses.safe_to_announce(self._seen, self._announced, moved_on=False))

    def adopt(self, actions: tuple[Action, ...]) -> Events:
        """Make these actions the game, as the players have shown that the referee's own was wrong."""
        events = self._history.follow(actions, self.outlook)
        self._start_over(())
        self._hypotheses = self._hypotheses.seen_afresh(self._seen.floor)
        return events

    def go_on_from_history(self) -> None:
        """Take the history for the truth. Slides that it has not accounted for are still to be judged."""
        self._start_over(self._announced.trail)

    def reopen_turn(self) -> None:
        """Take the history's corrected roll for the truth, and judge every slide since the roll again."""
        history = self._history
        hypotheses = self._hypotheses.corrected(history.start, history.actions, history.position)
        self._start_over(self._seen.brothers.trail, hypotheses)

    def begin_restoring(self) -> None:
        """Take the history for the truth, and have the pieces follow it before anything counts as a move."""
        if self._seen.sees_brothers:
            self._machine.fire(Trigger.GAME_LEFT_THE_TABLE)
        self._start_over(())

    def rename_brothers_after(self, action: Action) -> None:
        """If an action only exchanges the brothers, give each the other's name, so that nobody has to move."""
        position = self._history.position
        are_exchanged = self._seen.brothers.pair == (position.parker, position.peter)
        if isinstance(action, Swap) or (isinstance(action, Arrange) and are_exchanged):
            self._tracker.swap_brothers()

    def forget_trouble(self) -> None:
        self._trouble = None

    @property
    def _seen(self) -> Observation:
        return self._tracker.observation

    def _start_over(self, open_slides: Trail, hypotheses: Hypotheses | None = None) -> None:
        history = self._history
        if not self._seen.sees_brothers:
            self._tracker.start_from(history.position)
        if self._machine.underlying is Mode.RESTORING or not self._seen.brothers.displaced(history.position):
            open_slides = ()
        self._tracker.keep_only_slides(open_slides)
        self._hypotheses = hypotheses or self._hypotheses.told(history.actions, history.position)
        self._announced = self._hypotheses.best._replace(trail=open_slides)
        self._trouble = None
        self._judged = None

    def _weigh(self) -> None:
        seen = self._seen
        detour = between_turns.detour(self._announced, seen.brothers) if seen.sees_floor else ()
        self._hypotheses = self._hypotheses.weighed(seen, self._announced.actions, detour)
        if _log.isEnabledFor(logging.DEBUG):
            for rank, hypothesis in enumerate(self._hypotheses.ranked[:_LOGGED_HYPOTHESES], 1):
                turn = ", ".join(map(str, reversed(hypothesis.this_turn()))) or "nothing"
                text = "Hypothesis %d costs %.1f: %s since the roll, with leftover slides: %d."
                _log.debug(text, rank, hypothesis.cost, turn, len(hypothesis.trail))

    def _announce(self, hypothesis: Hypothesis, *, unsure: bool = False) -> Events:
        """Make the history this hypothesis."""
        events: Events = []
        if hypothesis.actions != self._announced.actions:
            events = self._history.follow(hypothesis.actions, self.outlook, unsure=unsure)
        brothers = self._seen.brothers
        is_settled = self._trouble or hypothesis.actions == self._hypotheses.best.actions
        if hypothesis.trail and is_settled and not brothers.displaced(hypothesis.position):
            # The slides that are left over were a detour, which has come back.
            if not self._trouble:
                self._brushed = between_turns.brushed_spaces(hypothesis, brothers)
            self._tracker.keep_only_slides(slide for slide in brothers.trail if slide not in hypothesis.trail)
            hypothesis = hypothesis._replace(trail=())
        self._announced = hypothesis
        return events

    def _judge_without_the_floor(self) -> Events:
        """Accept a brother's return or a legal step, neither of which need wait for the floor to settle."""
        hypothesis = self._announced
        known_trouble = self._trouble
        if known_trouble and not known_trouble.repair and not self._seen.brothers.displaced(hypothesis.position):
            return self._announce(hypothesis) + self._object_to(None)
        if hypothesis.trail and self.outlook.assumed:  # The players have been told to go on after a likely miss.
            hypothesis = hypothesis.then(Miss(), hypothesis.trail)
        if len(hypothesis.trail) != 1 or refusal(hypothesis.position, hypothesis.trail[0].step):
            return []
        _log.debug("The slide is the legal step %s, which need not wait for the floor.", hypothesis.trail[0].step)
        return self._announce(hypothesis.then(hypothesis.trail[0].step, ()))

    def _object_to(self, found: Trouble | None, *, at_once: bool = False) -> Events:
        """Name trouble once, when the hands have rested. After that only its repair moves on, until all is correct."""
        known_trouble = self._trouble
        seen = self._seen
        if not at_once and (seen.brothers.are_confused or self._has_nothing_moved_since_the_repair()):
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
        events = self._announce(found.last_good) if found.last_good else []
        trouble = known_trouble.renewed_as(found) if known_trouble else found
        if found.swept:
            self._restore_everything(found)
        elif self._is_hosted and trouble.goes_in_a_circle:
            self._restore_everything(Trouble(trouble.objection, swept=True, doubts_piles=True))
            return [*events, Mishap(code=Accident.MISMATCH)]
        else:
            self._trouble = trouble
        was_warned = known_trouble and self._seen.brothers.distance > self._announced.position.profile.max_distance
        if already_named or (was_warned and found.objection.code is Foul.WEB_DISTANCE):
            return events
        return [*events, replace(found.objection, repair=self.repair)]

    def _end_trouble(self, trouble: Trouble) -> Events:
        """Say that all is correct, unless the players have first to confirm what the floor cannot tell."""
        if self.has_a_brother_astray and self._movements_when_told == self._seen.movements:
            return []  # Another reading of the turn fits better while no roll is being judged, but it was not said.
        self._trouble = None
        evidence = self._hypotheses.evidence
        if not (trouble.repair and evidence and self._is_hosted and self._machine.mode is Mode.FOLLOWING):
            return [AllCorrect()]
        arrival = unfelt_arrival(self._hypotheses, self._announced, trouble.repair)
        self._unsure_spaces = unconfirmed_spaces(arrival or self._announced, evidence, trouble)
        if arrival:
            return self.adopt(arrival.actions)
        return [] if self._unsure_spaces else [AllCorrect()]

    def _has_nothing_moved_since_the_repair(self) -> bool:
        """Whether the track is as it was when objected to. It can seem to fit better while no roll is being judged."""
        has_a_repair = bool(self._trouble and self._trouble.repair)
        is_restoring = self._machine.underlying is Mode.RESTORING
        return has_a_repair and not is_restoring and self._movements_when_told == self._seen.movements

    def _restore_everything(self, found: Trouble) -> None:
        if len(self._seen.brothers.missing) > 1:  # Each is then told his own dot, whatever he was dragged over.
            self._tracker.assume_dots_of(self._history.position)
        self.begin_restoring()
        self._trouble = found
        self._check_restoring()

    def _check_restoring(self) -> Events:
        """Find the next thing to put back, or end the restoring if the table matches the history."""
        self._tracker.keep_only_slides(())
        self._announced = self._announced._replace(trail=())
        seen = self._seen
        known_trouble = self._trouble
        trouble = known_trouble or Trouble()
        if seen.floor:
            trouble = self._with_the_next_repair(trouble, FloorEvidence(seen.floor, None))
        if trouble.repair or seen.brothers.missing or self.has_a_brother_astray:
            self._trouble = trouble
            return []
        if seen.sees_floor and not seen.floor:
            return []
        self._hypotheses = self._hypotheses.seen_afresh(seen.floor)
        self._machine.fire(Trigger.TABLE_MATCHES)
        if seen.brothers.is_stale:
            self._machine.fire(Trigger.GAP_IN_SENSING)
        return self._object_to(None)

    def _with_the_next_repair(self, trouble: Trouble, evidence: FloorEvidence) -> Trouble:
        """After a sweep, the floor may not tell a pile from a bare space. A hand that has been there is proof enough.

        The bark can cancel out the ants under it or beside it, and Spinderella can hide a pile.
        """
        position = self._history.position
        seen = self._seen
        if isinstance(trouble.repair, RebuildPile) and self._movements_when_checked != seen.movements:
            trouble = trouble._replace(rebuilt=trouble.rebuilt | {trouble.repair.pile.space})
        self._movements_when_checked = seen.movements
        piles = [space for space in position.profile.spaces if position.stacks[space]]
        doubted = {position.bark, *piles} - trouble.rebuilt if trouble.doubts_piles else set()
        return trouble._replace(repair=repairs.on_the_floor(position, evidence, doubted))

    def _has_more_to_restore(self) -> bool:
        return bool(
            (self._trouble and self._trouble.repair) or self._seen.brothers.missing or self.has_a_brother_astray
        )
