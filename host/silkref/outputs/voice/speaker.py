"""Speaks a table's events on a sound device, whenever that is plugged in."""

import threading
from collections.abc import Sequence
from dataclasses import replace

import miniaudio

from silkref.core import notices
from silkref.core.clock import Clock
from silkref.core.events import Event, Sound, Urgency
from silkref.core.spoken import Listening, Understood
from silkref.core.style import Style
from silkref.core.voice_notices import Announce, SoundDeviceFound, VoiceAside, VoiceRestored
from silkref.outputs.voice.device import Device, NoSoundDevice
from silkref.outputs.voice.engine import Engine, rehearse, render, running_order
from silkref.outputs.voice.queue import SpeechQueue, Utterance
from silkref.outputs.voice.sounds import SAMPLE_BYTES, sound_audio
from silkref.outputs.voice.worker import Worker

RETRY_S = 1.0
"""A device that is missing is looked for no more often than this."""
REST_S = 300.0
"""After this long a silence the device is closed, as an open one costs processor time."""
LEAD_OUT_S = 0.25
"""The speaker stays busy for this long after its last word, which the device may still hold."""


class Speaker:
    """The output that speaks aloud. Whoever makes it has to close it.

    The table's thread queues each event, a worker thread synthesises it, and the device's thread plays it.
    """

    def __init__(
        self,
        engine: Engine,
        clock: Clock,
        backends: Sequence[miniaudio.Backend] = (),
        name: str = "",
        style: Style | None = None,
        announce: Announce = lambda _notice: None,
    ) -> None:
        """`name` is any part of a sound device's name. Without it, the default device is used.

        `announce` is told whenever the device goes or comes. How things stand at the start is in `trouble`.
        """
        self.queue = SpeechQueue()
        self.device: Device | None = None
        self.trouble = ""  # This says why there is no device.
        self._engine = engine
        self._clock = clock
        self._backends = backends
        self._device_name = name
        self._style = style or Style()
        self._announce = announce
        self._speech_worker = Worker("speech")
        # Warnings have a worker of their own, so that they never wait for another sentence to be synthesised.
        self._warning_worker = Worker("warnings")
        self._device_lock = threading.Lock()
        self._is_resting = False
        self._is_unheard = False  # It lasts until a device has really taken audio.
        self._spoke_at_s = clock.now_s()
        self._tried_device_at_s = clock.now_s()
        self._lead_out_bytes = 0
        self._last_prompt: tuple[Event, str] | None = None
        self._open_device()
        self._prepare_warnings()

    @property
    def busy(self) -> bool:
        """Whether there is something still to say, and a device to say it on."""
        has_device = self._is_resting or (self._is_playing and not self._is_unheard)
        return has_device and (self.queue.busy or self._lead_out_bytes > 0)

    @property
    def is_talking(self) -> bool:
        """Whether it is busy with words, and not only with a cue."""
        return self.busy and self.queue.has_words

    def __call__(self, event: Event, words: str) -> None:
        if isinstance(event, Understood) or (isinstance(event, Listening) and event.called):
            self.queue.hush()
        if event.sound and event.urgency is Urgency.CUE:
            self.queue.cue(sound_audio(event.sound, self._engine.sample_rate, self._style.volume))
            self.look_after_device()
        elif (words or event.sound) and event.urgency is not Urgency.TEXT:
            self._say(event, words)
        if isinstance(event, SoundDeviceFound | VoiceRestored) and self._last_prompt:
            self._say(*self._last_prompt)  # Nobody has heard it.
        if self._style != self._prepared_style:
            self._prepare_warnings()

    def look_after_device(self) -> None:
        """Notice a device that has been unplugged or plugged in, without waiting until there is something to say."""
        if not self._is_playing:
            self._speech_worker.submit(self._reopen_device)

    def close(self) -> None:
        self._speech_worker.finish(drops_waiting_jobs=True)
        self._warning_worker.finish(drops_waiting_jobs=True)
        self._close_device()

    @property
    def _is_playing(self) -> bool:
        device = self.device  # Another thread may drop it meanwhile.
        return device is not None and device.is_playing

    def _say(self, event: Event, words: str) -> None:
        utterance = Utterance(words, event.urgency)
        parts = running_order(event.sound, words, event.urgency)
        if parts and isinstance(parts[0], Sound):  # It need not wait for a worker that is busy with other words.
            render(self._engine, parts.pop(0), utterance.audio.extend, self._style)
        if event.urgency is Urgency.PROMPT:
            self._last_prompt = event, words
        if isinstance(event, VoiceAside):
            self.queue.add_aside(utterance)
        else:
            self.queue.add(utterance)
        worker = self._warning_worker if event.urgency is Urgency.WARNING else self._speech_worker
        # The players may change the language before these words have been synthesised.
        worker.submit(self._synthesise, utterance, parts, replace(self._style))

    def _synthesise(self, utterance: Utterance, parts: list[Sound | str], style: Style) -> None:
        try:
            self._reopen_device()
            for part in parts:
                if utterance in self.queue and not self.trouble:
                    render(self._engine, part, utterance.audio.extend, style)
        finally:
            utterance.complete = True

    def _prepare_warnings(self) -> None:
        """Fill the caches with the start of a warning. The rest of it is synthesised while that is being heard."""

        def prepare(style: Style) -> None:
            sound_audio(Sound.FOUL, self._engine.sample_rate, style.volume)
            rehearse(self._engine, style)

        self._prepared_style = replace(self._style)
        self._warning_worker.submit(prepare, self._prepared_style)

    def _pull(self, size: int) -> bytes:
        """Give the device its next audio. This runs on the device's thread, so a worker has to do any closing."""
        if self._is_resting:
            return b""  # The device is about to be closed, and would cut off whatever it was given.
        if self._is_unheard:
            self._is_unheard = False
            self._announce(SoundDeviceFound())
        now_s = self._clock.now_s()
        if self.queue.busy:
            self._spoke_at_s = now_s
            self._lead_out_bytes = round(LEAD_OUT_S * self._engine.sample_rate) * SAMPLE_BYTES
        elif self._lead_out_bytes > 0:
            self._lead_out_bytes -= size
        elif now_s - self._spoke_at_s > REST_S:
            self._spoke_at_s = now_s
            self._speech_worker.submit(self._rest)
        return self.queue.pull(size)

    def _rest(self) -> None:
        with self._device_lock:
            if self.device and not self.queue.busy:
                self._is_resting = True
                self._close_device()

    def _reopen_device(self) -> None:
        with self._device_lock:
            if self._is_resting and not self.queue.busy:
                return
            if self._is_playing or (self.trouble and self._clock.now_s() - self._tried_device_at_s < RETRY_S):
                return
            was_mute = self.device is not None and not self.device.has_played  # It opened, and nothing passed.
            self._close_device()
            self.queue.rewind()  # A device that has stopped may have cut a word in two.
            if self._is_unheard:
                self.queue.drop_finished()  # What nobody could hear is out of date by now.
            was_unheard = self._is_unheard
            self._is_unheard = was_unheard or was_mute
            self._open_device()
            if not was_unheard and (was_mute or self.trouble):
                self._announce(notices.NoSoundDevice())

    def _open_device(self) -> None:
        self._tried_device_at_s = self._clock.now_s()
        try:
            self.device = Device(self._pull, self._engine.sample_rate, self._clock, self._device_name, self._backends)
            self.trouble = ""
        except NoSoundDevice as error:
            self.trouble = str(error)
            self._is_unheard = True
        self._is_resting = False

    def _close_device(self) -> None:
        device, self.device = self.device, None
        if device:
            device.close()
