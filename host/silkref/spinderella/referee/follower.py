"""Keeps the history in step with what the sensors show, and objects when it cannot."""

import logging
from collections.abc import Collection
from typing import NamedTuple

from silkref.spinderella.events import Events
from silkref.spinderella.inference import between_turns
from silkref.spinderella.inference.diagnosis import bumped_table, missing_brothers
from silkref.spinderella.inference.floor_diagnosis import hiding_places
from silkref.spinderella.inference.floor_evidence import FloorEvidence
from silkref.spinderella.inference.hypotheses import Doubt, Hypotheses
from silkref.spinderella.inference.hypothesis import Hypothesis
from silkref.spinderella.inference.suspicion import Suspicion
from silkref.spinderella.inference.trouble import Trouble
from silkref.spinderella.referee.distance_watch import DistanceWatch
from silkref.spinderella.referee.history import History
from silkref.spinderella.referee.interpretation import Interpretation
from silkref.spinderella.referee.mender import Mender
from silkref.spinderella.referee.mode import Mode, StateMachine, Trigger
from silkref.spinderella.referee.suspicions import Suspicions
from silkref.spinderella.rules.actions import Action, Arrange, Miss, Roll, Swap
from silkref.spinderella.rules.implied import Outlook
from silkref.spinderella.rules.legality import is_owed, refusal
from silkref.spinderella.sensing.observation import FloorView, Observation, Rest, Sensed, Trail
from silkref.spinderella.sensing.tracker import Tracker

_log = logging.getLogger(__name__)


class _Judged(NamedTuple):
    """The table as it was last judged."""

    scene: tuple[int, int]
    rest: Rest | None  # If this is given, the judgement waits for the hands to rest longer.


