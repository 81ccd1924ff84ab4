"""Speaks with eSpeak NG, through the C library that pip installs, or else through the system's."""

import ctypes
import os
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, chdir, nullcontext
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from silkref.core.errors import SilkrefError
from silkref.core.style import Style
from silkref.languages.phrases import phrases_in
from silkref.outputs.voice.sounds import SAMPLE_BYTES, SAMPLE_RATE
from silkref.outputs.voice.spelling import respelt

_WORDS_A_MINUTE = 175  # This is the speed at a rate of 100 percent.
_LONGEST_PATH = 120  # eSpeak cuts a longer path short, and then finds no data.
_SYSTEM_LIBRARY = "libespeak-ng.so.1"
_WHEEL_ADVICE = "Reinstall espeakng-loader."
_SYSTEM_ADVICE = "Install it with: sudo apt install libespeak-ng1"

# These come from speak_lib.h.
_AUDIO_OUTPUT_SYNCHRONOUS = 2
_INITIALIZE_DONT_EXIT = 0x8000
_POS_CHARACTER = 1
_CHARS_UTF8 = 0x1
_ENDPAUSE = 0x1000
_PHONEMES_IPA = 0x2
_RATE = 1
_VOLUME = 2
_CONTINUE_SYNTHESIS = 0
_Callback = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p)


class Espeak:
    """The eSpeak NG engine. The library has global state, so get the one instance from `espeak()`."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._take: Callable[[bytes], object] | None = None
        self._callback = _Callback(self._on_samples)
        has_wheel = find_spec("espeakng_loader") is not None
        self._advice = _WHEEL_ADVICE if has_wheel else _SYSTEM_ADVICE
        try:
            library, data = _files_of_wheel() if has_wheel else (_SYSTEM_LIBRARY, None)
            self._library = ctypes.CDLL(library)
        except (OSError, RuntimeError) as error:
            raise SilkrefError(f"Cannot load eSpeak NG: {error}. {self._advice}") from error
        self._in_data_folder: AbstractContextManager[None] = nullcontext()
        if data and not _can_open(data):
            self._in_data_folder = chdir(data.parent)
            data = Path(data.name)
        self._language = ""
        self._known_languages: set[str] = set()
        with self._in_data_folder:
            self.sample_rate: int = self._library.espeak_Initialize(
                _AUDIO_OUTPUT_SYNCHRONOUS, 0, os.fsencode(data) if data else None, _INITIALIZE_DONT_EXIT
            )
        self._set_language("en")
        self._library.espeak_SetSynthCallback(self._callback)

    def check(self, language: str) -> None:
        """Raise SilkrefError if the language cannot be spoken."""
        if language not in self._known_languages:
            with self._lock:
                self._set_language(language)

    def synthesise(self, words: str, take: Callable[[bytes], object], style: Style | None = None) -> None:
        style = style or Style()
        text = respelt(words, style.language).encode(errors="replace") + b"\0"
        with self._lock:
            self._set_language(style.language)
            self._library.espeak_SetParameter(_RATE, _WORDS_A_MINUTE * style.rate // 100, 0)
            self._library.espeak_SetParameter(_VOLUME, style.volume, 0)
            self._take = take
            size = ctypes.c_size_t(len(text))
            if self._library.espeak_Synth(text, size, 0, _POS_CHARACTER, 0, _CHARS_UTF8 | _ENDPAUSE, None, None):
                raise SilkrefError(f"eSpeak NG cannot speak. {self._advice}")

    def phonemes(self, words: str, language: str) -> str:
        """Return the words of one clause in the International Phonetic Alphabet."""
        text = ctypes.c_char_p(words.encode(errors="replace"))
        with self._lock:
            self._set_language(language)
            self._library.espeak_TextToPhonemes.restype = ctypes.c_char_p
            spelt: bytes | None = self._library.espeak_TextToPhonemes(ctypes.byref(text), _CHARS_UTF8, _PHONEMES_IPA)
            return (spelt or b"").decode()

    def _set_language(self, language: str) -> None:
        if language != self._language:
            with self._in_data_folder:
                voice = phrases_in(language)("espeak-voice").encode()
                if self.sample_rate != SAMPLE_RATE or self._library.espeak_SetVoiceByName(voice):
                    raise SilkrefError(f"eSpeak NG cannot read its data. {self._advice}")
            self._language = language
            self._known_languages.add(language)

    def _on_samples(self, samples: int | None, count: int, _events: int | None) -> int:
        if self._take and samples and count > 0:
            self._take(ctypes.string_at(samples, count * SAMPLE_BYTES))
        return _CONTINUE_SYNTHESIS


def _files_of_wheel() -> tuple[str, Path]:
    """Return the library and the data folder that pip has installed. It has none for a 32-bit system."""
    import espeakng_loader

    return espeakng_loader.get_library_path(), Path(espeakng_loader.get_data_path())


def _can_open(path: Path) -> bool:
    """Return whether eSpeak can use this path. On Windows it fails at any accent, such as in a user's name."""
    if os.name == "nt" and not str(path).isascii():
        return False
    return len(os.fsencode(path)) <= _LONGEST_PATH


@cache
def espeak() -> Espeak:
    return Espeak()
