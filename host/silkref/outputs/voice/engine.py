"""What turns words into audio, and which engine a style asks for."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Protocol

from silkref.core.errors import SilkrefError
from silkref.core.events import Sound, Urgency
from silkref.core.style import Style
from silkref.languages.phrases import phrases_in
from silkref.outputs.voice.catalogue import PIPER_ADVICE, has_piper, installed_voice, offered_voice, settings_of
from silkref.outputs.voice.espeak import espeak
from silkref.outputs.voice.sounds import sound_audio

_LOADED_VOICES = 3  # Each takes about 150 MB, and a daemon may have a table in each language.


class Engine(Protocol):
    """A speech synthesiser. Every table that uses the same voice shares one."""

    sample_rate: int

    def synthesise(self, words: str, take: Callable[[bytes], object], style: Style | None = None) -> None:
        """Speak the words, and pass the audio to `take` in pieces as it is made. It raises SilkrefError."""


@dataclass(frozen=True)
class VoiceFiles:
    """A Piper voice as it is on the disk. Once its files have been mended or replaced, it counts as another."""

    path: Path
    changed_ns: tuple[int, ...]

    @classmethod
    def at(cls, path: Path) -> "VoiceFiles":
        changed_ns = []
        for file in path, settings_of(path):
            with suppress(OSError, ValueError):  # Loading the voice will say what is wrong with the file or its name.
                changed_ns.append(file.stat().st_ctime_ns)
        return cls(path, tuple(changed_ns))


def wanted_voice(style: Style) -> VoiceFiles | None:
    """Return the Piper voice that a style asks for, or None for eSpeak NG. It raises SilkrefError if there is none.

    "auto" means Piper if it is installed with a voice for the language, and eSpeak NG otherwise.
    """
    if style.engine == "espeak":
        return None
    path = installed_voice(style.language) if style.engine in ("auto", "piper") else Path(style.engine)
    if style.engine == "auto" and not (path and has_piper()):
        return None
    if not has_piper():
        raise SilkrefError(f"Piper is not installed. {PIPER_ADVICE}")
    if not path:
        name, command = offered_voice(style.language).stem, f"silkref voice --lang {style.language}"
        raise SilkrefError(f'Piper has no voice for "{style.language}". Fetch {name} with: {command}')
    return VoiceFiles.at(path)


@lru_cache(_LOADED_VOICES)
def load_voice(files: VoiceFiles) -> Engine:
    """Load a Piper voice once for all tables, or raise SilkrefError."""
    return open_piper(files.path)


def open_piper(path: Path) -> Engine:
    try:
        from silkref.outputs.voice.piper import Piper  # It is slow to import.
    except ImportError as error:
        raise SilkrefError(f"Piper is not installed properly: {error}. {PIPER_ADVICE}") from error
    return Piper(path)


def engine_for(style: Style) -> Engine:
    """Return the very engine that the style asks for, or raise SilkrefError."""
    files = wanted_voice(style)
    return load_voice(files) if files else espeak()


def rehearse(engine: Engine, style: Style) -> None:
    """Make the words that begin a warning, which an engine may then keep. It raises SilkrefError if it cannot speak."""
    for sentence in sentences(phrases_in(style.language)("urgent")):
        engine.synthesise(sentence, lambda _audio: None, style)


def sentences(words: str) -> list[str]:
    """Split words into sentences, so that the first can be heard while the rest are being made."""
    return [sentence for sentence in re.split(r"(?<=[.!?])\s+", words) if sentence]


def running_order(sound: Sound | None, words: str, urgency: Urgency) -> list[Sound | str]:
    """Return an event's sound and sentences in the order in which they are heard.

    The sound comes first, except in a warning. There it follows the first sentence, as "Stop!" must not wait for it.
    """
    parts: list[Sound | str] = [*sentences(words)]
    if sound:
        parts.insert(1 if urgency is Urgency.WARNING else 0, sound)
    return parts


def render(engine: Engine, part: Sound | str, take: Callable[[bytes], object], style: Style) -> None:
    """Pass the audio of a sound or a sentence to `take`. It raises SilkrefError if the engine cannot speak."""
    if isinstance(part, Sound):
        take(sound_audio(part, engine.sample_rate, style.volume))
    else:
        engine.synthesise(part, take, style)
