"""Joins a microphone and a recogniser to a table, and looks out for whichever of them is missing."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from functools import partial
from typing import Protocol

from silkref.core.clock import Clock
from silkref.core.errors import SilkrefError
from silkref.core.spoken import CanListen, CannotListen, Deafness
from silkref.listening import model
from silkref.listening.ear import Ear, Speech
from silkref.listening.microphone import Microphone
from silkref.listening.utterances import FRAME_S, Audio
from silkref.listening.worker import RecogniserProcess
from silkref.outputs.voice.device import NoSoundDevice
from silkref.outputs.voice.speaker import Speaker
from silkref.runtime.runner import TableRunner
from silkref.runtime.voices import LOOKOUT_S, Voice

_MOST_WAITING = 2  # Older utterances are dropped, so that no answer is ever far behind.

_log = logging.getLogger(__name__)


class _Source(Protocol):
    @property
    def is_working(self) -> bool: ...

    def close(self) -> None: ...


class Hearing:
    """One table's hearing. The runtime owns it. The audio is only ever in memory, for a few seconds."""

    def __init__(
        self,
        runner: TableRunner,
        voice: "Voice | None",
        clock: Clock,
        device: str,
        open_microphone: Callable[[Callable[[Audio], object], Clock, str], _Source] = Microphone,
    ) -> None:
        self._runner = runner
        self._table = runner.table
        self._speaker = voice if isinstance(voice, Speaker) else None
        self._clock = clock
        self._loop = asyncio.get_running_loop()
        self._open_microphone = partial(open_microphone, self._pass_to_the_loop, clock, device)
        self._microphone: _Source | None = None
        self._recogniser = RecogniserProcess()
        self._ear = Ear(self._table.style)
        self._waiting: list[Speech] = []
        self._has_speech = asyncio.Event()
        self._told: CanListen | CannotListen | None = None
        self._tasks = [asyncio.create_task(job) for job in (self._look_out(), self._recognise())]
        runner.subscribe(self._ear.note)

    def close(self) -> None:
        self._table.can_listen = False
        for task in self._tasks:
            task.cancel()
        self._recogniser.close()
        self._close_microphone()

    async def _look_out(self) -> None:
        while True:
            obstacle, cause = await self._get_ready(self._table.style.language)
            self._table.can_listen = obstacle is None
            if obstacle:
                self._close_microphone()
            notice = CannotListen(obstacle=obstacle) if obstacle else CanListen()
            if notice != self._told:
                self._told = notice
                if cause:
                    _log.warning("%s: %s", self._runner.name, cause)
                self._runner.handle(notice)
            await self._clock.sleep(LOOKOUT_S)

    async def _get_ready(self, language: str) -> tuple[Deafness | None, str]:
        """Load the recogniser and open the microphone, unless they are ready. Return what is in the way, and why."""
        if not model.has_libraries():
            return Deafness.NO_LIBRARIES, model.LIBRARY_ADVICE
        if model.needs_the_model(language) and not model.is_fetched():
            return Deafness.NO_MODEL, ""
        try:
            await self._recogniser.prepare(language)
            if not (self._microphone and self._microphone.is_working):
                self._close_microphone()
                self._microphone = await asyncio.to_thread(self._open_microphone)
        except NoSoundDevice as error:
            return Deafness.NO_MICROPHONE, str(error)
        except (SilkrefError, ImportError, BrokenExecutor) as error:
            if isinstance(error, BrokenExecutor):
                self._recogniser = RecogniserProcess()
            return Deafness.DAMAGED, str(error)
        return None, ""

    def _close_microphone(self) -> None:
        microphone, self._microphone = self._microphone, None
        if microphone:
            microphone.close()

    def _pass_to_the_loop(self, frame: Audio) -> None:
        is_speaking = self._speaker is not None and self._speaker.is_talking
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._hear, frame, is_speaking)

    def _hear(self, frame: Audio, is_speaking: bool) -> None:
        if not self._table.can_listen:
            return
        outcome = self._ear.hear(frame, is_speaking=is_speaking, is_recognising=self._has_speech.is_set())
        if isinstance(outcome, Speech):
            self._waiting = [speech for speech in (*self._waiting, outcome) if not speech.utterance.has_gone_on]
            del self._waiting[:-_MOST_WAITING]
            self._has_speech.set()
        elif outcome:
            self._runner.handle(outcome)

    async def _recognise(self) -> None:
        while await self._has_speech.wait():
            while self._waiting:
                try:
                    await self._pass_to_the_table(self._waiting.pop(0))
                except Exception:
                    _log.exception("The table %s has failed to recognise an utterance.", self._runner.name)
            self._has_speech.clear()

    async def _pass_to_the_table(self, speech: Speech) -> None:
        """Recognise an utterance during the pause after it, and drop the result if the speaker goes on."""
        table, utterance = self._table, speech.utterance
        if utterance.has_gone_on or (speech.is_awaited and not self._ear.is_open):
            return
        prompt, offered = table.prompt, table.menu.current
        heard = await self._recogniser.recognise(
            table.style.language, utterance.audio, table.conversation.patterns, needs_the_name=not speech.is_awaited
        )
        while heard and table.can_listen and not (utterance.is_finished or utterance.has_gone_on):
            await self._clock.sleep(FRAME_S)
        is_unchanged = table.prompt is prompt and table.menu.current is offered  # Or "yes" would mean something else.
        if heard and utterance.is_finished and is_unchanged:
            self._runner.handle(heard)
