"""Spinderella as a table's game: first the setup, then the referee, and then another game."""

import random
from collections.abc import Iterator
from dataclasses import replace

from silkref.errors import Unreadable, unknown
from silkref.events import Choice, Event, Facts, Urgency, notice
from silkref.inputs import Reading, Rolled, Sensing, Snapshot, Stepped, Task, Thought
from silkref.saved import Saved
from silkref.spinderella.actions import Ant, Apart, Bark, Roll, Step
from silkref.spinderella.archive import replay
from silkref.spinderella.coach.counsel import Counsel
from silkref.spinderella.facts import due, position_facts
from silkref.spinderella.notation import EXAMPLES, parse_action, parse_correction, parse_gentle, words_of
from silkref.spinderella.profile import Profile
from silkref.spinderella.questions import QUESTIONS, answer
from silkref.spinderella.record import check_header, header_text, split_header
from silkref.spinderella.referee.choices import DICE
from silkref.spinderella.referee.guide import Guide
from silkref.spinderella.referee.prompts import NEW_GAME
from silkref.spinderella.referee.setup import NOT_BEGUN, Setup
from silkref.spinderella.remedies import remedies
from silkref.spinderella.rules import is_owed
from silkref.spinderella.seats import Seats
from silkref.spinderella.sitting import Sitting
from silkref.spinderella.sounds import with_sound
from silkref.spinderella.view import view
from silkref.table import TABLE_WORDS

_REMEDIES = {
    "stand": Guide.let_stand,
    "redo": Guide.redo,
    "stuck": Guide.unstick,
    "fallen": Guide.rehang,
    "rebuild": Guide.rebuild,
    "done": Guide.tick_off,
}
_WITH_MORE = (*EXAMPLES, "correct", "gentle", "answer", "guide", "seat", "name")
_WORDS = (*dict.fromkeys((*_WITH_MORE, *_REMEDIES)), *QUESTIONS, *TABLE_WORDS, "help", "undo", "new")


def random_roll(profile: Profile, dice: random.Random) -> Roll:
    return Roll(dice.choice(profile.green_die), dice.choice(profile.spider_die), dice.choice(profile.ant_die))


