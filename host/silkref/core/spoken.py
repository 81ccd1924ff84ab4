"""What a table tells about listening, and about what it has heard."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from silkref.core.choices import MenuItem
from silkref.core.events import ChoiceOffered, Event, Sound, Tone, Urgency
from silkref.core.notices import Notice
from silkref.core.serialise import HIDDEN, constant
from silkref.core.voice_notices import VoiceAside


@dataclass(frozen=True, kw_only=True)
class Listening(Event):
    """The table listens for a moment. If it has been `called`, it falls silent first."""

    sound: Sound | None = Sound.LISTENING
    called: bool

    kind = "listening"
    urgency = Urgency.CUE


@dataclass(frozen=True, kw_only=True)
class Understood(Event):
    """Spoken words have been taken for a command, which is said back before it is obeyed."""

    command: str
    named: tuple[MenuItem, ...] = field(metadata=HIDDEN)

    kind = "understood"


@dataclass(frozen=True, kw_only=True)
class AskedBack(ChoiceOffered):
    """Spoken words may have meant this item, or it is too drastic to be obeyed at once. Yes takes it."""

    named: tuple[MenuItem, ...] = field(metadata=HIDDEN)


@dataclass(frozen=True, kw_only=True)
class NotUnderstood(Notice):
    """Somebody has called the referee, and then said nothing that it knows."""

    code: str = constant("not-understood")

    urgency = Urgency.PROMPT
    tone = Tone.PLAIN


class Deafness(StrEnum):
    """Why a table cannot listen. Each has a phrase that names its cure."""

    NO_LIBRARIES = auto()
    NO_MODEL = auto()
    DAMAGED = auto()
    NO_MICROPHONE = auto()


@dataclass(frozen=True, kw_only=True)
class CannotListen(VoiceAside):
    """A table that should listen cannot, and goes on with its buttons."""

    code: str = constant("cannot-listen")
    obstacle: Deafness


@dataclass(frozen=True, kw_only=True)
class CanListen(VoiceAside):
    """A table has begun to listen."""

    code: str = constant("can-listen")

    tone = Tone.PLAIN
