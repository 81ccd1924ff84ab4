"""Opens a microphone, which gives its audio from a thread of its own."""

from collections.abc import Callable, Generator, Sequence

import miniaudio
import numpy

from silkref.core.clock import Clock
from silkref.listening.utterances import FRAME_SAMPLES, SAMPLE_RATE, Audio
from silkref.outputs.voice.device import NoSoundDevice, audible_backends, device_id, hush_sound_libraries

_PERIOD_MS = 40
_STALLED_S = 3.0  # A microphone that has given nothing for this long has been unplugged.


class Microphone:
    """An open microphone that passes each frame to `take`. A table's hearing owns it."""

    def __init__(
        self, take: Callable[[Audio], object], clock: Clock, name: str, backends: Sequence[miniaudio.Backend] = ()
    ) -> None:
        """Open the first one whose name contains `name`, or else the default one. It raises NoSoundDevice."""
        self._clock = clock
        self._heard_at_s = clock.now_s()
        hush_sound_libraries()
        backends = list(backends) or audible_backends()
        receiver = self._receive(take)
        next(receiver)  # miniaudio takes a generator that has been started.
        try:
            self._capture = miniaudio.CaptureDevice(
                input_format=miniaudio.SampleFormat.FLOAT32,
                nchannels=1,
                sample_rate=SAMPLE_RATE,
                buffersize_msec=_PERIOD_MS,
                device_id=device_id(name, miniaudio.Devices(backends).get_captures()) if name else None,
                backends=backends,
                app_name="Silkref",
            )
            self._capture.start(receiver)
        except miniaudio.MiniaudioError as error:
            raise NoSoundDevice("There is no microphone.") from error

    @property
    def is_working(self) -> bool:
        return bool(self._capture.running) and self._clock.now_s() - self._heard_at_s < _STALLED_S

    def close(self) -> None:
        self._capture.close()

    def _receive(self, take: Callable[[Audio], object]) -> Generator[None, bytes, None]:
        samples = numpy.zeros(0, numpy.float32)
        while True:
            samples = numpy.concatenate([samples, numpy.frombuffer((yield), numpy.float32)])
            self._heard_at_s = self._clock.now_s()
            while len(samples) >= FRAME_SAMPLES:
                take(samples[:FRAME_SAMPLES])
                samples = samples[FRAME_SAMPLES:]
