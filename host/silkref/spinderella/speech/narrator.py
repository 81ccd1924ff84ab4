"""Puts any of Spinderella's events into words."""

from collections.abc import Iterable, Mapping

from silkref.core.choices import Label
from silkref.core.events import Answer, Prompt, SetupBegun
from silkref.core.narrator import Narrator, as_sentences
from silkref.core.notices import Notice
from silkref.core.style import Style
from silkref.spinderella.events import SpinderellaEvent
from silkref.spinderella.events.hosting import HostingPrompt
from silkref.spinderella.events.objections import Mishap, Violation
from silkref.spinderella.lessons import Lesson
from silkref.spinderella.rules.legality import due
from silkref.spinderella.rules.position import Position
from silkref.spinderella.seats import Seats
from silkref.spinderella.speech.answers import answer_words
from silkref.spinderella.speech.hosting import hosting_words
from silkref.spinderella.speech.lessons import lessons_that_matter
from silkref.spinderella.speech.news import mishap_words, news_words, violation_words, winner_words
from silkref.spinderella.speech.prompts import prompt_words
from silkref.spinderella.speech.wording import Wording

_RULES_AT_A_TIME = 1  # A child should do something before hearing another. The rest wait until they matter again.


class SpinderellaNarrator(Narrator[SpinderellaEvent, Label]):
    """The narrator of one table. At the level "teach" it explains each rule the first time that it matters."""

    spoken_prefix = "spinderella-"

    def __init__(self, style: Style, seats: Seats, taught: Iterable[Lesson] = ()) -> None:
        super().__init__(style)
        self._words = Wording(style, seats)
        self._taught = set(taught)

    def sentences(self, event: SpinderellaEvent) -> list[str]:
        sentences = list(self._plain_sentences(event))
        if self.style.level != "teach":
            return sentences
        if isinstance(event, SetupBegun):
            self._taught.clear()
        new = [lesson for lesson in lessons_that_matter(event) if lesson not in self._taught][:_RULES_AT_A_TIME]
        self._taught.update(new)
        lessons = [self._words.say(f"lesson-{lesson}") for lesson in new]
        # A prompt comes last, so that it is fresh in the mind when the player has to act.
        return lessons + sentences if isinstance(event, Prompt) else sentences + lessons

    def label_words(self, label: Label) -> str:
        return self._words.label(label)

    def stand_ins(self) -> Mapping[str, str]:
        return {name: self._words.colour(colour) for colour, name in self._words.seats.names_by_colour.items()}

    def legal_record(self, position: Position) -> str:
        """Word the verdict on a record that leads to this position."""
        words = self._words
        if position.winners:
            return as_sentences([words.say("legal"), winner_words(words, position.winners)])
        return as_sentences([words.say("legal"), words.say(f"owed-{due(position)}", player=position.player)])

    def _plain_sentences(self, event: SpinderellaEvent) -> Iterable[str]:
        match event:
            case _ if isinstance(event, HostingPrompt):
                return hosting_words(self._words, event)
            case Prompt():
                return prompt_words(self._words, event)
            case Answer():
                return answer_words(self._words, event)
            case Violation():
                return violation_words(self._words, event)
            case Mishap():
                return mishap_words(self._words, event)
            case Notice():  # The shared narrator words these.
                return ()
            case _:
                return news_words(self._words, event)
