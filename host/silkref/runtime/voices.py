"""Opens the voice that a command's options ask for, and keeps a table's voice going."""

import asyncio
import logging
from collections import deque
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from silkref.core import notices
from silkref.core.clock import Clock
from silkref.core.events import Event
from silkref.core.style import Style
from silkref.core.voice_notices import Announce
from silkref.outputs.voice.catalogue import has_piper, is_better_voice_on_offer
from silkref.outputs.voice.engine import engine_for
from silkref.outputs.voice.fetcher import VoiceFetcher
from silkref.outputs.voice.names import with_speakable_names
from silkref.outputs.voice.synthesiser import Synthesiser
from silkref.outputs.voice.wav import WavWriter

if TYPE_CHECKING:
    from silkref.outputs.voice.speaker import Speaker
    from silkref.runtime.runner import TableRunner
    from silkref.runtime.runtime import Runtime

Voice: TypeAlias = "Speaker | WavWriter"

LOOKOUT_S = 2.0
"""A table looks this often for a speaker or a voice that has come or gone."""
_POLL_S = 0.1

_log = logging.getLogger(__name__)


def give_voice(runtime: "Runtime", runner: "TableRunner", *, wav: Path | None, mute: bool) -> "Voice | None":
    """Have a table speak into a file or the default sound device, until the runtime ends."""
    keeper = _Keeper(runtime, runner)
    if mute and not wav:
        return None
    return keeper.keep(_open(keeper.synthesiser, runner.table.style, runtime.clock, keeper.announce, wav))


def give_hearing(runtime: "Runtime", runner: "TableRunner", voice: "Voice | None", device: str) -> None:
    """Have a table listen on the microphone that has this in its name, or on the default one."""
    from silkref.runtime.hearing import Hearing  # It is slow to import, and few tables listen.

    runtime.own(Hearing(runner, voice, runtime.clock, device))


def give_speaker(runtime: "Runtime", runner: "TableRunner", device: str) -> Voice:
    """Have a served table speak on the sound device that has this in its name, or on the default one."""
    keeper = _Keeper(runtime, runner)
    speaker = _open_speaker(keeper.synthesiser, runner.table.style, runtime.clock, keeper.announce, device)
    if speaker.trouble:
        _log.warning("%s: %s I will keep looking.", runner.name, speaker.trouble)
        if runner.table.style.hosted:
            keeper.announce(notices.NoSoundDevice())
    return keeper.keep(speaker)


def open_voice(style: Style, clock: Clock, announce: Announce, *, wav: Path | None, mute: bool) -> "Voice | None":
    """Open a file or the default sound device for a command that has no table. The caller has to close the result."""
    if mute and not wav:
        return None
    return _open(Synthesiser(announce), style, clock, announce, wav)


def is_speaking(voice: "Voice | None") -> bool:
    """Return whether a voice still has something to say. Nobody has to wait for a file."""
    if voice is None or isinstance(voice, WavWriter):
        return False
    return voice.busy


async def finish_speaking(voice: "Voice | None", clock: Clock) -> None:
    while is_speaking(voice):
        await clock.sleep(_POLL_S)


def _open(synthesiser: Synthesiser, style: Style, clock: Clock, announce: Announce, wav: Path | None) -> Voice:
    """A table can do without speech, so trouble only brings a notice, unless the user has chosen the engine."""
    if style.engine != "auto":
        engine_for(style)  # This raises an error if the engine cannot be loaded.
    if wav:
        synthesiser.insist(style)
        return WavWriter(synthesiser, wav, style)
    speaker = _open_speaker(synthesiser, style, clock, announce)
    if speaker.trouble:
        announce(notices.NoSoundDevice())
    return speaker


def _open_speaker(
    synthesiser: Synthesiser, style: Style, clock: Clock, announce: Announce, device: str = ""
) -> "Speaker":
    from silkref.outputs.voice.speaker import Speaker  # It is slow to import, and a muted table does not need it.

    speaker = Speaker(synthesiser, clock, name=device, style=style, announce=announce)
    synthesiser.review(style)  # What is wrong at the start is told before anything else.
    return speaker


class _Keeper:
    """Joins a voice to its table: it brings the notices from the voice's threads, and looks out for what is missing."""

    def __init__(self, runtime: "Runtime", runner: "TableRunner") -> None:
        self.synthesiser = Synthesiser(self.announce)
        self._runtime = runtime
        self._runner = runner
        self._loop = asyncio.get_running_loop()
        self._notices: deque[notices.Notice] = deque()
        self._lookout: asyncio.Task[None] | None = None
        self._has_ended = False
        runtime.call_at_end(self._end)
        runner.subscribe(runtime.own(VoiceFetcher(runner.table.style, self.announce)))

    def announce(self, notice: notices.Notice) -> None:
        if not self._has_ended:
            self._notices.append(notice)
            self._loop.call_soon_threadsafe(self._deliver)

    def keep(self, voice: Voice) -> Voice:
        runtime, runner = self._runtime, self._runner

        def speak(event: Event, words: str) -> None:
            voice(event, with_speakable_names(words, runner.table.narrator.stand_ins()))

        runtime.own(voice)
        runner.subscribe(speak, first=True)  # No warning should wait for a screen or a disk.
        runner.table.style.has_better_voice = self._has_better_voice
        self._lookout = asyncio.create_task(self._look_out(voice))
        self._deliver()
        return voice

    def _has_better_voice(self, style: Style) -> bool:
        return is_better_voice_on_offer(style) or (self.synthesiser.has_fallen_back(style.language) and has_piper())

    def _deliver(self) -> None:
        while self._notices:
            self._runner.handle(self._notices.popleft())

    async def _look_out(self, voice: Voice) -> None:
        while True:
            await self._runtime.clock.sleep(LOOKOUT_S)
            if not isinstance(voice, WavWriter):
                voice.look_after_device()
            await asyncio.to_thread(self.synthesiser.review, self._runner.table.style)  # It may have to load a voice.

    def _end(self) -> None:
        self._has_ended = True
        self._notices.clear()
        if self._lookout:
            self._lookout.cancel()
