"""The referee of a game under way."""

from collections.abc import Mapping
from dataclasses import replace

from silkref.events import Event, Prompt, Urgency
from silkref.inputs import Reading, Rolled, Sensing, Snapshot, Stepped
from silkref.spinderella.actions import Action, Apart, Roll, Step
from silkref.spinderella.facts import violation_facts
from silkref.spinderella.notation import parse_action
from silkref.spinderella.position import Position
from silkref.spinderella.referee.brothers import Brothers
from silkref.spinderella.referee.choices import DICE, Shown, faces_of, roll_command, shown_by
from silkref.spinderella.referee.defaults import outlook, when_owed
from silkref.spinderella.referee.history import History
from silkref.spinderella.referee.prompts import assumed_facts, repair_prompt, turn_prompt
from silkref.spinderella.referee.routes import first_step_back
from silkref.spinderella.rules import IllegalAction

PULL_REST_MS = 1200
"""A pull-apart may cross several dots. It has ended when the brother has rested this long."""


class Referee:
    def __init__(self, start: Position, sensors: frozenset[str]) -> None:
        self.history = History(start)
        self._sensors = sensors
        self._brothers = Brothers(start)
        self._shown: Shown = {}  # a roll that came too early or in part, or was taken back
        self._faces: Mapping[str, int] = {}  # as last sensed
        self._unjudged: list[Step] = []
        self._pulling_since_ms: int | None = None
        self._announced = start

    @property
    def position(self) -> Position:
        return self.history.position

    @property
    def on_the_table(self) -> Position:
        """The position as the players should see it, with the brothers where they really are."""
        ahead = outlook(self.position).position
        return ahead._replace(peter=self._brothers.pair[0], parker=self._brothers.pair[1])

    def prompt(self) -> list[Event]:
        """What is due. A forced move comes first, once, as news: a prompt may be dropped unheard."""
        position = self.position
        if position.winners:
            return [Prompt(facts={"due": "nothing"})]
        forced = [facts for facts in assumed_facts(position) if facts["kind"] != "miss"]
        news = [Event("forced", {"assumed": forced})] if forced and position is not self._announced else []
        self._announced = position
        turn = turn_prompt(position, self._sensors, self._shown, self._brothers.pull(position))
        return [*news, repair_prompt(self._step_back(), turn) if self._astray else turn]

    def enter(self, action: Action) -> list[Event]:
        """An action from the buttons or the keyboard."""
        return [*self._play(action), *self._judge_steps(), *self.prompt()]

    def undo(self) -> list[Event]:
        entry = self.history.entries.pop()
        self._unjudged.clear()
        self._shown = shown_by(entry.action) if isinstance(entry.action, Roll) else {}
        self._trust_the_record_if_blind()
        taken_back = {"undone": entry.facts, "actions": [str(action) for action in entry.recorded]}
        return [Event("undo", taken_back), *self.prompt()]

    def sense(self, reading: Reading) -> list[Event]:
        match reading:
            case Sensing(sensors):
                self._sensors = sensors
                self._trust_the_record_if_blind()
                return self.prompt()
            case Rolled(faces):
                return self._rolled(faces)
            case Stepped(start, end, time_ms) if "web" in self._sensors:
                return self._stepped(start, end, time_ms)
            case Snapshot(dots, time_ms) if "web" in self._sensors:
                return self._glance(dots, time_ms)
        return []

    def _play(self, action: Action) -> list[Event]:
        pull = self._brothers.pull(self.position) if "web" in self._sensors else None
        try:
            events = self.history.play(action, pull)
        except IllegalAction as error:
            return [Event("violation", violation_facts(error))]
        if isinstance(action, Roll):
            self._shown = {}
        self._trust_the_record_if_blind()
        return events

    def _trust_the_record_if_blind(self) -> None:
        if "web" not in self._sensors:
            self._brothers = Brothers(self.position)
            self._unjudged.clear()

    def _rolled(self, faces: Mapping[str, int]) -> list[Event]:
        position, dice = self.position, faces_of(self.position.profile)
        shown = {die: dice[die][faces[die] - 1] for die in DICE if die in faces}
        put_back, self._faces = faces == self._faces and position.roll is not None, faces
        if put_back and not when_owed(position, Roll, self._brothers.pull(position)):
            return self.prompt()  # the shaker was lifted in the middle of a turn
        self._shown = shown
        if put_back or len(shown) < len(DICE) or self._unjudged:
            return self.prompt()  # which asks
        return self.enter(parse_action(roll_command(shown), position.profile))

    def _stepped(self, start: str, end: str, time_ms: int) -> list[Event]:
        was_astray, distance_before = self._astray, self._brothers.distance
        step = self._brothers.follow(start, end)
        if step is None:
            return []
        self._pulling_since_ms = time_ms
        events = [] if was_astray else self._reopen_pull_apart()
        events += self._distance_warning(replace(step, dot=start), distance_before)
        if not self._brothers.displaced(self.position):
            self._unjudged.clear()
        elif not was_astray and not (self._catch_in_doubt and self._astray):
            self._unjudged.append(step)
        if self.position.owed.apart and not was_astray and not self._astray:
            self._unjudged.clear()
            return events  # nothing is said during a pull-apart that is going well
        return [*events, *(self._all_correct() if was_astray else self._judge_steps()), *self.prompt()]

    def _judge_steps(self) -> list[Event]:
        """Steps after a likely catch wait for the answer, which makes them a pull-apart or more of the move."""
        events: list[Event] = []
        while self._unjudged and not self._catch_in_doubt:
            step, accepted = self._unjudged.pop(0), len(self.history.entries)
            if not self.position.owed.apart:
                events += self._play(step)
            if len(self.history.entries) == accepted:
                self._unjudged.clear()
        return [event for event in events if event.facts.get("code") != "web-distance"]  # that was said at once

    def _glance(self, dots: tuple[str, ...], time_ms: int) -> list[Event]:
        distance_before = self._brothers.distance
        if self._brothers.find(dots):
            self._pulling_since_ms = time_ms
            return [*self._distance_warning(None, distance_before), *self._all_correct(), *self.prompt()]
        since_ms, moved = self._pulling_since_ms, self._brothers.displaced(self.position)
        at_rest = since_ms is not None and time_ms - since_ms >= PULL_REST_MS and len(dots) == 2
        if not (at_rest and moved and self.position.owed.apart):
            return []
        self._pulling_since_ms = None
        action = Apart(moved[0], self._brothers.at[moved[0]])
        if self._brothers.pull(self.position):
            return [*self._play(action), *self.prompt()]
        error = IllegalAction("pull-apart", action, self.position)
        return [Event("violation", violation_facts(error)), *self.prompt()]

    def _reopen_pull_apart(self) -> list[Event]:
        """A brother who slides on after a pause had not finished, unless a spider move may begin."""
        last = self.history.entries[-1] if self.history.entries else None
        if not last or not isinstance(last.action, Apart) or when_owed(self.position, Step):
            return []
        self.history.entries.pop()
        return [Event("revise", {"actions": [str(action) for action in last.recorded]})]

    def _distance_warning(self, way_back: Step | None, distance_before: int) -> list[Event]:
        limit = self.position.profile.max_distance
        if self._brothers.distance <= max(limit, distance_before) or self.position.winners:
            return []
        way_back = way_back or self._step_back()
        step = Step(way_back.brother, self._brothers.at[way_back.brother])
        facts = violation_facts(IllegalAction("web-distance", step, self.position))
        return [Event("violation", {**facts, "brother": step.brother, "back": way_back.dot}, Urgency.WARNING)]

    def _all_correct(self) -> list[Event]:
        return [] if self._brothers.displaced(self.position) else [Event("all-correct")]

    def _step_back(self) -> Step:
        position = self.position
        return first_step_back(position.profile, self._brothers.pair, (position.peter, position.parker))

    @property
    def _catch_in_doubt(self) -> bool:
        """A catch is expected and nobody has said. Players often pull the brothers apart first."""
        return outlook(self.position).position.catch_is_likely

    @property
    def _astray(self) -> bool:
        """Whether a brother has to be moved back before play goes on."""
        moved = self._brothers.displaced(self.position)
        if self._brothers.distance > self.position.profile.max_distance:
            return True
        return len(moved) > self.position.owed.apart and not self._catch_in_doubt
