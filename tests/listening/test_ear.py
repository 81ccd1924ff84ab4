"""When the ear listens. A hum stands for speech, as the ear goes by loudness alone."""

from dataclasses import replace

import numpy

from silkref.core.events import Reminder
from silkref.core.inputs import Typed
from silkref.core.spoken import Listening, NotUnderstood
from silkref.core.style import Style
from silkref.listening.ear import CALLED_S, MOMENT_S, Ear, Speech
from silkref.listening.utterances import FRAME_S, FRAME_SAMPLES, SAMPLE_RATE
from tests.voice.events import PROMPT


class Room:
    def __init__(self):
        self.ear = Ear(Style())
        self.outcomes = []
        self._rng = numpy.random.default_rng(1)
        self.sound(1)

    def sound(self, seconds, db=-70, *, is_speaking=False, is_recognising=False):
        for _ in range(round(seconds / FRAME_S)):
            frame = self._rng.normal(0, 10 ** (db / 20), FRAME_SAMPLES).astype(numpy.float32)
            if outcome := self.ear.hear(frame, is_speaking=is_speaking, is_recognising=is_recognising):
                self.outcomes.append(outcome)
                if isinstance(outcome, Listening):
                    self.ear.note(outcome, "")
        return self

    def referee_says(self, words="Red, roll the dice.", event=Reminder()):  # noqa: B008  # An event is frozen.
        self.ear.note(event, words)
        return self.sound(2, -25, is_speaking=True)

    @property
    def speech(self):
        return [each for each in self.outcomes if isinstance(each, Speech) and each.utterance.is_finished]


def test_after_a_question_it_beeps_and_listens_for_a_moment():
    room = Room().referee_says()
    assert not room.outcomes
    room.sound(1).sound(1, -25).sound(MOMENT_S).sound(1, -25).sound(1.5)
    assert room.outcomes[0] == Listening(called=False)
    assert [each.is_awaited for each in room.speech] == [True, False]


def test_a_prompt_for_the_hands_alone_has_no_beep():
    assert not Room().referee_says(event=replace(PROMPT, offer=None)).sound(3).outcomes


def test_its_own_voice_is_not_heard_even_from_a_late_loudspeaker():
    room = Room().referee_says().sound(1, -25).sound(2)
    assert not [each for each in room.speech if each.is_awaited]


def test_only_a_louder_voice_interrupts_and_not_while_it_says_its_own_name():
    def interrupted(words, db):
        room = Room().referee_says().sound(1.5)
        room.ear.note(Reminder(), words)
        return (
            room.sound(1.5, -25, is_speaking=True).sound(1, db, is_speaking=True).sound(2, -25, is_speaking=True).speech
        )

    assert [each.is_awaited for each in interrupted("Roll the dice.", -13)] == [False]
    assert not interrupted("Roll the dice.", -24)
    assert not interrupted("Let Silkref roll?", -13)


def test_a_comma_does_not_end_an_utterance_and_softer_talk_does_not_prolong_it():
    room = Room().referee_says().sound(1.5, -37).sound(0.5, -25).sound(0.6, -37).sound(0.5, -25).sound(3, -37)
    assert 1.6 < len(room.speech[0].utterance.audio) / SAMPLE_RATE < 2.3


def test_in_a_quiet_room_softer_words_belong_to_the_utterance():
    room = Room().referee_says().sound(2).sound(0.4, -25).sound(0.4).sound(1.5, -35).sound(2)
    (speech,) = room.speech
    assert len(speech.utterance.audio) / SAMPLE_RATE > 2.3


def test_a_long_speech_is_no_command():
    assert not Room().referee_says().sound(2).sound(7, -25).sound(2).speech


def test_called_in_vain_it_repeats_or_says_that_it_has_not_understood():
    silent, mumbling = Room(), Room()
    for room in silent, mumbling:
        room.ear.note(Listening(called=True), "")
    assert silent.sound(CALLED_S + 1).outcomes == [Typed("repeat", 0)]
    assert mumbling.sound(1).sound(1, -25).sound(CALLED_S).outcomes[-1] == NotUnderstood()


def test_called_on_a_slow_computer_it_waits_for_the_recogniser():
    room = Room()
    room.ear.note(Listening(called=True), "")
    room.sound(1).sound(1, -25).sound(2 * CALLED_S, is_recognising=True)
    assert room.outcomes == room.speech
    assert room.sound(FRAME_S).outcomes[-1] == NotUnderstood()
