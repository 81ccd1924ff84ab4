"""What the referee makes of the sensors: the rival games, and how much of the best has been announced."""

import logging
from collections.abc import Collection, Mapping

from silkref.spinderella.events import Events
from silkref.spinderella.inference import between_turns
from silkref.spinderella.inference.diagnosis import diagnose
from silkref.spinderella.inference.hypotheses import Hypotheses
from silkref.spinderella.inference.hypothesis import Hypothesis, is_astray
from silkref.spinderella.inference.trouble import Trouble
from silkref.spinderella.referee.history import History
from silkref.spinderella.rules.actions import Roll
from silkref.spinderella.rules.arrangement import Pile, pile_on
from silkref.spinderella.rules.implied import Outlook, outlook
from silkref.spinderella.sensing.observation import Observation, Trail
from silkref.spinderella.sensing.tracker import Tracker

_LOGGED_HYPOTHESES = 3
_log = logging.getLogger(__name__)


class Interpretation:
    """Keeps the hypotheses, the history and the tracker's slides in step. The follower owns it."""

    def __init__(self, history: History, tracker: Tracker, *, is_hosted: bool) -> None:
        self._history = history
        self._tracker = tracker
        self._is_hosted = is_hosted  # Only people can be asked what is on the table.
        self._hypotheses = Hypotheses.certain(history.actions, history.position)
        self._announced = self._hypotheses.best
        self._brushed: list[int] = []

    @property
    def hypotheses(self) -> Hypotheses:
        return self._hypotheses

    @property
    def announced(self) -> Hypothesis:
        """The history as a hypothesis, with the slides that it has not accounted for."""
        return self._announced

    @property
    def outlook(self) -> Outlook:
        return outlook(self._history.position, sees_floor=self._seen.sees_floor)

    @property
    def has_a_brother_astray(self) -> bool:
        return is_astray(self._history.position, self._seen)

    def add_slides(self, slides: Trail) -> None:
        self._announced = self._announced._replace(trail=(*self._announced.trail, *slides))

    def forget_slides(self) -> None:
        self._tracker.keep_only_slides(())
        self._announced = self._announced._replace(trail=())

    def take_brushed_spaces(self) -> list[int]:
        """Return, once, the spaces from which Spinderella may have taken an ant that no sensor misses."""
        brushed, self._brushed = self._brushed, []
        return brushed

    def weigh(self) -> None:
        seen = self._seen
        detour = between_turns.detour(self._announced, seen.brothers) if seen.sees_floor else ()
        self._hypotheses = self._hypotheses.weighed(seen, self._announced.actions, detour)
        if _log.isEnabledFor(logging.DEBUG):
            for rank, hypothesis in enumerate(self._hypotheses.ranked[:_LOGGED_HYPOTHESES], 1):
                turn = ", ".join(map(str, reversed(hypothesis.this_turn()))) or "nothing"
                text = "Hypothesis %d costs %.1f: %s since the roll, with leftover slides: %d."
                _log.debug(text, rank, hypothesis.cost, turn, len(hypothesis.trail))

    def find_trouble(self, expected: Mapping[int, Pile] | None, *, moved_on: bool) -> Trouble | None:
        """Weigh the hypotheses, and return what is wrong if even the best does not explain the table.

        The players may have been asked for a repair, after which some piles are `expected`.
        """
        self.weigh()
        weighed = self._hypotheses
        announced = self._announced
        if expected:
            self._hypotheses = weighed.expecting(expected)
        found = self._diagnose(moved_on=moved_on)
        if found and (expected or _takes_back(announced, weighed.best, found.last_good)):
            # Something is wrong either way, so there is little to gain by changing what the players have been told.
            self._hypotheses = weighed.standing_by(announced)
            if expected:
                piles = {space: pile_on(announced.position, space) for space in expected}
                self._hypotheses = self._hypotheses.expecting(piles)
            return self._diagnose(moved_on=moved_on)
        return found

    def announce(self, hypothesis: Hypothesis, *, is_troubled: bool, unsure: bool = False) -> Events:
        """Make the history this hypothesis. If the table `is_troubled`, slides that have come back were a repair."""
        events: Events = []
        if hypothesis.actions != self._announced.actions:
            events = self._history.follow(hypothesis.actions, self.outlook, unsure=unsure)
        brothers = self._seen.brothers
        is_settled = is_troubled or hypothesis.actions == self._hypotheses.best.actions
        if hypothesis.trail and is_settled and not brothers.displaced(hypothesis.position):
            # The slides that are left over were a detour, which has come back.
            if not is_troubled:
                self._brushed = between_turns.brushed_spaces(hypothesis, brothers)
            self._tracker.keep_only_slides(slide for slide in brothers.trail if slide not in hypothesis.trail)
            hypothesis = hypothesis._replace(trail=())
        self._announced = hypothesis
        return events

    def announce_what_is_safe(self, *, is_troubled: bool, moved_on: bool = False) -> Events:
        safe = self._hypotheses.safe_to_announce(self._seen, self._announced, moved_on=moved_on)
        return self.announce(safe, is_troubled=is_troubled)

    def begin_turn(self, finished: list[Hypothesis], roll: Roll) -> Events:
        """Announce the likeliest of these games, in each of which the last turn is over, and then the roll."""
        self._hypotheses = self._hypotheses.rolled(finished, roll)
        self._tracker.keep_only_slides(())
        self._tracker.begin_turn()
        return self.announce(self._hypotheses.best, is_troubled=False, unsure=self._hypotheses.is_unsure)

    def take_answer(self, place: int, pile: Pile) -> None:
        self._hypotheses = self._hypotheses.answered(place, pile)
        self.weigh()

    def settle(self, spaces: Collection[int]) -> None:
        """Take the piles on these spaces to be as the history has them, while the pieces are being put back."""
        position = self._history.position
        self._hypotheses = self._hypotheses.agreeing_on({space: pile_on(position, space) for space in spaces})

    def interrupt(self) -> None:
        """Go on from the history once the pieces have been put back, but keep the rivals that people can settle."""
        history = self._history
        hypotheses = self._hypotheses.interrupted(history.actions, history.position, self._seen.brothers.pair)
        self.start_over((), hypotheses if self._seen.sees_floor and self._is_hosted else None)

    def see_the_floor_afresh(self) -> None:
        self._hypotheses = self._hypotheses.seen_afresh(self._seen.floor)

    def start_over(self, open_slides: Trail, hypotheses: Hypotheses | None = None) -> None:
        """Take the history for the truth, and drop its rivals unless they are among the `hypotheses` that are given."""
        history = self._history
        if not self._seen.sees_brothers:
            self._tracker.start_from(history.position)
        if not self._seen.brothers.displaced(history.position):
            open_slides = ()
        self._tracker.keep_only_slides(open_slides)
        self._hypotheses = hypotheses or self._hypotheses.told(history.actions, history.position)
        self._announced = self._hypotheses.best._replace(trail=open_slides)

    @property
    def _seen(self) -> Observation:
        return self._tracker.observation

    def _diagnose(self, *, moved_on: bool) -> Trouble | None:
        best = self._hypotheses.ranked_as_over(self._announced)[0] if moved_on else self._hypotheses.best
        return diagnose(self._hypotheses, best, self._announced, self._seen, moved_on=moved_on, can_ask=self._is_hosted)


def _takes_back(announced: Hypothesis, *games: Hypothesis | None) -> bool:
    return any(game and not game.extends(announced.actions) for game in games)
