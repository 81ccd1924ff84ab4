"""A running table with the real voice and the real recogniser's process. Only its microphone is a stand-in."""

import asyncio
import threading
import time
from contextlib import asynccontextmanager, closing

import miniaudio
import numpy

from silkref.core.inputs import Typed
from silkref.listening.utterances import FRAME_S, FRAME_SAMPLES, SAMPLE_RATE
from silkref.outputs.voice.device import NoSoundDevice
from silkref.outputs.voice.speaker import Speaker
from silkref.runtime.clock import SystemClock
from silkref.runtime.hearing import Hearing
from silkref.runtime.runner import TableRunner
from silkref.spinderella.plugin import PLUGIN
from tests.listening.parlour import Track
from tests.listening.voices import Acoustics


class RoomMicrophone:
    """Gives the room's sound in real time, while it is plugged in."""

    def __init__(self, rng):
        self.acoustics = Acoustics(rng)
        self._hiss = Acoustics(rng).hiss  # With a generator of its own, the echo does not depend on the timing.
        self.is_plugged = True
        self.child, self.talk = Track(), Track()
        self.speech_ended_s = None
        self._closed = threading.Event()

    @property
    def is_working(self):
        return self.is_plugged

    def open(self, take, _clock, _name):
        if not self.is_plugged:
            raise NoSoundDevice("There is no microphone.")
        self._closed = threading.Event()
        threading.Thread(target=self._run, args=(take, self._closed), daemon=True).start()
        return self

    def close(self):
        self._closed.set()

    def say(self, samples):
        self.speech_ended_s = time.monotonic() + len(samples) / SAMPLE_RATE
        self.child.add(self.acoustics.from_a_seat(samples))

    def _run(self, take, closed):
        due_s = time.monotonic()
        while not closed.wait(max(0, (due_s := due_s + FRAME_S) - time.monotonic())):
            frame = self.child.next_frame() + self.talk.next_frame() + self._hiss(FRAME_SAMPLES)
            take(frame.astype(numpy.float32))


class LiveTable:
    def __init__(self, runner, speaker, microphone):
        self.runner, self.speaker, self.microphone = runner, speaker, microphone
        self.events = []
        runner.subscribe(speaker)
        runner.subscribe(lambda event, _words: self.events.append(event))

    def type(self, *lines):
        for line in lines:
            self.runner.handle(Typed(line, 0))

    async def next_event(self, kind, timeout_s=30):
        """Wait for an event of this class, and forget it and those before it. Return None if none comes."""
        until_s = time.monotonic() + timeout_s
        while time.monotonic() < until_s:
            while self.events:
                if isinstance(event := self.events.pop(0), kind):
                    return event
            await asyncio.sleep(0.005)
        return None


@asynccontextmanager
async def live_table(style, engine, microphone):
    clock = SystemClock()
    runner = TableRunner("home", *PLUGIN.open_game(None, 1, style), clock)
    with closing(Speaker(engine, clock, [miniaudio.Backend.NULL], style=style)) as speaker:
        table = LiveTable(runner, speaker, microphone)
        with closing(Hearing(runner, speaker, clock, "", microphone.open)):
            table.type("players: red, blue", "setup: bark 7, peter b2, parker d3")
            yield table
