"""One table: buttons, typed lines and readings go to its game, and every event goes to its subscribers."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from silkref.core.choices import Choice, Group, Label, MenuItem
from silkref.core.commands import Command, Skip, Undo
from silkref.core.conversation import Conversation, Repeat
from silkref.core.errors import Unreadable
from silkref.core.events import (
    Answer,
    ChoiceOffered,
    Event,
    Prompt,
    QuestionsOpened,
    Reminder,
    Repeated,
    Subscriber,
    Urgency,
)
from silkref.core.game import Game
from silkref.core.inputs import BUTTONS, Button, Heard, Input, Pressed, SensorsChanged, Task, TaskResult, Typed
from silkref.core.mashing import Burst
from silkref.core.menu import Menu
from silkref.core.narrator import Narrator
from silkref.core.notices import ButtonsMashed, UnreadableLine
from silkref.core.saved import SavedGame
from silkref.core.serialise import to_json
from silkref.core.spoken import Listening, NotUnderstood, Understood
from silkref.core.style import STYLE_WORDS, FetchVoice, SetLanguage, StyleCommand, parse_style_command
from silkref.core.text import tidy
from silkref.core.welcome import BeginWelcome, Greeting, Press, Welcome, WelcomePrompt

MAX_TYPED = 1000
"""The most characters in a line, without its comment. A form on the page is one line."""
TABLE_WORDS = (*BUTTONS, *STYLE_WORDS, "welcome", "listen", "repeat", "quit")
"""The words that the table obeys itself. A game counts them among those that it suggests for a typing mistake."""

_BUTTON_WORDS = {
    **{button.value: button for button in Button},
    **{button.value[0]: button for button in Button},
    "?": Button.ASK,
    "no": Button.NEXT,
}


class Table:
    """A game with its narrator and its four buttons. It does no I/O: a runner, a simulator or a test drives it."""

    def __init__(
        self,
        game: Game[Event, Any],
        narrator: Narrator[Any, Any],
        *,
        run_task: Callable[[Task], None] | None = None,
        may_quit: bool = True,
    ) -> None:
        """Without `run_task`, the game's tasks run at once. With it, their results have to come back to `handle`."""
        self.game = game
        self.narrator = narrator
        self.style = narrator.style
        self.prompt: Prompt | None = None
        self.menu = Menu()
        self.quitting = False
        self.can_listen = False  # The runtime sets it for as long as the table has a microphone and a recogniser.
        self._run_task = run_task or self._run_task_at_once
        self._may_quit = may_quit
        self._subscribers: list[Subscriber] = []
        self._burst: Burst | None = None
        # The Ask button repeats these two, and opens the questions if it is pressed again.
        self._last_news = ""
        self._last_due = ""
        self._asks_in_a_row = 0
        self._may_remind = False
        self._has_buttons = False
        self._has_greeted = False
        self._welcome: Welcome | None = None

    @property
    def choices(self) -> tuple[MenuItem, ...]:
        """What the standing prompt offers."""
        return self.prompt.choices if self.prompt else ()

    @property
    def questions(self) -> tuple[MenuItem, ...]:
        """What the Ask button offers."""
        speech = (*self.style.choices, Choice(BeginWelcome(), Label("welcome")))
        return *self.game.questions, Group("", Label("voice"), speech)

    @property
    def conversation(self) -> Conversation:
        """What can be said aloud now."""
        return Conversation(self.menu, self.choices, () if self._welcome else self.questions, self.narrator)

    def subscribe(self, subscriber: Subscriber) -> None:
        self._subscribers.append(subscriber)

    def begin(self) -> None:
        """Say what is due. People are greeted first, or welcomed if this is the table's first start."""
        if self.style.hosted and not self._has_greeted:
            self._has_greeted = True
            is_under_way = bool(self.game.save().record) and not self.game.is_over
            is_first_start = not (self.style.memory.settings.is_welcomed or is_under_way)
            asks_language = is_first_start and "language" not in self.style.given
            if is_first_start:
                self._begin_welcome(asks_language=asks_language)
            if not asks_language:  # That question begins with a greeting of its own, in each language.
                self._announce([Greeting()])
        self._announce(self._what_is_due())

    def remind(self) -> None:
        """Say once more what is due, unless that has been done since the last prompt. It is for a long silence."""
        if self.style.hosted and self._may_remind and not self.game.is_over:
            self._may_remind = False
            self._publish(Reminder(), f"{self.narrator.phrases('reminder')} {self._last_due}")

    def open_questions(self) -> None:
        """Turn the menu to what the Ask button offers. Nothing is said, so Yes takes nothing yet."""
        self.menu = Menu(self.questions, browsing=True, asking=True)

    def go_back(self, saved: SavedGame, because: Event) -> None:
        """Return to an earlier state of the game, and tell the players why."""
        self.game.load(saved)
        self._announce([because, *self._what_is_due()])

    def handle(self, message: Input | Event) -> None:
        """Take one input. An event, such as a notice from a link, is announced as it is."""
        match message:
            case Event():
                self._announce([message])
            case Pressed():
                if self.prompt:  # A board can be quicker than the first question.
                    self._press_unless_mashed(message)
            case Typed():
                self._read_line(message)
            case Heard():
                self._react_to(message)
            case TaskResult():
                self._announce(self.game.conclude(message))
            case _:
                if isinstance(message, SensorsChanged):
                    self._has_buttons = "buttons" in message.sensors
                self._announce(self.game.sense(message))

    def _what_is_due(self) -> Sequence[Event]:
        return [self._welcome.prompt()] if self._welcome else self.game.begin()

    def _begin_welcome(self, *, asks_language: bool) -> None:
        self._welcome = Welcome(self.style, lambda: self._has_buttons, asks_language=asks_language)

    def _go_on_with_welcome(self, welcome: Welcome, events: list[Event]) -> None:
        if welcome.is_over:
            self._welcome = None
            events += self.game.begin()
        self._announce(events)

    def _read_line(self, typed: Typed) -> None:
        text = tidy(typed.text).partition("#")[0].strip()
        word = text.lower()
        try:
            if len(text) > MAX_TYPED:
                raise Unreadable(f"That is longer than {MAX_TYPED} characters. Type one action a line.")
            if word in _BUTTON_WORDS:
                self._press(_BUTTON_WORDS[word])
            elif word == "repeat":
                self._repeat()
            elif word == "listen":
                if not self.can_listen:
                    raise Unreadable("This table is not listening. Start it with --listen, and plug in a microphone.")
                self._announce([Listening(called=True)])
            elif word in ("quit", "exit"):
                if not self._may_quit:
                    raise Unreadable('This table stays open, and the game is saved. Type "new" for another.')
                self.quitting = True
            elif text:
                if self._welcome and typed.line and ":" in text:  # A record's header shows that a script is typing.
                    self.style.hosted = False
                self._obey_or_choose(text)
        except Unreadable as error:
            self._announce([UnreadableLine(line=typed.line, cause=error.cause)])

    def _react_to(self, heard: Heard) -> None:
        reaction = self.conversation.react_to(heard)
        if not reaction.event:
            return
        self._asks_in_a_row = 0
        self.menu = reaction.menu or self.menu
        self._announce([reaction.event])
        try:
            if reaction.command:
                self._obey(reaction.command)
        except Unreadable as error:
            self._announce([UnreadableLine(line=0, cause=error.cause)])

    def _obey_or_choose(self, text: str) -> None:
        """Obey a typed command. A line that is none may still name one of the choices on offer."""
        try:
            self._obey(self._parse(text))
        except Unreadable:
            answer = " ".join(text.casefold().split())
            if not self.menu.turn_to(lambda item: answer in self._names_of(item)):
                raise
            self._asks_in_a_row = 0
            self._take_current()

    def _parse(self, text: str) -> Command:
        words = text.lower().split()
        if words == [str(BeginWelcome())]:
            return BeginWelcome()
        if words == [str(Skip())] and self._welcome:
            return Skip()
        return parse_style_command(words) if words[0] in STYLE_WORDS else self.game.parse(text)

    def _names_of(self, item: MenuItem) -> tuple[str, str]:
        """Return an item as it is spoken, and the number or word that tells it from its neighbours."""
        values = [str(value) for key, value in to_json(item.label).items() if key != "label"]
        return self.narrator.label(item).casefold(), " ".join(values)

    def _obey(self, command: Command) -> None:
        match command:
            case BeginWelcome():
                self._begin_welcome(asks_language=True)
                self._announce(self._what_is_due())
            case Press(button):
                self._press(button)
            case Repeat():
                self._repeat()
            case SetLanguage() | FetchVoice() | Skip() if self._welcome:
                self._go_on_with_welcome(self._welcome, self._welcome.obey(command))
            case SetLanguage():
                self._announce([self.style.obey(command)])
                self._prompt_again()
            case _ if isinstance(command, StyleCommand):
                self._announce([self.style.obey(command)])
            case _:
                if self._welcome:  # Whoever knows the game's commands needs no welcome today.
                    self._welcome = None
                    self._announce(self.game.begin())
                self._announce(self.game.obey(command))
        if self.menu.asking:  # A setting leaves the questions open, and may have changed what they offer.
            self.menu.renew(self.questions)

    def _press_unless_mashed(self, press: Pressed) -> None:
        if not (self._burst and self._burst.is_continued_by(press)):
            self._burst = Burst(press, self.game.save())
        was_mashing = self._burst.is_mashing
        self._burst.add(press)
        if not self._burst.is_mashing:
            self._press(press.button)
        elif not was_mashing:
            self.go_back(self._burst.before, ButtonsMashed())

    def _press(self, button: Button) -> None:
        if self._welcome:
            self._go_on_with_welcome(self._welcome, self._welcome.press(button))
            return
        earlier_asks = self._asks_in_a_row
        self._asks_in_a_row = earlier_asks + 1 if button is Button.ASK else 0
        match button:
            case Button.NEXT:
                self.menu.next()
                self._offer_current()
            case Button.YES:
                self._take_current()
            case Button.BACK:
                self._back()
            case Button.ASK if earlier_asks:
                self._ask_again(earlier_asks - 1)
            case Button.ASK if self.can_listen:  # If nobody speaks, it repeats after all.
                self._announce([Listening(called=True)])
            case Button.ASK:
                self._repeat()

    def _take_current(self) -> None:
        if command := self.menu.take():
            self._obey(command)
        else:
            self._offer_current()

    def _ask_again(self, answered: int) -> None:
        """Open the questions, and answer the next quick one. After the last of them, Ask begins again by repeating."""
        quick = self.game.quick_questions[answered:] if self.style.hosted else ()
        if len(quick) <= 1:
            self._asks_in_a_row = 0
        self.open_questions()
        self.menu.next()
        if not (quick and self.menu.current):
            self._offer_current()
            return
        (answer,) = self.game.obey(quick[0].command)
        assert isinstance(answer, Answer)
        self._announce([QuestionsOpened(item=self.menu.current, answer=answer, ask_again=next(iter(quick[1:]), None))])

    def _back(self) -> None:
        if self.menu.leave_group():
            self._offer_current()
        elif self.menu.browsing:
            self._prompt_again()
        else:
            self._obey(Undo())

    def _offer_current(self) -> None:
        if item := self.menu.current:
            self._announce([ChoiceOffered(item=item)])
        else:
            self._prompt_again()

    def _prompt_again(self) -> None:
        if self.prompt:
            self._announce([self.prompt])

    def _repeat(self) -> None:
        self._publish(Repeated(), f"{self._last_news} {self._last_due}".strip())

    def _announce(self, events: Iterable[Event]) -> None:
        """Have the narrator word each event, and publish it. Then start any task that the game has called for."""
        news = ""
        for event in events:
            if self._welcome and isinstance(event, Prompt) and not isinstance(event, WelcomePrompt):
                continue  # The game says what is due when the welcome is over.
            words = self.narrator.narrate(event)
            is_next_question = isinstance(event, Prompt) and self.prompt and event.due != self.prompt.due
            self._update_menu(event)
            if isinstance(event, Understood | NotUnderstood):
                pass  # Neither is worth repeating.
            elif event.urgency is Urgency.PROMPT:
                self._last_due = words
                if not isinstance(event, Prompt) or (is_next_question and not news):
                    self._last_news = ""
            elif words and event.urgency is not Urgency.TEXT:
                news = f"{news} {words}".strip()
                self._last_news = news
            self._publish(event, words)
        if task := self.game.take_task():
            self._run_task(task)

    def _update_menu(self, event: Event) -> None:
        if isinstance(event, Prompt):
            self.prompt = event
            self._may_remind = True
            self._asks_in_a_row = 0
            self.menu = Menu(event.choices, offered=event.offer is not None)
        elif isinstance(event, Answer):
            # The buttons are back in the game. Yes takes only the answer's own offer, and Back undoes nothing.
            own = (event.offer,) if event.offer else ()
            self.menu = Menu((*own, *self.choices), offered=bool(own), browsing=True)

    def _publish(self, event: Event, words: str) -> None:
        for subscriber in self._subscribers:
            subscriber(event, words)

    def _run_task_at_once(self, task: Task) -> None:
        self.handle(task())
