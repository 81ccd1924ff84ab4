"""The narrator of Spider Springs, where the wording of every event begins."""

from collections.abc import Callable, Iterator
from typing import assert_never

from silkref.core.choices import Label
from silkref.core.events import SetupBegun
from silkref.core.narrator import Narrator
from silkref.core.style import Style
from silkref.spider_springs import events as e
from silkref.spider_springs.commands import Rule
from silkref.spider_springs.companion.answers import explain
from silkref.spider_springs.companion.seats import Seats
from silkref.spider_springs.rules.actions import PLAYERS
from silkref.spider_springs.rules.profile import Profile
from silkref.spider_springs.speech.answers import answer_sentences
from silkref.spider_springs.speech.lessons import rule_to_teach
from silkref.spider_springs.speech.news import (
    action_sentences,
    consequence_sentences,
    undo_sentence,
    violation_sentences,
)
from silkref.spider_springs.speech.prompting import label_words, prompt_sentences
from silkref.spider_springs.speech.wording import Wording


class SpringsNarrator(Narrator[e.SpringsEvent, Label]):
    """Words the events of one table, which owns it, and remembers which rules it has taught there."""

    spoken_prefix = "springs-"

    def __init__(self, style: Style, seats: Seats, current_profile: Callable[[], Profile]) -> None:
        """The profile is asked for each time, because a resumed game brings its own."""
        super().__init__(style)
        self._words = Wording(style, seats)
        self._current_profile = current_profile
        self._taught: set[Rule] = set()

    def sentences(self, event: e.SpringsEvent) -> list[str]:
        return [*self._event_sentences(event), *self._lesson(event)]

    def label_words(self, label: Label) -> str:
        return label_words(self._words, label)

    def _event_sentences(self, event: e.SpringsEvent) -> Iterator[str]:
        words = self._words
        match event:
            case _ if isinstance(event, e.SpringsPrompt):
                yield from prompt_sentences(words, event)
            case _ if isinstance(event, e.SpringsAnswer):
                yield from answer_sentences(words, event)
            case _ if isinstance(event, e.Consequence):
                yield from consequence_sentences(words, event)
            case e.ActionPlayed():
                yield from action_sentences(words, event)
            case e.Violation():
                yield from violation_sentences(words, event)
            case e.ActionUndone():
                yield undo_sentence(words, event)
            case SetupBegun():
                yield words.say("new-game")
            case e.PlayerNamed(player=player):
                yield words.say("did-seat", number=PLAYERS.index(player) + 1, player=words.person(player))
            case e.CountingChosen():
                yield words.say("did-counted" if event.counting else "did-uncounted")
            case e.LateCaveRoll():
                yield words.say("did-late-roll")
            case e.Begun():
                yield words.say("begin", players=words.people(event.players))
            case e.Resumed() if event.winners:
                yield words.winners(event.winners)
            case e.Resumed():
                yield words.say("resume", players=words.people(event.players))
            case e.LauncherSprungAgain():
                yield words.say("did-sprung-again")
            case e.LastPosition():
                pass
            case _:
                assert_never(event)

    def _lesson(self, event: e.SpringsEvent) -> Iterator[str]:
        if isinstance(event, SetupBegun):
            self._taught.clear()
        rule = rule_to_teach(event)
        if rule and rule not in self._taught and self.style.level == "teach":
            self._taught.add(rule)
            yield from answer_sentences(self._words, explain(rule, self._current_profile()))
