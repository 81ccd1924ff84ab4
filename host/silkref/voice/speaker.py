"""Speaks a table's events on the sound device."""

import os
import sys
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import miniaudio

from silkref.errors import SilkrefError
from silkref.events import Event, Urgency
from silkref.voice.espeak import SAMPLE_BYTES, Espeak
from silkref.voice.queue import SpeechQueue, Utterance

_PERIOD_MS = 20  # a warning waits for the periods that the device already holds


class NoSoundDevice(SilkrefError):
    pass


class Speaker:
    def __init__(self, engine: Espeak, backends: Sequence[miniaudio.Backend] = ()) -> None:
        self.queue = SpeechQueue()
        self._engine = engine
        self._synthesis = ThreadPoolExecutor(1, "speech")
        real = sorted(miniaudio.get_enabled_backends() - {miniaudio.Backend.NULL}, key=lambda each: each.value)
        feed = self._feed()
        next(feed)
        try:
            with _silenced_stderr():
                self._device = miniaudio.PlaybackDevice(
                    nchannels=1,
                    sample_rate=engine.sample_rate,
                    buffersize_msec=_PERIOD_MS,
                    backends=list(backends or real),
                    app_name="Silkref",
                )
                self._device.start(feed)
        except miniaudio.MiniaudioError as error:
            raise NoSoundDevice(str(error)) from error

    @property
    def busy(self) -> bool:
        return self.queue.busy and bool(self._device.running)

    def __call__(self, event: Event, words: str) -> None:
        if words and event.urgency is not Urgency.TEXT:
            utterance = Utterance(words, event.urgency)
            self.queue.add(utterance)
            self._synthesis.submit(self._synthesise, utterance)

    def close(self) -> None:
        self._device.close()
        self._synthesis.shutdown(cancel_futures=True)

    def _synthesise(self, utterance: Utterance) -> None:
        if utterance in self.queue:
            self._engine.synthesise(utterance.words, utterance.audio.extend)
        utterance.complete = True

    def _feed(self) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            size = frames * SAMPLE_BYTES
            frames = yield self.queue.pull(size).ljust(size, b"\0")


@contextmanager
def _silenced_stderr() -> Iterator[None]:
    """ALSA prints a page of errors about each device that it tries."""
    sys.stderr.flush()
    saved = os.dup(2)
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