class Follower:
    """The referee's part that decides when the table is judged, and whether what it shows is a move or trouble.

    It serves the three modes in which pieces are judged: following, catching up and restoring.
    """

    def __init__(self, history: History, tracker: Tracker, machine: StateMachine, *, is_hosted: bool = False) -> None:
        self._history = history
        self._tracker = tracker
        self._machine = machine
        self._is_hosted = is_hosted  # Only people are asked to look at the table for the referee.
        self._interpretation = Interpretation(history, tracker, is_hosted=is_hosted)
        self.mender = Mender(self._interpretation, tracker, machine, is_hosted=is_hosted)
        self.suspicions = Suspicions(self._interpretation, tracker)
        self._judged: _Judged | None = None
        self._last_rest: tuple[tuple[Action, ...], FloorView] | None = None  # The game and the floor as they were then.
        self._distance_watch = DistanceWatch(tracker.observation.brothers)

    @property
    def trouble(self) -> Trouble | None:
        return self.mender.trouble

    @property
    def outlook(self) -> Outlook:
        return self._interpretation.outlook

    @property
    def has_a_brother_astray(self) -> bool:
        return self._interpretation.has_a_brother_astray

    @property
    def doubt(self) -> Doubt | None:
        """What the rival games need to have asked. While the pieces are being put back, the table would not tell."""
        return None if self._machine.underlying is Mode.RESTORING else self._hypotheses.doubt()

    @property
    def suspicion(self) -> Suspicion | None:
        """The foul or the win that the players are to be asked about, unless they have something else to do first."""
        is_free = self._machine.mode is Mode.FOLLOWING and not self.trouble
        return self.suspicions.open if is_free else None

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

    # What the sensors show

    def see(self, reading: Sensed) -> Events:
        """Track a reading. Only a distance warning cannot wait for `judge`."""
        was_stale = self._seen.brothers.is_stale
        slides = self._tracker.see(reading, one_at_a_time=self._machine.mode is Mode.GUIDING)
        if slides:
            self._interpretation.add_slides(slides)
        if was_stale and not self._seen.brothers.is_stale:
            self._judged = None
        warning = self._distance_watch.check(self._history.position, self._seen.brothers)
        if not warning:
            return []
        self.mender.note_warning()
        return [warning]

    def judge(self, *, moved_on: bool = False) -> Events:
        """If the table has changed, add what has happened to the history, or object to it.

        The players have `moved_on` once they have rolled again, and then nothing is waited for.
        """
        seen = self._seen
        mender = self.mender
        if not seen.sees_brothers or not (self.has_something_to_judge or moved_on):
            return []
        self._judged = _Judged(seen.scene, seen.rest)
        if self.suspicions.is_table_in_question and self._machine.mode is Mode.FOLLOWING:
            return []  # The answer decides, and not a sharper view of the same floor.
        if self._machine.underlying is Mode.RESTORING:
            return mender.check_restoring()
        if self.trouble:
            self.suspicions.forget()
        if seen.brothers.missing and (seen.sees_floor or not moved_on):
            return mender.object_to(missing_brothers(seen.brothers))
        is_trouble_named = self.trouble and self.trouble.objection
        if seen.sees_floor and not (is_trouble_named or moved_on):
            if not self.trouble and between_turns.may_come_back(self._announced, seen):
                return []
            if self._is_hosted and between_turns.is_bumped(self._announced, seen.brothers):
                return mender.object_to(bumped_table())
        if seen.sees_floor and not seen.floor:
            return self._judge_without_the_floor()

        found = self._interpretation.find_trouble(mender.expected_piles, moved_on=False)
        if self._machine.underlying is Mode.CATCHING_UP:
            if found:
                self.begin_restoring()
                return mender.check_restoring()
            if not seen.brothers.is_stale:
                self._machine.fire(Trigger.CAUGHT_UP)
        events: Events = []
        if not (found and (found.repair or found.swept)) and not mender.awaits_a_hand:
            events += self._interpretation.announce_what_is_safe(is_troubled=bool(self.trouble), moved_on=moved_on)
        if not found and self._may_suspect:
            if seen.rest is Rest.LASTING or self.suspicion:
                self.suspicions.update(self._hypotheses.best)
        elif not found and self._announced.actions == self._hypotheses.best.actions:
            self._judged = _Judged(seen.scene, None)
        return events + mender.object_to(found, at_once=moved_on and self.has_a_brother_astray)

    def has_she_dropped(self) -> bool:
        """Whether the floor's last two rests show a fall that is too faint for `judge`, which would miss its repair."""
        seen = self._seen
        is_all_well = self._machine.mode is Mode.FOLLOWING and not self.trouble
        if not (self._is_hosted and is_all_well and seen.floor) or seen.rest is Rest.MOVING:
            return False
        announced = self._announced
        last, self._last_rest = self._last_rest, (announced.actions, seen.floor)
        if not last or last[0] != announced.actions or not between_turns.has_dropped(announced, last[1], seen.floor):
            return False
        return not FloorEvidence(seen.floor, None).shows_her_fallen(announced.position)

    def find_excuses_for_a_roll(self) -> list[Hypothesis]:
        """Return the other games that the floor leaves possible when a roll is early. Only people are asked."""
        if not (self._is_hosted and self._seen.sees_floor):
            return []
        self._interpretation.weigh()
        return self._hypotheses.excuses_for_a_roll()

    def take_brushed_spaces(self) -> list[int]:
        return self._interpretation.take_brushed_spaces()

    def judge_afresh(self) -> Events:
        self._judged = None
        return self.judge()

    def close_turn(self, roll: Roll, *, gentle: bool) -> Events:
        """Accept the turn that the floor shows, and then the roll, unless something is wrong or left to do."""
        mender = self.mender
        found = self._interpretation.find_trouble(mender.expected_piles, moved_on=True)
        if found and (found.if_let_stand or not gentle):
            if self.trouble and self.trouble.objection != found.objection:
                mender.forget_trouble()  # The roll has shown it to be something else, so it is named again.
            return mender.object_to(found, at_once=True)
        if not gentle and mender.awaits_a_hand:
            return []  # A roll does not make a repair.
        ranked = self._hypotheses.ranked_as_over(self._announced)
        best = ranked[0]
        brothers = self._seen.brothers
        finished = [each for each in ranked if is_owed(each.position, Roll) and not brothers.displaced(each.position)]
        if not finished or best is not finished[0] or refusal(best.position, roll):
            return self._announce(best)
        if self._may_suspect:
            self.suspicions.update(best, roll)
        if self.suspicion:
            return []
        self.suspicions.forget()
        mender.forget_trouble()
        return self._interpretation.begin_turn(finished, roll)

    def on_sensors_changed(self, sensors: frozenset[str]) -> None:
        self._tracker.on_sensors_changed(sensors)
        self._machine.fire(Trigger.GAP_IN_SENSING if self._seen.sees_brothers else Trigger.BROTHERS_UNSEEN)
        if self.trouble:
            self.begin_restoring()
        else:
            self.go_on_from_history()

    # What the players have said

    def settle_doubt(self, answer: int) -> Events:
        """Take one of the piles that `doubt` offers, counting from 0."""
        doubt = self.doubt
        assert doubt
        self._interpretation.take_answer(doubt.place, doubt.piles[answer])
        self._judged = None
        return self._interpretation.announce_what_is_safe(is_troubled=bool(self.trouble))

    def adopt(self, actions: tuple[Action, ...]) -> Events:
        """Make these actions the game, as the players have shown that the referee's own was wrong."""
        events = self._history.follow(actions, self.outlook)
        self._start_over(())
        self._interpretation.see_the_floor_afresh()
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
        self.mender.begin_restoring()
        self.suspicions.forget()
        self._judged = None

    def check_the_table(self, settled: Collection[int]) -> Events:
        """See that the table matches the game, now that the players have confirmed the piles on these spaces."""
        self.mender.begin_restoring(keeps_rivals=True)
        self._interpretation.settle(settled)
        self.suspicions.forget()
        return self.judge_afresh()

    def rename_brothers_after(self, action: Action) -> None:
        """If an action only exchanges the brothers, give each the other's name, so that nobody has to move."""
        position = self._history.position
        are_exchanged = self._seen.brothers.pair == (position.parker, position.peter)
        if isinstance(action, Swap) or (isinstance(action, Arrange) and are_exchanged):
            self._tracker.swap_brothers()

    @property
    def _seen(self) -> Observation:
        return self._tracker.observation

    @property
    def _hypotheses(self) -> Hypotheses:
        return self._interpretation.hypotheses

    @property
    def _announced(self) -> Hypothesis:
        return self._interpretation.announced

    @property
    def _may_suspect(self) -> bool:
        return self._is_hosted and self._seen.sees_floor and not self.trouble

    def _start_over(self, open_slides: Trail, hypotheses: Hypotheses | None = None) -> None:
        is_restoring = self._machine.underlying is Mode.RESTORING
        self._interpretation.start_over(() if is_restoring else open_slides, hypotheses)
        self.mender.forget_trouble()
        self.suspicions.forget()
        self._judged = None

    def _announce(self, hypothesis: Hypothesis) -> Events:
        return self._interpretation.announce(hypothesis, is_troubled=bool(self.trouble))

    def _judge_without_the_floor(self) -> Events:
        """Accept a brother's return or a legal step, neither of which need wait for the floor to settle."""
        hypothesis = self._announced
        known_trouble = self.trouble
        if known_trouble and not known_trouble.repair and not self._seen.brothers.displaced(hypothesis.position):
            return self._announce(hypothesis) + self.mender.object_to(None)
        if hypothesis.trail and self.outlook.assumed:  # The players have been told to go on after a likely miss.
            hypothesis = hypothesis.then(Miss(), hypothesis.trail)
        if len(hypothesis.trail) != 1 or refusal(hypothesis.position, hypothesis.trail[0].step):
            return []
        _log.debug("The slide is the legal step %s, which need not wait for the floor.", hypothesis.trail[0].step)
        return self._announce(hypothesis.then(hypothesis.trail[0].step, ()))
