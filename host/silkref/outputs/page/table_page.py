"""What the browsers that have one table's page open are sent, and what they send back."""

import asyncio
from collections import deque
from collections.abc import AsyncGenerator, Callable
from itertools import count
from typing import Protocol, assert_never

from silkref.core.choices import Choice
from silkref.core.events import Answer, Event, Prompt, Subscriber, Tone
from silkref.core.inputs import Button, Typed
from silkref.core.notices import UnreadableLine
from silkref.core.table import Table
from silkref.core.welcome import WelcomePrompt
from silkref.outputs.page.moments import Moments
from silkref.outputs.page.requests import CloseQuestions, OpenQuestions, Outcome, Pick, Request, Send
from silkref.outputs.page.state import Caption, MenuButton, PageState, ReplayStep, TableSummary, buttons_for, menu_place

_MAX_CAPTIONS = 40
_ICON = "icon.svg"


class Runner(Protocol):
    """What the page needs of the runtime's TableRunner."""

    @property
    def name(self) -> str: ...

    @property
    def table(self) -> Table: ...

    def subscribe(self, output: Subscriber, /) -> None: ...

    def watch(self, watcher: Callable[[], None], /) -> None: ...

    def handle(self, typed: Typed, /) -> None: ...

    async def settle(self) -> None:
        """Wait until everything that has happened has been stored and announced."""


class TablePage:
    """The output behind one table's page. The server owns it, and it does next to nothing until a page is open."""

    def __init__(self, runner: Runner, *, watch_only: bool = False) -> None:
        self.table = runner.table
        self._runner = runner
        self._watch_only = watch_only
        self._moments = Moments(self.table)
        self._captions: deque[Caption] = deque(maxlen=_MAX_CAPTIONS)
        self._caption_numbers = count(1)
        self._answer: Answer | None = None
        self._refusals = 0
        self._changed_flags: set[asyncio.Event] = set()  # Each open page has one.
        self._motion: object = None
        self.table.subscribe(self._count_refusal)  # The runner tells of one only later, after the store.
        runner.subscribe(self._on_event)
        runner.watch(self._on_input)

    async def states(self) -> AsyncGenerator[PageState, None]:
        """Yield the state now, and again after every change. A slow browser skips some."""
        changed = asyncio.Event()
        self._changed_flags.add(changed)
        try:
            while True:
                await self._runner.settle()  # Nothing is shown before it is stored.
                changed.clear()
                yield self._state()
                await changed.wait()
        finally:
            self._changed_flags.discard(changed)

    async def obey(self, text: str) -> None:
        """Take a command that names no state as if it had been typed, and wait until it has been answered."""
        self._type(text)
        await self._runner.settle()

    def carry_out(self, request: Request) -> Outcome:
        """Do what was chosen on a page, unless the state in which it was chosen has passed. A new state follows."""
        if self._watch_only or not self._still_holds(request):
            return Outcome.STALE
        self._moments.advance()  # Even a request that leads to no event must not be played twice.
        is_accepted = self._act(request)
        self._redraw()
        return Outcome.DONE if is_accepted else Outcome.REFUSED

    def summary(self) -> TableSummary:
        name, game = self._runner.name, self.table.game
        said = [caption.say for caption in self._captions if caption.say]
        icon = f"/tables/{name}/{_ICON}" if (game.page_folder / _ICON).exists() else f"/static/{_ICON}"
        return TableSummary(name, said[-1] if said else "", game.name, icon, self.table.style.language)

    def questions(self) -> tuple[MenuButton, ...]:
        return buttons_for(self.table, self.table.questions)

    def replay(self) -> list[ReplayStep]:
        steps = []
        for event, view in self.table.game.replay():
            if words := self.table.narrator.narrate(event):
                steps.append(ReplayStep(words, view))
        return steps

    def _still_holds(self, request: Request) -> bool:
        if isinstance(request, Send) and request.shared:
            return self._moments.has_same_due(request.moment)
        return request.moment == self._moments.now

    def _act(self, request: Request) -> bool:
        """Act without a pause in which anything else could, and return whether the table has accepted it."""
        menu = self.table.menu
        match request:
            case Send(commands):
                return all(self._type(command) for command in commands)
            case Pick(index):
                if index >= len(menu.level):
                    return False
                menu.point_at(index)
                return self._type(str(menu.current.command) if isinstance(menu.current, Choice) else Button.YES)
            case OpenQuestions():
                self.table.open_questions()
                return True
            case CloseQuestions():
                while menu.leave_group():
                    pass
                return menu.asking and self._type(Button.BACK)
            case _:
                assert_never(request)

    def _type(self, text: str) -> bool:
        """Type one line, and return whether the table has accepted it."""
        refusals = self._refusals
        self._runner.handle(Typed(" ".join(text.split()), 0))
        return self._refusals == refusals

    def _count_refusal(self, event: Event, _words: str) -> None:
        if _is_refusal(event):
            self._refusals += 1

    def _on_event(self, event: Event, words: str) -> None:
        if words or event.sound:
            number, urgency = next(self._caption_numbers), event.urgency.name.lower()
            self._captions.append(Caption(number, words, event.sound or "", urgency, event.kind, _is_refusal(event)))
        if isinstance(event, Answer):
            self._answer = event
        elif isinstance(event, Prompt):
            self._answer = None
        self._redraw()

    def _on_input(self) -> None:
        if self._changed_flags and (motion := self.table.game.motion()) != self._motion:
            self._motion = motion
            self._redraw()

    def _redraw(self) -> None:
        for changed in self._changed_flags:
            changed.set()

    def _state(self) -> PageState:
        table = self.table
        choices = table.choices
        if self._answer and self._answer.offer:
            choices = (self._answer.offer, *choices)
        return PageState(
            moment=self._moments.now,
            game=self._moments.setup_began,
            view=table.game.view(),
            captions=tuple(self._captions),
            due=table.prompt.due if table.prompt else None,
            prompt=table.prompt,
            answer=self._answer,
            choices=buttons_for(table, choices),
            menu=menu_place(table),
            has_begun=bool(table.game.save().record),
            is_over=table.game.is_over,
            is_welcoming=isinstance(table.prompt, WelcomePrompt),
            watch_only=self._watch_only,
            can_listen=table.can_listen,
            language=table.style.language,
            rate=table.style.rate,
            volume=table.style.volume,
        )


def _is_refusal(event: Event) -> bool:
    return isinstance(event, UnreadableLine) or event.tone is Tone.FOUL
