"""A table that hears a simulated room through the real ear and recogniser. The room's time is that of its audio."""

import os
from functools import cache
from unittest.mock import patch

import numpy

from silkref.core.events import Urgency
from silkref.core.spoken import AskedBack, Listening, Understood
from silkref.listening.ear import MOMENT_S, Ear, Speech
from silkref.listening.recogniser import Recogniser
from silkref.listening.utterances import FRAME_S, FRAME_SAMPLES, SAMPLE_RATE
from silkref.outputs.voice.engine import render, running_order
from silkref.outputs.voice.espeak import espeak
from tests.listening.voices import SEMITONES_UP, TALK_DB, VOICES, Acoustics, resampled, sayings, spoken
from tests.support import HEARING

CHATTER_GAPS_S = (0.1, 0.6)  # Somebody is nearly always talking.
REACTION_S = (0.35, 1.5)  # A child speaks this long after the beep.


def tests_own_model():
    """Have Silkref find the model that `make` has fetched, wherever the data folder is."""
    return patch.dict(os.environ, XDG_DATA_HOME=str(HEARING.parents[1]))


@cache
def recogniser_for(language):
    with tests_own_model():
        return Recogniser(language, threads=1)


class Track:
    """One source of sound: all that is still to be heard of it."""

    def __init__(self):
        self.samples = numpy.zeros(0)

    def add(self, samples, after_s=0):
        self.samples = numpy.concatenate([self.samples, numpy.zeros(round(after_s * SAMPLE_RATE)), samples])

    def next_frame(self):
        frame, self.samples = self.samples[:FRAME_SAMPLES], self.samples[FRAME_SAMPLES:]
        return numpy.pad(frame, (0, FRAME_SAMPLES - len(frame)))


class Parlour:
    """The microphone hears the referee, a child, the others' talk and a hiss. `part` is "tuning" or "held-out"."""

    def __init__(self, table, rng, part, *, voices=None, talk_db=TALK_DB, gaps_s=CHATTER_GAPS_S, engine=None):
        self.table, self.rng, self.part = table, rng, part
        self.voices = voices or VOICES[table.style.language][part]
        self.referee_db = 0
        self.now_s = 0.0
        self.reactions = []  # These are the table's Understood and AskedBack.
        self.beeps = []
        self.recognise = recogniser_for(table.style.language).recognise
        self._speech = None  # It is recognised only once it is finished, as the room's time stands still meanwhile.
        self._talk_db, self._gaps_s = talk_db, gaps_s
        self._engine = engine or espeak()
        self._acoustics = Acoustics(rng)
        self._ear = Ear(table.style)
        self._referee, self._child, self._talk, self._beep = Track(), Track(), Track(), Track()
        self._unspoken = []
        self._last_words_s = 0.0
        table.can_listen = True
        table.subscribe(self._ear.note)
        table.subscribe(self._take_event)

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.table.can_listen = False
        for subscriber in self._ear.note, self._take_event:
            self.table._subscribers.remove(subscriber)

    @property
    def has_just_beeped(self):
        return (
            self.beeps
            and self._last_words_s <= self.beeps[-1]
            and self.now_s < self.beeps[-1] + MOMENT_S - REACTION_S[1] - 1
        )

    @property
    def sayings(self):
        return sayings(self.table.style.language, self.part)

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME_S)):
            self._hear_a_frame()

    def skip_to_the_last_words(self):
        del self._unspoken[:-1]

    def hear_the_referee_out(self):
        """Return whether the beep has followed."""
        beeps = len(self.beeps)
        while self._unspoken or len(self._referee.samples):
            self._hear_a_frame()
        self.wait(0.3)
        return len(self.beeps) > beeps

    def say(self, text, voice=None):
        """Have a child speak, and return the table's first reaction, if it has one."""
        before = len(self.reactions)
        words = spoken(voice or self.rng.choice(self.voices), text, self.rng.choice(SEMITONES_UP))
        self._child.add(self._acoustics.from_a_seat(words), after_s=self.rng.uniform(*REACTION_S))
        until_s = self.now_s + len(self._child.samples) / SAMPLE_RATE + 1.0
        while self.now_s < until_s and len(self.reactions) == before:
            self._hear_a_frame()
        self._child = Track()
        return self.reactions[before] if len(self.reactions) > before else None

    def _take_event(self, event, words):
        if isinstance(event, Understood | AskedBack):
            self.reactions.append(event)
        if isinstance(event, Understood) or (isinstance(event, Listening) and event.called):
            self._unspoken, self._referee = [], Track()
        if isinstance(event, Listening):
            self.beeps.append(self.now_s)
            self._beep.add(self._rendered(event, ""))
        elif words and event.urgency is not Urgency.TEXT:
            self._unspoken = [each for each in self._unspoken if each[0].urgency is not Urgency.PROMPT]
            self._unspoken.append((event, words))
            self._last_words_s = self.now_s + FRAME_S

    def _rendered(self, event, words):
        audio = bytearray()
        for part in running_order(event.sound, words, event.urgency):
            render(self._engine, part, audio.extend, self.table.style)
        samples = resampled(numpy.frombuffer(audio, numpy.int16), self._engine.sample_rate)
        return self._acoustics.from_a_seat(samples, self.referee_db)

    def _hear_a_frame(self):
        if self._unspoken and not len(self._referee.samples):
            self._referee.add(self._rendered(*self._unspoken.pop(0)))
        if self._talk_db is not None and len(self._talk.samples) < FRAME_SAMPLES:
            remark = spoken(self.rng.choice(self.voices), self.rng.choice(self.sayings["talk"]), 0)
            heard = self._acoustics.from_a_seat(remark, self._talk_db)[: len(remark) + SAMPLE_RATE // 5]
            self._talk.add(heard, after_s=self.rng.uniform(*self._gaps_s))
        # The speaker knows nothing of the echo, which is the last of each piece of speech.
        is_speaking = bool(self._unspoken) or len(self._referee.samples) > self._acoustics.echo_samples
        tracks = self._referee, self._child, self._talk, self._beep
        frame = sum((track.next_frame() for track in tracks), self._acoustics.hiss(FRAME_SAMPLES))
        self.now_s += FRAME_S
        outcome = self._ear.hear(frame.astype(numpy.float32), is_speaking=is_speaking)
        if isinstance(outcome, Speech):
            self._speech = outcome
        elif outcome:
            self.table.handle(outcome)
        if self._speech and self._speech.utterance.is_finished:
            speech, self._speech = self._speech, None
            patterns = self.table.conversation.patterns
            if heard := self.recognise(speech.utterance.audio, patterns, needs_the_name=not speech.is_awaited):
                self.table.handle(heard)
