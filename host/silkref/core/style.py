"""How a table speaks, and the commands with which the players change that at any time."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import assert_never

from silkref.core.choices import Choice, Group, Label, MenuItem
from silkref.core.commands import Command
from silkref.core.errors import Unreadable, unknown
from silkref.core.memory import Memory
from silkref.core.notices import LanguageChanged, LevelChanged, Notice, RateChanged, VolumeChanged
from silkref.core.voice_notices import VoiceWanted
from silkref.languages.phrases import languages, locale_language

LEVELS = ("teach", "normal", "brief")
# These are the lowest and the highest value of each, in percent of the voice's own.
RATES = (50, 250)
VOLUMES = (20, 200)
_NOTCH = 15


@dataclass(frozen=True)
class ChangeRate(Command):
    """Speak one notch faster or slower."""

    faster: bool

    def __str__(self) -> str:
        return "faster" if self.faster else "slower"


@dataclass(frozen=True)
class ChangeVolume(Command):
    """Speak one notch louder or quieter."""

    louder: bool

    def __str__(self) -> str:
        return "louder" if self.louder else "quieter"


@dataclass(frozen=True)
class SetLevel(Command):
    """Say more or less, at one of the LEVELS."""

    level: str

    def __str__(self) -> str:
        return f"speech {self.level}"


@dataclass(frozen=True)
class SetLanguage(Command):
    """Speak another language, by its two-letter code."""

    language: str

    is_drastic = True  # Nobody at the table may know how to ask for the old one back.

    def __str__(self) -> str:
        return f"language {self.language}"


@dataclass(frozen=True)
class FetchVoice(Command):
    """Download a better voice for the language, and speak with it."""

    is_drastic = True

    def __str__(self) -> str:
        return "voice"


@dataclass(frozen=True)
class LanguageLabel(Label):
    """A language is called by its own name for itself."""

    language: str


StyleCommand = ChangeRate | ChangeVolume | SetLevel | SetLanguage | FetchVoice

_NOTCHES = ChangeRate(faster=True), ChangeRate(faster=False), ChangeVolume(louder=True), ChangeVolume(louder=False)
STYLE_WORDS = (*map(str, _NOTCHES), "speech", "language", "voice")
_REMEMBERED = ("language", "level", "rate", "volume")


def parse_style_command(words: list[str]) -> StyleCommand:
    """Read a line that begins with one of STYLE_WORDS, or raise Unreadable."""
    commands: list[StyleCommand] = [*_NOTCHES, *map(SetLevel, LEVELS), *map(SetLanguage, languages()), FetchVoice()]
    by_text = {str(command): command for command in commands}
    text = " ".join(words)
    if text not in by_text:
        raise unknown("choice", text, by_text)
    return by_text[text]


@dataclass
class Style:
    """How one table speaks and behaves. The table changes it, and its game, its narrator and its speaker read it."""

    language: str = "en"
    level: str = "normal"
    rate: int = 100
    volume: int = 100
    engine: str = "auto"  # It may also be espeak, piper, or the file of a Piper voice.
    hosted: bool = False  # People are at the table, and not a script, so it may greet, teach and remind them unasked.
    given: frozenset[str] = frozenset()  # A flag or the config has set these fields, for this run only.
    memory: Memory = field(default_factory=Memory, compare=False)
    has_better_voice: Callable[["Style"], bool] | None = None  # It is None at a table that has no voice.

    @classmethod
    def checked(
        cls, language: str | None, level: str | None, rate: int | None, volume: int | None, engine: str
    ) -> "Style":
        """Make a style from what a user has given, or raise Unreadable. What they have not given is None."""
        values = zip(_REMEMBERED, (language or None, level, rate, volume), strict=True)
        style = cls(engine=engine, given=frozenset(name for name, value in values if value is not None))
        style.language = (language or locale_language()).strip().lower()
        if style.language not in languages():
            raise unknown("language", style.language, languages())
        if level is not None:
            style.level = level.strip().lower()
        if style.level not in LEVELS:
            raise unknown("level of speech", style.level, LEVELS)
        if rate is not None:
            style.rate = _checked_percentage("rate", rate, RATES)
        if volume is not None:
            style.volume = _checked_percentage("volume", volume, VOLUMES)
        return style

    def recalling(self, memory: Memory) -> "Style":
        """Return the style for a table with this memory, which fills in whatever was not given."""
        remembered = {name: getattr(memory.settings, name) for name in _REMEMBERED if name not in self.given}
        return replace(self, memory=memory, **{name: value for name, value in remembered.items() if value})

    @property
    def can_fetch_voice(self) -> bool:
        return self.has_better_voice is not None and self.has_better_voice(self)

    @property
    def language_choices(self) -> tuple[Choice, ...]:
        return tuple(Choice(SetLanguage(code), LanguageLabel("language-name", code)) for code in languages())

    @property
    def choices(self) -> tuple[MenuItem, ...]:
        notches = [Choice(command, Label(str(command))) for command in _NOTCHES]
        levels = [Choice(SetLevel(level), Label(f"speech-{level}")) for level in LEVELS if level != self.level]
        voices = [Choice(FetchVoice(), Label("fetch-voice"))] if self.can_fetch_voice else []
        return *notches, *levels, Group("language", Label("language"), self.language_choices), *voices

    def obey(self, command: StyleCommand) -> Notice:
        """Make a change, and remember it for the table."""
        match command:
            case ChangeRate(faster):
                self.rate = _one_notch(self.rate, RATES, up=faster)
                self.memory.remember(rate=self.rate)
                return RateChanged(percent=self.rate)
            case ChangeVolume(louder):
                self.volume = _one_notch(self.volume, VOLUMES, up=louder)
                self.memory.remember(volume=self.volume)
                return VolumeChanged(percent=self.volume)
            case SetLevel(level):
                self.level = level
                self.memory.remember(level=level)
                return LevelChanged(level=level)
            case SetLanguage(language):
                self.language = language
                self.memory.remember(language=language)
                return LanguageChanged(language=language)
            case FetchVoice():
                return VoiceWanted()
            case _:
                assert_never(command)


def _checked_percentage(what: str, value: int, limits: tuple[int, int]) -> int:
    least, most = limits
    if not least <= value <= most:
        raise Unreadable(f"The {what} is a percentage. Give one from {least} to {most}.")
    return value


def _one_notch(value: int, limits: tuple[int, int], *, up: bool) -> int:
    least, most = limits
    return min(value + _NOTCH, most) if up else max(value - _NOTCH, least)
