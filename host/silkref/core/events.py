"""What a table tells its outputs. An event carries facts, and a narrator puts them into words.

The classes here are those that shared code understands. Each game subclasses them, and `Event`, for its own.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto

from silkref.core.choices import Choice, MenuItem
from silkref.core.serialise import HIDDEN, INLINE, Json, to_json


class Urgency(Enum):
    """How the voice treats an event."""

    TEXT = auto()  # It is shown, and never spoken.
    CUE = auto()  # It has only a sound, which is played at once over whatever is being said.
    PROMPT = auto()  # It says what is due, and is dropped as soon as there is anything else to say.
    NEWS = auto()  # It says what has happened, and waits its turn.
    WARNING = auto()  # It interrupts whatever is being said.


class Sound(StrEnum):
    """A short sound that comes before an event's words, or in a warning after their first sentence."""

    ROLL = "roll"
    STEP = "step"
    LIMIT = "limit"
    CATCH = "catch"
    FOUL = "foul"
    NEAR = "near"
    CENTRED = "centred"
    PIGGYBACK = "piggyback"
    HOME = "home"
    WIN = "win"
    LISTENING = "listening"


class Tone(Enum):
    """What kind of news an event is, by which a screen chooses its colour."""

    PLAIN = auto()
    FOUL = auto()
    TROUBLE = auto()
    HIGHLIGHT = auto()
    VICTORY = auto()


@dataclass(frozen=True, kw_only=True)
class Event(ABC):
    """Something that a table tells. A subclass overrides the properties below, most often with a class attribute."""

    sound: Sound | None = None

    @property
    @abstractmethod
    def kind(self) -> str:
        """The name that the event has in JSON and on MQTT. Code tells events apart by their class instead."""

    @property
    def urgency(self) -> Urgency:
        return Urgency.NEWS

    @property
    def tone(self) -> Tone:
        return Tone.PLAIN

    def as_json(self, words: str) -> dict[str, Json]:
        """Return the event, with the words that the narrator found for it, as `--json` and MQTT give it."""
        written = {"event": self.kind, **to_json(self)}
        if words:
            written["text" if self.urgency is Urgency.TEXT else "say"] = words
        return written


@dataclass(frozen=True, kw_only=True)
class Prompt(Event):
    """What is due now, and the choices for it, likeliest first. It stands until the next prompt replaces it."""

    due: str
    choices: tuple[MenuItem, ...] = field(default=(), metadata=HIDDEN)
    offer: MenuItem | None = None  # This is the first choice, if the words offer it so that Yes takes it at once.

    urgency = Urgency.PROMPT

    @property
    def kind(self) -> str:
        return "prompt"


@dataclass(frozen=True, kw_only=True)
class PlayerPrompt(Prompt):
    """A prompt that says whose turn it is."""

    player: str


@dataclass(frozen=True, kw_only=True)
class Answer(Event):
    """The answer to a player's question. The prompt before it still stands."""

    question: str
    offer: Choice | None = None  # Yes takes this, such as the move that a hint suggests.

    kind = "answer"
    urgency = Urgency.PROMPT


@dataclass(frozen=True, kw_only=True)
class ChoiceOffered(Event):
    """The buttons have moved on to this item of the menu."""

    item: MenuItem = field(metadata=INLINE)

    kind = "choice"
    urgency = Urgency.PROMPT


@dataclass(frozen=True, kw_only=True)
class QuestionsOpened(ChoiceOffered):
    """The Ask button has answered one of the quick questions, and offers the first of all its questions."""

    answer: Answer
    ask_again: Choice | None  # One more press would answer this.


@dataclass(frozen=True, kw_only=True)
class Repeated(Event):
    """The last news and the last prompt are said again, in the words that they had."""

    kind = "repeat"
    urgency = Urgency.PROMPT


@dataclass(frozen=True, kw_only=True)
class Reminder(Event):
    """Nothing has happened for a long while, so what is due is said once more."""

    kind = "reminder"
    urgency = Urgency.PROMPT


@dataclass(frozen=True, kw_only=True)
class SetupBegun(Event):
    """The players have asked for a new game, and its setup begins."""

    kind = "new-game"


@dataclass(frozen=True, kw_only=True)
class GameBegun(Event):
    """The setup is done."""

    players: tuple[str, ...]

    kind = "begin"


@dataclass(frozen=True, kw_only=True)
class GameResumed(Event):
    """A stored game goes on."""

    players: tuple[str, ...]

    kind = "resume"

    @property
    @abstractmethod
    def winners(self) -> tuple[str, ...]:
        """The players who have won, if the game was over already."""


@dataclass(frozen=True, kw_only=True)
class DiceRolled(Event):
    """A roll has been accepted."""

    @property
    def kind(self) -> str:
        return "roll"

    @property
    @abstractmethod
    def faces(self) -> str:
        """What the dice show, as a smart home displays it."""


@dataclass(frozen=True, kw_only=True)
class GameWon(Event):
    """The game is over."""

    winners: tuple[str, ...]

    kind = "winner"
    tone = Tone.VICTORY


Subscriber = Callable[[Event, str], None]
"""An output. It gets every event with its words, which may be empty."""
