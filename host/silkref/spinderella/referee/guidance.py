"""Leads hands through a chosen move, for a player who cannot see and for the computer."""

from collections.abc import Sequence

from silkref.spinderella import tuning
from silkref.spinderella.commands import Remedy
from silkref.spinderella.events import Events, SpinderellaEvent
from silkref.spinderella.events.news import Arrived
from silkref.spinderella.events.objections import Mishap, Violation
from silkref.spinderella.events.prompts import GuideBrother, GuideErrand
from silkref.spinderella.events.repairs import BrotherRepair, SlideBrother
from silkref.spinderella.events.reports import report_action
from silkref.spinderella.inference import repairs
from silkref.spinderella.menus.remedies import OVERRULING_CHOICES, remedy_choice
from silkref.spinderella.referee.beacon import Beacon
from silkref.spinderella.referee.follower import Follower
from silkref.spinderella.referee.mode import StateMachine, Trigger
from silkref.spinderella.rules.actions import Action, Apart, Miss, Step
from silkref.spinderella.rules.engine import apply
from silkref.spinderella.rules.fouls import Accident, Foul
from silkref.spinderella.rules.legality import refusal
from silkref.spinderella.rules.routes import way_back
from silkref.spinderella.rules.web import BROTHERS, Brother, Pair, heading
from silkref.spinderella.sensing.observation import Sensed
from silkref.spinderella.sensing.tracker import Tracker

_FOULS_OF_A_STRAYING_HAND = (
    Foul.NOT_ADJACENT,
    Foul.DOT_OCCUPIED,
    Foul.BACKTRACK,
    Foul.WEB_DISTANCE,
    Foul.PULL_APART,
    Foul.BOTH_PULLED,
    Foul.TOO_MANY_STEPS,
    Foul.WRONG_PIECE,
)


