"""Speaks a table's events into a WAV file, each in full."""

import wave
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from silkref.errors import SilkrefError
from silkref.events import Event, Urgency
from silkref.voice.espeak import SAMPLE_BYTES, Espeak


class WavWriter:
    def __init__(self, engine: Espeak, path: Path) -> None:
        self._engine = engine
        self._path = path
        self._failure: OSError | None = None
        self._synthesis = ThreadPoolExecutor(1, "speech")
        try:
            if _holds_something_else(path):
                raise SilkrefError(f"{path} exists, and is no WAV file. Give --wav another name.")
            self._file = path.open("wb")
        except OSError as error:
            raise self._cannot_write(error) from error
        self._wav = wave.Wave_write(self._file)
        self._wav.setparams((1, SAMPLE_BYTES, engine.sample_rate, 0, "NONE", ""))

    def __call__(self, event: Event, words: str) -> None:
        if words and event.urgency is not Urgency.TEXT:
            self._synthesis.submit(self._append, words)

    def close(self) -> None:
        """A full disk does not stop the game; it is reported here, afterwards."""
        self._synthesis.shutdown()
        for finish in self._wav.close, self._file.close:
            try:
                finish()
            except OSError as error:
                self._failure = error
        if self._failure:
            raise self._cannot_write(self._failure)

    def _append(self, words: str) -> None:
        audio = bytearray()
        self._engine.synthesise(words, audio.extend)
        try:
            self._wav.writeframes(audio)
        except OSError as error:
            self._failure = error

    def _cannot_write(self, error: OSError) -> SilkrefError:
        return SilkrefError(f"Cannot write {self._path}: {error.strerror}. Give --wav another file.")


def _holds_something_else(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(4) not in (b"", b"RIFF")
