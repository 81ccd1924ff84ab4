"""Asks before it blames, if a foul may only seem one because the referee's own picture is wrong."""

import logging
from dataclasses import replace
from typing import NamedTuple

from msgspec import UNSET

from silkref.core.choices import Choice, Label
from silkref.spinderella.commands import Reply
from silkref.spinderella.events import Events, SpinderellaEvent
from silkref.spinderella.events.labels import PileLabel
from silkref.spinderella.events.news import Doubting, Mended, Played
from silkref.spinderella.events.objections import Mishap, Violation
from silkref.spinderella.events.prompts import AmIWrong
from silkref.spinderella.events.reports import ArrangeReport, report_pile
from silkref.spinderella.inference.excuses import excuses_for, excuses_for_slides
from silkref.spinderella.inference.hypotheses import Doubt
from silkref.spinderella.inference.hypothesis import Hypothesis
from silkref.spinderella.inference.inquiry import Inquiry, open_inquiry
from silkref.spinderella.inference.suspicion import Suspicion
from silkref.spinderella.referee.follower import Follower
from silkref.spinderella.referee.history import History
from silkref.spinderella.rules.actions import Action, Ant, Bark, Catch, Roll
from silkref.spinderella.rules.arrangement import difference, pile_on
from silkref.spinderella.rules.engine import apply
from silkref.spinderella.rules.fouls import Accident, Foul
from silkref.spinderella.rules.legality import is_owed
from silkref.spinderella.rules.position import Position
from silkref.spinderella.sensing.tracker import Tracker

# These stand whatever is on the track, or only ask for more to be said.
_BEYOND_DOUBT = Foul.WEB_DISTANCE, Foul.BAD_ROLL, Foul.BAD_POSITION, Foul.GAME_OVER, Foul.WHICH_ANT
_log = logging.getLogger(__name__)


class Verdict(NamedTuple):
    """What follows from an answer."""

    events: Events
    allowed: Action | None = None  # The players had entered this, and the mended game allows it.
    disputed: tuple[int, ...] = ()  # The players have found other piles on these spaces than the game has.


class _Case(NamedTuple):
    """A violation that has been held back. It lapses when the game moves on, or the pieces are put back."""

    violation: Violation
    position: Position
    entered: Action | None  # There is none if the sensors found the violation.
    inquiry: Inquiry


