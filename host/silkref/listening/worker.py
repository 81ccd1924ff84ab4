"""Runs the recogniser in a process of its own. PocketSphinx holds the interpreter's lock, and would stall the voice."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache
from typing import TYPE_CHECKING

from silkref.core.conversation import Pattern
from silkref.core.inputs import Heard
from silkref.listening.utterances import Audio

if TYPE_CHECKING:
    from silkref.listening.recogniser import Recogniser


class RecogniserProcess:
    """One table's recogniser. Its methods raise BrokenExecutor if the process has died."""

    def __init__(self) -> None:
        self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), initializer=_follow_the_parent)

    async def prepare(self, language: str) -> None:
        """Load the recogniser for a language unless it is loaded, or raise SilkrefError."""
        await asyncio.wrap_future(self._pool.submit(_prepare, language))

    async def recognise(
        self, language: str, audio: Audio, patterns: Sequence[Pattern], *, needs_the_name: bool
    ) -> Heard | None:
        return await asyncio.wrap_future(self._pool.submit(_recognise, language, audio, patterns, needs_the_name))

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)


def _follow_the_parent() -> None:
    """Leave Ctrl-C to the parent, and end with it even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent

    def end_with_it() -> None:
        parent.join()
        os._exit(0)

    threading.Thread(target=end_with_it, daemon=True).start()


@lru_cache(maxsize=1)
def _recogniser_for(language: str) -> "Recogniser":
    from silkref.listening.recogniser import Recogniser  # Only this process needs its libraries.

    return Recogniser(language)


def _prepare(language: str) -> None:
    _recogniser_for(language)


def _recognise(language: str, audio: Audio, patterns: Sequence[Pattern], needs_the_name: bool) -> Heard | None:
    return _recogniser_for(language).recognise(audio, patterns, needs_the_name=needs_the_name)