class Guidance:
    """The referee's part for the guiding mode. It knows the route, and how far the hands have got."""

    def __init__(self, tracker: Tracker, follower: Follower, machine: StateMachine) -> None:
        self._tracker = tracker
        self._follower = follower
        self._machine = machine
        self._route: tuple[Action, ...] = ()
        self._instruction: BrotherRepair | None = None
        self._beacon = Beacon()
        self._instructed_ms = 0
        self._moved_ms = 0
        self._nudges = 0  # This many instructions have been given with the brothers on the right dots already.

    @property
    def route(self) -> tuple[Action, ...]:
        """What the hands have still to do. None of it is accepted yet."""
        return self._route

    @property
    def is_overtaken(self) -> bool:
        """Whether the route's next action is no longer to be made, as when it has come to go without saying."""
        if not self._route:
            return False
        position = self._follower.outlook.position
        if position.chance:
            position = apply(position, Miss())
        return refusal(position, self._route[0]) is not None

    @property
    def goal(self) -> Pair | None:
        """Where the brothers are to go next, if the next action is theirs and the sensors will see it."""
        action = self._route[0]
        if isinstance(action, Step | Apart) and self._tracker.observation.sees_brothers:
            return self._follower.outlook.position.with_brother(action.brother, action.dot).pair
        return None

    @property
    def has_arrived(self) -> bool:
        """Whether both brothers are in the middle of the dots that they were to go to."""
        return self._is_on_the_right_dots() and not self._off_centre()

    @property
    def is_as_good_as_done(self) -> bool:
        """Whether a roll may be taken for the end of the next action, as it says as much as Yes."""
        return self.goal in (None, self._tracker.observation.brothers.pair)

    @property
    def hands_have_paused(self) -> bool:
        """Whether the brothers have stood long enough to say where they are."""
        seen = self._tracker.observation
        if seen.off_dot.is_reported:
            return seen.now_ms > self._moved_ms
        return seen.has_lasted(self._moved_ms, tuning.GUIDED_PAUSE_MS)

    @property
    def needs_a_new_instruction(self) -> bool:
        seen = self._tracker.observation
        for brother, since_ms in seen.brothers.missing.items():
            if not seen.has_lasted(since_ms, tuning.LASTING_MS) and not seen.locate(brother):
                return False  # He may only have been lifted, to be felt.
        return self._moved_ms > self._instructed_ms

    def begin(self, route: Sequence[Action]) -> None:
        self._route = tuple(route)
        self._machine.fire(Trigger.GUIDANCE_BEGUN)

    def end(self) -> None:
        """Drop the route, if there is one. The brothers are then talked back to where the game has them."""
        if self._route:
            self._route = ()
            self._machine.fire(Trigger.GUIDANCE_ENDED)
            self._follower.begin_restoring()

    def reset_nudges(self) -> None:
        self._nudges = 0

    def see(self, reading: Sensed) -> Events:
        """Track a reading, and name each dot that a brother reaches. Nothing is judged, so straying is no foul."""
        before = self._tracker.observation.brothers.at
        warnings = [excuse_straying(warning) for warning in self._follower.see(reading)]
        seen = self._tracker.observation
        instruction = self._instruction
        target = (instruction.brother, instruction.dot) if instruction else None
        arrivals: Events = [
            Arrived(brother=brother, dot=dot, right=(brother, dot) == target)
            for brother, dot in seen.brothers.at.items()
            if dot != before[brother]
        ]
        is_moving = not seen.off_dot.is_still if seen.off_dot.is_reported else bool(seen.brothers.missing)
        if arrivals or is_moving:
            self._moved_ms = seen.now_ms
        if warnings:
            return warnings
        if instruction:
            return arrivals + self._beacon.listen(seen, instruction)
        return arrivals

    def note_prompt(self) -> None:
        """Note that an instruction or a question is being given, so that no other follows until a brother moves."""
        self._instructed_ms = self._tracker.observation.now_ms

    def prompt(self) -> GuideBrother | GuideErrand:
        position, goal = self._follower.outlook.position, self.goal
        if not goal:
            self._instruction = None
            done = remedy_choice(Remedy.DONE)
            errand = report_action(position._replace(chance=False), self._route[0])
            return GuideErrand(player=position.player, errand=errand, choices=(done,), offer=done)
        self._instruction = self._instruction_towards(goal)
        if self._is_on_the_right_dots():
            self._nudges += 1
        return GuideBrother(player=position.player, instruction=self._instruction, choices=OVERRULING_CHOICES)

    def _is_on_the_right_dots(self) -> bool:
        brothers = self._tracker.observation.brothers
        return brothers.pair == self.goal and not brothers.missing

    def _off_centre(self) -> list[Brother]:
        if self._nudges >= tuning.MAX_NUDGES:
            return []
        return [brother for brother in BROTHERS if self._tracker.observation.locate(brother)]

    def _instruction_towards(self, goal: Pair) -> BrotherRepair:
        seen = self._tracker.observation
        brothers = seen.brothers
        step = next(iter(way_back(self._follower.outlook.position, brothers.pair, goal)), None)
        brother = self._brother_to_move(step)
        place = seen.locate(brother)
        if not step or step.brother != brother:
            return repairs.bring_to_dot(brother, place, brothers.at[brother])
        if brother in brothers.missing:
            return repairs.bring_to_dot(brother, place, step.dot)
        return SlideBrother(brother=brother, dot=step.dot, heading=heading(place or brothers.at[brother], step.dot))

    def _brother_to_move(self, step: Step | None) -> Brother:
        """Choose one who is missing, then the one with the next step, and then one who is off the middle of his dot."""
        if missing := list(self._tracker.observation.brothers.missing):
            return missing[0]
        if step:
            return step.brother
        if off_centre := self._off_centre():
            return off_centre[0]
        action = self._route[0]
        assert isinstance(action, Step | Apart)
        return action.brother


def excuse_straying(event: SpinderellaEvent) -> SpinderellaEvent:
    """Turn a foul on the web into a mishap, as hands that are being led cannot be blamed for it."""
    if isinstance(event, Violation) and event.name in _FOULS_OF_A_STRAYING_HAND:
        return Mishap(code=Accident.STRAYED, step_back=event.step_back, repair=event.repair)
    return event
