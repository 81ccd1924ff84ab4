"""What puts a table's events into words."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Generic, TypeVar, cast

from silkref.core.choices import Label, MenuItem
from silkref.core.events import ChoiceOffered, Event, QuestionsOpened
from silkref.core.notices import Notice
from silkref.core.serialise import to_json
from silkref.core.spoken import AskedBack, Listening, Understood
from silkref.core.style import LanguageLabel, Style
from silkref.core.welcome import AskForButton, Greeting, Welcomed, WelcomePrompt
from silkref.languages.phrases import Phrases, phrases_in

_NO_BRACKETS = str.maketrans("", "", "|()[]")  # In a player's name they would be taken for part of a pattern.

GameEvent = TypeVar("GameEvent", bound=Event, contravariant=True)
GameLabel = TypeVar("GameLabel", bound=Label, contravariant=True)


class Narrator(ABC, Generic[GameEvent, GameLabel]):
    """Words the events that every table has. Each game subclasses it to word its own."""

    spoken_prefix = ""  # The keys of the game's own `ways-` and `echo-` phrases begin with this.

    def __init__(self, style: Style, phrase_folder: Path | None = None) -> None:
        """The folder has the game's own phrases, if they are not among the shared ones."""
        self.style = style
        self._phrase_folder = phrase_folder

    @property
    def phrases(self) -> Phrases:
        """The phrases of the language that the table speaks now."""
        return phrases_in(self.style.language, self._phrase_folder)

    def narrate(self, event: Event) -> str:
        """Return the words for an event. They are empty if it passes in silence."""
        if isinstance(event, Notice):
            return notice_words(self.phrases, event)
        if isinstance(event, QuestionsOpened):
            return as_sentences(self._questions_opened(event))
        if isinstance(event, Listening):
            return ""
        if isinstance(event, Understood | AskedBack):
            return self._said_back(event)
        if isinstance(event, ChoiceOffered):
            return _capitalised(self.phrases("choice", what=self.label(event.item)))
        if isinstance(event, WelcomePrompt):
            return as_sentences(_welcome_sentences(self.phrases, event))
        if isinstance(event, Welcomed | Greeting):
            return self.phrases(event.kind)
        return as_sentences(self.sentences(cast(GameEvent, event)))

    def label(self, item: MenuItem) -> str:
        """Return what an item of a menu is called."""
        if isinstance(item.label, LanguageLabel):
            return phrases_in(item.label.language)("language")
        return _capitalised(self.label_words(cast(GameLabel, item.label)))

    def spoken_phrase(self, kind: str, named: Sequence[MenuItem]) -> str | None:
        """Return the phrase of this kind for the last of these items, which lie within each other, if it has one.

        Its key ends in all their labels' names. It gets the last label's values, those of the one before with a 1
        after their names, and so on. `words` is the last label as it is spoken.
        """
        ending = "-".join([kind, *(item.label.name for item in named)])
        key = next((key for key in (self.spoken_prefix + ending, ending) if key in self.phrases), None)
        if not key:
            return None
        values = {
            f"{name}{depth or ''}": _as_a_selector(value)
            for depth, item in enumerate(reversed(named))
            for name, value in to_json(item.label).items()
        }
        return self.phrases(key, **values, words=self.label(named[-1]).translate(_NO_BRACKETS))

    def stand_ins(self) -> Mapping[str, str]:
        """Return what to call each player, by their name, if the voice cannot read that name."""
        return {}

    @abstractmethod
    def sentences(self, event: GameEvent) -> Iterable[str]:
        """Word one of the game's own events. The sentences need no capital letter."""

    @abstractmethod
    def label_words(self, label: GameLabel) -> str:
        """Word one of the game's own labels, or a plain `Label`."""

    def _said_back(self, event: Understood | AskedBack) -> str:
        what = ", ".join(self.spoken_phrase("echo", [item]) or self.label(item) for item in event.named)
        return _capitalised(self.phrases("understood" if isinstance(event, Understood) else "asked-back", what=what))

    def _questions_opened(self, event: QuestionsOpened) -> Iterator[str]:
        yield self.narrate(event.answer)
        if event.ask_again:
            yield self.phrases("questions-open-ask", what=self.label_words(cast(GameLabel, event.ask_again.label)))
        yield self.phrases("questions-open", what=self.label_words(cast(GameLabel, event.item.label)))


def notice_words(phrases: Phrases, notice: Notice) -> str:
    values = {key: ", ".join(value) if isinstance(value, list) else value for key, value in to_json(notice).items()}
    return phrases(f"notice-{notice.code}", **values)


def _welcome_sentences(phrases: Phrases, prompt: WelcomePrompt) -> Iterator[str]:
    if not isinstance(prompt, AskForButton):
        yield phrases(f"welcome-{prompt.due}")
        if not prompt.has_buttons:
            yield phrases("welcome-keys")
        return
    if prompt.pressed:
        yield phrases("welcome-right" if prompt.was_right else "welcome-wrong", button=prompt.pressed.value)
    yield phrases("welcome-button", button=prompt.button.value)
    if not prompt.has_buttons:
        yield phrases("welcome-key", key=prompt.button.value[0])


def as_sentences(sentences: Iterable[str]) -> str:
    """Join sentences, and give each a capital letter, as a phrase may begin with a value that has none."""
    return " ".join(_capitalised(sentence) for sentence in sentences if sentence)


def _capitalised(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]


def _as_a_selector(value: object) -> object:
    """Return what a phrase can select by: a list's length, or "none" for a missing value."""
    if isinstance(value, list):
        return len(value)
    return "none" if value is None else value
