"""eSpeak NG, from the library that pip installs."""

import ctypes
import os
import threading
from collections.abc import Callable
from contextlib import chdir
from functools import cache
from pathlib import Path

import espeakng_loader

from silkref.errors import SilkrefError

SAMPLE_BYTES = 2  # signed, mono

# From speak_lib.h.
_AUDIO_OUTPUT_SYNCHRONOUS = 2
_INITIALIZE_DONT_EXIT = 0x8000
_POS_CHARACTER = 1
_CHARS_UTF8 = 0x1
_ENDPAUSE = 0x1000
_Callback = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p)


class Espeak:
    """The library has global state, so get the one instance from espeak()."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._take: Callable[[bytes], object] = len
        self._callback = _Callback(self._on_samples)
        try:
            self._library = ctypes.CDLL(espeakng_loader.get_library_path())
            data = Path(espeakng_loader.get_data_path())
        except (OSError, RuntimeError) as error:
            raise SilkrefError(f"Cannot load eSpeak NG: {error}. Reinstall espeakng-loader.") from error
        # It cuts a long path short, and then finds no data. All that it needs is read in these two calls.
        with chdir(data.parent):
            self.sample_rate: int = self._library.espeak_Initialize(
                _AUDIO_OUTPUT_SYNCHRONOUS, 0, os.fsencode(data.name), _INITIALIZE_DONT_EXIT
            )
            if self.sample_rate <= 0 or self._library.espeak_SetVoiceByName(b"en-us"):
                raise SilkrefError("eSpeak NG cannot read its data. Reinstall espeakng-loader.")
        self._library.espeak_SetSynthCallback(self._callback)

    def synthesise(self, words: str, take: Callable[[bytes], object]) -> None:
        """Hand over the audio in pieces, as it is made."""
        text = words.encode(errors="replace") + b"\0"
        with self._lock:
            self._take = take
            size = ctypes.c_size_t(len(text))
            self._library.espeak_Synth(text, size, 0, _POS_CHARACTER, 0, _CHARS_UTF8 | _ENDPAUSE, None, None)

    def _on_samples(self, samples: int | None, count: int, _events: int | None) -> int:
        if samples and count > 0:
            self._take(ctypes.string_at(samples, count * SAMPLE_BYTES))
        return 0  # go on


@cache
def espeak() -> Espeak:
    return Espeak()
