"""Opens a sound device, which asks for its audio from a thread of its own."""

import ctypes
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

import miniaudio

from silkref.core.clock import Clock
from silkref.core.errors import SilkrefError, quoted
from silkref.outputs.voice.sounds import SAMPLE_BYTES

LEAD_IN_S = 0.3
"""A device plays this much silence first, as an amplifier or a radio link loses what comes while it wakes."""
_PERIOD_MS = 20  # It is short, because a warning has to wait for the audio that the device already holds.
_STALLED_S = 1.0  # A device that has asked for no audio for this long has been unplugged.
_STARTING_S = 5.0  # A radio link may take this long to ask for its first audio.
_ERROR_HANDLER_SETTERS = {"libasound.so.2": "snd_lib_error_set_handler", "libjack.so.0": "jack_set_error_function"}
_IGNORE_ERROR = ctypes.CFUNCTYPE(None)(lambda: None)


class NoSoundDevice(SilkrefError):
    """The sound device cannot be found or opened."""


class Device:
    """An open sound device that plays whatever `pull` gives it. A Speaker owns it."""

    def __init__(
        self,
        pull: Callable[[int], bytes],
        sample_rate: int,
        clock: Clock,
        name: str,
        backends: Sequence[miniaudio.Backend],
    ) -> None:
        """Open the first device whose name contains `name`, or the default device if that is empty."""
        self._clock = clock
        self.has_played = False
        self._stalled_at_s = clock.now_s() + _STARTING_S
        hush_sound_libraries()
        backends = list(backends) or audible_backends()
        feed = self._feed(pull, round(LEAD_IN_S * sample_rate))
        next(feed)  # miniaudio takes a generator that has been started.
        try:
            self._playback = miniaudio.PlaybackDevice(
                nchannels=1,
                sample_rate=sample_rate,
                buffersize_msec=_PERIOD_MS,
                device_id=device_id(name, miniaudio.Devices(backends).get_playbacks()) if name else None,
                backends=backends,
                app_name="Silkref",
            )
            self._playback.start(feed)
        except miniaudio.MiniaudioError as error:
            raise NoSoundDevice("There is no sound device.") from error

    @property
    def is_playing(self) -> bool:
        """Whether the device still plays. Some systems report an unplugged one, and others stop asking for audio."""
        return bool(self._playback.running) and self._clock.now_s() < self._stalled_at_s

    def close(self) -> None:
        self._playback.close()

    def _feed(self, pull: Callable[[int], bytes], lead_in_frames: int) -> Generator[bytes, int, None]:
        frames_played = 0
        frames = yield b""
        while True:
            self._stalled_at_s = self._clock.now_s() + _STALLED_S
            size = frames * SAMPLE_BYTES
            self.has_played = frames_played >= lead_in_frames
            audio = pull(size) if self.has_played else b""
            frames_played += frames
            frames = yield audio.ljust(size, b"\0")


def audible_backends() -> list[miniaudio.Backend]:
    """Return the backends in miniaudio's order of preference, without the one that plays to nowhere."""
    return sorted(miniaudio.get_enabled_backends() - {miniaudio.Backend.NULL}, key=lambda backend: backend.value)


def device_id(name: str, devices: list[dict[str, Any]]) -> object:
    """Return the id of the first of these devices whose name contains `name`, or raise NoSoundDevice."""
    for device in devices:
        if name.lower() in device["name"].lower():
            return device["id"]
    names = ", ".join(device["name"] for device in devices)
    raise NoSoundDevice(f"No sound device is called {quoted(name)}. There are: {names or 'none'}.")


@cache
def hush_sound_libraries() -> list[ctypes.CDLL]:
    """Stop Linux's sound libraries from printing a page of errors each time that a device is looked for.

    Standard error is not redirected instead, as that would hide what the other threads have to say meanwhile.
    The libraries are returned so that the cache keeps them loaded.
    """
    libraries = []
    for name, set_error_handler in _ERROR_HANDLER_SETTERS.items():
        with suppress(OSError):  # A library that is not installed prints nothing.
            libraries.append(ctypes.CDLL(name))
            libraries[-1][set_error_handler](_IGNORE_ERROR)
    return libraries