class SelfDoubt:
    """The referee's part that holds a violation back while it asks what is on the track. It asks only people."""

    def __init__(self, history: History, tracker: Tracker, follower: Follower, *, is_hosted: bool) -> None:
        self._history = history
        self._tracker = tracker
        self._follower = follower
        self._is_hosted = is_hosted
        self._case: _Case | None = None
        self._upheld: Violation | None = None

    @property
    def question(self) -> AmIWrong | None:
        if suspicion := self._follower.suspicion:
            return self._question_about(suspicion.doubt, before_the_move=False)
        case = self._open_case
        if not (case and (doubt := case.inquiry.doubt)):
            return None
        return self._question_about(doubt, before_the_move=isinstance(case.entered, Ant | Bark | Catch))

    def hold_back(self, events: Events) -> Events:
        """If these events have a violation that has an excuse, put a doubt in its place."""
        violation = next((event for event in events if isinstance(event, Violation)), None)
        if not (self._is_hosted and violation) or violation.code in _BEYOND_DOUBT or violation is self._upheld:
            return events
        self._case = self._case_for(violation)
        if not self._case:
            return events
        _log.debug("%d other games would excuse %s.", len(self._case.inquiry.excuses), violation.name)
        return [Doubting() if event is violation else event for event in events]

    def answer(self, number: int) -> Verdict:
        """Take one of the answers that `question` offers, counting from 1."""
        if suspicion := self._follower.suspicion:
            return self._answer_the_suspicion(suspicion, number)
        case = self._open_case
        assert case and case.inquiry.doubt
        doubt = case.inquiry.doubt
        inquiry = case.inquiry.answered(doubt.place, [*doubt.piles, None][number - 1])
        if inquiry.doubt:
            self._case = case._replace(inquiry=inquiry)
            return Verdict([])
        self._case = None
        if inquiry.excuses:
            return Verdict(self._mend(inquiry.excuses[0]), case.entered)
        spaces = tuple(place for place in inquiry.disputed if place in case.position.profile.spaces)
        # A floor has followed the game up to the roll, so there another pile shows a wrong move that went unfelt.
        if not inquiry.disputed or (spaces and self._tracker.observation.sees_floor):
            self._upheld = case.violation
            return Verdict([case.violation], disputed=spaces)
        return Verdict([Mishap(code=Accident.MUDDLED)])

    def drop(self) -> None:
        self._case = None
        self._follower.suspicions.settle()

    @property
    def _open_case(self) -> _Case | None:
        case = self._case
        if not case or case.position is not self._history.position:
            return None
        if self._tracker.observation.sees_floor:  # What the floor has found since comes first.
            return None if self._follower.trouble else case
        return case if case.entered or self._follower.trouble else None

    def _question_about(self, doubt: Doubt, *, before_the_move: bool) -> AmIWrong:
        piles = [report_pile(self._history.position, doubt.place, pile) for pile in doubt.piles]
        labels = *(PileLabel("pile", pile) for pile in piles), Label("other-pile")
        choices = tuple(Choice(Reply(number), label) for number, label in enumerate(labels, 1))
        return AmIWrong(space=piles[0].space, before_the_move=before_the_move, choices=choices, offer=choices[0])

    def _answer_the_suspicion(self, suspicion: Suspicion, number: int) -> Verdict:
        follower = self._follower
        doubt = suspicion.doubt
        pile = [*doubt.piles, None][number - 1]
        if narrower := suspicion.left_open_by(pile):
            follower.suspicions.go_on_with(narrower)
            return Verdict([])
        roll = follower.suspicions.held_roll
        follower.suspicions.settle()
        if game := suspicion.legal_game_with(pile):
            is_announced = pile_on(self._history.position, doubt.place) == pile
            is_best = suspicion.is_best_first and game is suspicion.legal[0]
            if is_best and (is_announced or roll):  # The roll announces it, and keeps its rivals.
                return Verdict([], roll)
            return Verdict(follower.adopt(game.actions), roll if is_owed(game.position, Roll) else None)
        if trouble := suspicion.foul_with(pile):
            follower.suspicions.forget()
            return Verdict(follower.mender.object_to(trouble, at_once=True))
        return Verdict([Mishap(code=Accident.MUDDLED)])

    def _case_for(self, violation: Violation) -> _Case | None:
        history = self._history
        seen = self._tracker.observation
        is_sensed = violation.repair is not UNSET
        entered = None if is_sensed else violation.action
        if seen.sees_floor:
            excuses = self._follower.find_excuses_for_a_roll() if isinstance(entered, Roll) else []
        elif entered:
            excuses = excuses_for(entered, history.start, history.actions, seen)
        else:
            excuses = excuses_for_slides(history.start, history.actions, seen)
        inquiry = open_inquiry(history.position, excuses)
        return _Case(violation, history.position, entered, inquiry) if inquiry else None

    def _mend(self, excuse: Hypothesis) -> Events:
        """Make the excuse the game. Where it is enough to set the pieces, nothing has to be taken back."""
        history = self._history
        setting = difference(history.position, excuse.position)
        is_enough = apply(history.position, setting) == excuse.position
        events = self._follower.adopt((*history.actions, setting) if is_enough else excuse.actions)
        return [Mended(), *map(_without_repeating_the_answers, events)]


def _without_repeating_the_answers(event: SpinderellaEvent) -> SpinderellaEvent:
    if isinstance(event, Played) and isinstance(event.report, ArrangeReport):
        return replace(event, answered=True)
    return event
