"""A table's first start: the language, the four buttons and the voice, before any game says a word.

A child knows no button yet, so the welcome takes the presses themselves, and has no menu to step through.
"""

from collections.abc import Callable
from dataclasses import dataclass

from silkref.core.choices import Choice, Label
from silkref.core.commands import Command, Skip
from silkref.core.events import Event, Prompt
from silkref.core.inputs import Button
from silkref.core.serialise import constant
from silkref.core.style import FetchVoice, SetLanguage, Style
from silkref.languages.phrases import languages

_LESSON_ORDER = (Button.YES, Button.NEXT, Button.BACK, Button.ASK)
_SKIP = Choice(Skip(), Label("skip"))


@dataclass(frozen=True)
class BeginWelcome(Command):
    """Go through the welcome again."""

    is_drastic = True

    def __str__(self) -> str:
        return "welcome"


@dataclass(frozen=True)
class Press(Command):
    """Press a button. It is what a screen offers while the welcome waits for that button."""

    button: Button

    def __str__(self) -> str:
        return self.button.value


@dataclass(frozen=True, kw_only=True)
class WelcomePrompt(Prompt):
    """A question of the welcome, which is the phrase `welcome-DUE`."""

    has_buttons: bool  # Otherwise the keys that stand for them are named too.


@dataclass(frozen=True, kw_only=True)
class AskLanguage(WelcomePrompt):
    """It is asked in the language that Yes would take."""

    due: str = constant("language")


@dataclass(frozen=True, kw_only=True)
class AskForButton(WelcomePrompt):
    due: str = constant("button")
    button: Button
    pressed: Button | None = None  # The child has just pressed this one, rightly or not.
    was_right: bool = False


@dataclass(frozen=True, kw_only=True)
class OfferVoice(WelcomePrompt):
    due: str = constant("voice")


@dataclass(frozen=True, kw_only=True)
class Welcomed(Event):
    """The child has pressed all four buttons."""

    kind = "welcomed"


@dataclass(frozen=True, kw_only=True)
class Greeting(Event):
    """A table that has been set up before is ready."""

    kind = "greeting"


class Welcome:
    """How far the welcome has got. The table has one for as long as it lasts, and begins the game after it."""

    def __init__(self, style: Style, has_buttons: Callable[[], bool], *, asks_language: bool) -> None:
        self.is_over = False
        self._style = style
        self._has_buttons = has_buttons
        self._asks_language = asks_language
        self._buttons_to_learn = list(_LESSON_ORDER)

    def prompt(self, pressed: Button | None = None, *, was_right: bool = False) -> WelcomePrompt:
        has_buttons = self._has_buttons()
        if self._asks_language:
            return AskLanguage(choices=(*self._style.language_choices, _SKIP), has_buttons=has_buttons)
        if self._buttons_to_learn:
            button = self._buttons_to_learn[0]
            choices = Choice(Press(button), Label(f"press-{button}")), _SKIP
            return AskForButton(
                choices=choices, has_buttons=has_buttons, button=button, pressed=pressed, was_right=was_right
            )
        choices = Choice(FetchVoice(), Label("fetch-voice")), Choice(Skip(), Label("keep-voice"))
        return OfferVoice(choices=choices, has_buttons=has_buttons)

    def press(self, button: Button) -> list[Event]:
        if self._asks_language:
            return self._answer_language(button)
        if self._buttons_to_learn:
            return self._learn(button)
        if button is Button.ASK:
            return [self.prompt()]
        return self.obey(FetchVoice() if button is Button.YES else Skip())

    def obey(self, command: SetLanguage | FetchVoice | Skip) -> list[Event]:
        """Take an answer that was typed or tapped."""
        if isinstance(command, SetLanguage):
            self._style.obey(command)
            self._asks_language = False
            return [self.prompt()]
        self._end()
        return [self._style.obey(command)] if isinstance(command, FetchVoice) else []

    def _answer_language(self, button: Button) -> list[Event]:
        if button is Button.YES:
            return self.obey(SetLanguage(self._style.language))
        if button is not Button.ASK:
            known = languages()
            step = 1 if button is Button.NEXT else -1
            self._style.language = known[(known.index(self._style.language) + step) % len(known)]
        return [self.prompt()]

    def _learn(self, button: Button) -> list[Event]:
        was_right = button is self._buttons_to_learn[0]
        if was_right:
            del self._buttons_to_learn[0]
        if self._buttons_to_learn:
            return [self.prompt(button, was_right=was_right)]
        if self._style.can_fetch_voice:
            return [Welcomed(), self.prompt()]
        self._end()
        return [Welcomed()]

    def _end(self) -> None:
        self.is_over = True
        self._style.memory.remember(is_welcomed=True)