class Spinderella:
    def __init__(self, profile: Profile, dice: random.Random) -> None:
        self._new_profile = profile  # a resumed game has its own
        self._dice = dice  # for players who have none
        self.seats = Seats()
        self._sitting = Sitting(Setup(profile), self.seats)
        self._counsel = Counsel(lambda: self.referee)
        self._last_foul: Facts | None = None
        self._left: Saved | None = None  # the game before this one, which Back returns to
        self._resumed: Saved | None = None  # as the store had it
        self._sensors: frozenset[str] = frozenset()
        self._snapshot = Snapshot((), 0)
        self._begun = False

    @property
    def referee(self) -> Guide | None:
        return self._sitting.referee

    @property
    def questions(self) -> tuple[Choice, ...]:
        referee, setup = self.referee, self._sitting.setup
        questions = [Choice(question, f"ask-{question}") for question in (QUESTIONS if referee else ["buttons"])]
        seats = self.seats.choices(setup.players or setup.profile.colours)
        return *questions, remedies(referee, gentle=self._sitting.gentle), *seats, *[NEW_GAME] * bool(referee)

    @property
    def over(self) -> bool:
        return bool(self.referee and self.referee.position.winners)

    def record(self) -> str | None:
        return self.save().record or None

    def save(self) -> Saved:
        return self._sitting.save()

    def load(self, saved: Saved) -> None:
        self._sitting = Sitting.load(saved, self._new_profile, self._sensors, self.seats)
        self._resumed = saved if saved.record and not self._begun else None

    def start_afresh(self) -> None:
        """Before begin(). The players stay in their seats."""
        self._sitting, self._resumed = Sitting(Setup(self._new_profile), self.seats), None

    def last_position(self) -> list[Event]:
        return [Event("position", position_facts(self.referee.position))] if self.referee else []

    def begin(self) -> list[Event]:
        was_begun, self._begun = self._begun, True
        return self._note(self._look(self.referee) if was_begun and self.referee else self._resume())

    def sense(self, reading: Reading) -> list[Event]:
        return self._note(self._sense(reading))

    def command(self, text: str) -> list[Event]:
        return self._note(self._command(text))

    def conclude(self, thought: Thought) -> list[Event]:
        return self._note(thought.conclude())

    def take_task(self) -> Task | None:
        task, self._counsel.task = self._counsel.task, None
        return task

    def view(self) -> Facts:
        return view(self._sitting.setup, self.referee, self.seats, self._seen or ())

    def replay(self) -> Iterator[tuple[Event, Facts]]:
        bare: Facts = {**self.view(), "roll": None, "legal": []}
        for event, position in replay(self.save()) if self.referee else ():
            yield event, {**bare, "position": position_facts(position)}

    def _note(self, events: list[Event]) -> list[Event]:
        """Whatever has happened, the computer may be on turn now, and other hands on the pieces."""
        referee = self.referee
        if not events:
            return events
        self.seats.listener = referee.hand if referee else ""
        if not referee:
            return events
        if events[-1].kind == "answer":
            is_about_a_move = events[-1].facts["question"] in ("hint", "options")
            self.seats.listener = referee.ahead.player if is_about_a_move else self._asker(referee)
        if referee.awaits_the_computer:
            self._counsel.ask(referee.ahead, self.seats[referee.ahead.player].computer)
        self._last_foul = next((event.facts for event in events if event.kind == "violation"), self._last_foul)
        return [with_sound(event, referee) for event in events]

    def _asker(self, referee: Guide) -> str:
        return self.seats.asker(referee.position.players, referee.ahead.player)

    def _sense(self, reading: Reading) -> list[Event]:
        dots = self._profile.dots
        asked = None if self.referee or not self._begun else self._setup_prompt()
        match reading:
            case Sensing(sensors):
                self._sensors = sensors
                if asked and sensors:  # the question may have been asked long ago
                    return [self._setup_prompt()]
            case Snapshot():
                self._snapshot = reading = replace(reading, dots=tuple(d for d in reading.dots if d in dots))
            case Stepped(start, end) if start not in dots or end not in dots:
                return []
            case Rolled(faces) if not any(die in faces for die in DICE):  # another game's
                return []
            case Rolled() if asked:
                return [notice("early-roll"), asked]
        if self.referee:
            return self.referee.sense(reading)
        return [asking] if asked and (asking := self._setup_prompt()) != asked else []

    def _command(self, text: str) -> list[Event]:
        words = words_of(text)
        if words[:1] in (["seat"], ["name"]):
            return self._seat(text)
        if header := split_header(text):
            return self._header(*header, text)
        if not words or words[0] not in _WORDS:
            raise unknown("word", words[0] if words else text, _WORDS, 'Type "help" for the words I know.')
        if words[1:] and words[0] not in _WITH_MORE:
            raise Unreadable(f'Type "{words[0]}" on its own.')
        if words == ["undo"]:
            return self._undo()
        if words == ["new"]:
            return self._new()
        if words in (["help"], ["buttons"]):
            return [Event("answer", {"question": "help", "typed": words == ["help"]}, Urgency.PROMPT)]
        if words[0] == "gentle":
            return self._set_gentle(parse_gentle(text))
        if self.referee:
            return self._in_play(self.referee, words, text)
        if words[0] in (*_REMEDIES, "correct", "answer", "guide"):
            raise Unreadable(NOT_BEGUN)
        return [self._setup_prompt()] if words[0] in QUESTIONS else self._set_up(text)

    def _in_play(self, referee: Guide, words: list[str], text: str) -> list[Event]:
        match words:
            case ["hint"] if due(referee.ahead) not in ("roll", "catch", "nothing"):
                self._counsel.ask(referee.ahead, "hint")
                return []
            case [question] if question in QUESTIONS:
                question = "turn" if question == "hint" else question
                return [answer(referee, question, self._asker(referee), self._last_foul)]
            case ["guide"]:
                if not (is_owed(referee.ahead, Step) or is_owed(referee.ahead, Apart)):
                    raise Unreadable('The spiders have no move now. Type "repeat" to hear what is due.')
                self._counsel.ask(referee.ahead, "guide")
                return []
            case ["guide", *_]:
                moves = [parse_action(move, self._profile) for move in text.strip()[len("guide") :].split(",")]
                if not all(isinstance(move, Step | Apart | Ant | Bark) for move in moves):
                    raise Unreadable("Name the moves, like this: guide peter c3, parker d2.")
                return referee.lead(moves)
            case [remedy] if remedy in _REMEDIES:
                return _REMEDIES[remedy](referee)
            case ["roll"]:
                return referee.enter(random_roll(self._profile, self._dice))
            case ["correct", *_]:
                return referee.correct(parse_correction(text, self._profile))
            case ["answer", *number]:
                return referee.answer(int(number[0]) if len(number) == 1 and number[0].isdecimal() else 0)
        return referee.enter(parse_action(text, self._profile))

    def _set_gentle(self, gentle: bool) -> list[Event]:
        self._sitting.gentle = gentle
        if self.referee:
            self.referee.set_gentle(gentle)
        return [Event("gentle", {"mode": "on" if gentle else "off"}), *self._due()]

    def _seat(self, text: str) -> list[Event]:
        referee = self.referee
        was_computers = bool(referee and self.seats[referee.ahead.player].computer)
        facts = self.seats.obey(text, self._profile.colours)
        if referee and was_computers and not self.seats[referee.ahead.player].computer:
            referee.drop_the_route()
        self._sitting.write_names()
        return [Event("seat", facts), *self._due()]

    def _due(self) -> list[Event]:
        return self.referee.prompt() if self.referee else [self._setup_prompt()]

    def _header(self, key: str, value: str, text: str) -> list[Event]:
        if key == "names":
            self.seats.name(self._sitting.setup.players, header_text(text, key).split(","))
            self._sitting.write_names()
            return self._due()
        if self._resumed and self._resumed.record == self.save().record:  # a whole record is being typed or piped
            return [*self._new()[:1], *self._set_up(text)]
        if not self.referee:
            return self._set_up(text)
        if key in ("players", "setup"):
            raise Unreadable('The game has begun. Type "new" for another.')
        check_header(key, value, self._profile)
        return []

    def _set_up(self, text: str) -> list[Event]:
        sitting, before = self._sitting, self._sitting.setup
        sitting.setup = before.told(text, self._seen or ())
        if not (referee := sitting.start(self._sensors)):
            return [self._setup_prompt()] if sitting.setup != before else []
        return [self._opening("begin", referee), *self._look(referee)]

    def _new(self) -> list[Event]:
        self._leave_for(Setup(self._new_profile))
        return [Event("new-game"), self._setup_prompt()]

    def _undo(self) -> list[Event]:
        referee, setup = self.referee, self._sitting.setup
        if referee and (referee.history.entries or referee.checklist):
            return referee.undo()
        if self._left and setup == setup.undone():
            self.load(self._left._replace(pending={**self._left.pending, "seats": self.seats.save()}))
            self._left = None
            return self._resume()
        self._leave_for(setup.undone())
        return [self._setup_prompt()]

    def _leave_for(self, setup: Setup) -> None:
        if self.referee and (self.referee.history.entries or self.referee.history.undone):
            self._left = self.save()
        self._sitting, self._resumed = Sitting(setup, self.seats, self._sitting.gentle), None

    def _resume(self) -> list[Event]:
        referee = self.referee
        return [self._opening("resume", referee), *self._look(referee)] if referee else [self._setup_prompt()]

    def _opening(self, kind: str, referee: Guide) -> Event:
        return Event(kind, {"players": list(referee.position.players), "position": position_facts(referee.position)})

    def _look(self, referee: Guide) -> list[Event]:
        return referee.sense(self._snapshot) or referee.prompt()

    def _setup_prompt(self) -> Event:
        return self._sitting.setup.prompt(self._seen)

    @property
    def _profile(self) -> Profile:
        return self._sitting.setup.profile

    @property
    def _seen(self) -> tuple[str, ...] | None:
        return self._snapshot.dots if "web" in self._sensors else None
