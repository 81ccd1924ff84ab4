"""A few short clips through the real ear and recognisers, in a room with an echo. `make listening` measures many."""

import random

import numpy
import pytest

from silkref.core.inputs import Typed
from silkref.core.spoken import Understood
from silkref.listening.throat import pitch_hz
from silkref.listening.utterances import SAMPLE_RATE
from tests.listening.parlour import Parlour
from tests.listening.test_conversation import playing


def parlour_at(family, **room):
    parlour = Parlour(family.table, random.Random(1), "tuning", **{"voices": ["flite awb"], "talk_db": None, **room})
    family.send(family.table.prompt)
    assert parlour.hear_the_referee_out()
    return parlour


def test_a_turn_is_played_asked_about_and_taken_back():
    family = playing("set 3 red, 5 red")
    parlour = parlour_at(family)
    for words, command in [
        ("I rolled an ant and a 4.", "roll ant ? 4"),
        ("Where are my ants?", "ants"),
        ("The one on 3.", "ant 3"),
        ("Take that back.", "undo"),
    ]:
        assert getattr(parlour.say(words), "command", None) == command, words
        parlour.skip_to_the_last_words()
        assert parlour.hear_the_referee_out()
    assert family.actions[1:] == ["roll ant ? 4"]


def test_a_command_is_taken_over_table_talk():
    assert parlour_at(playing(), talk_db=-10).say("Where are my ants?").command == "ants"


@pytest.mark.parametrize("talk", ["Grandma is coming at four.", "The spider looks hungry today."])
def test_talk_is_no_command(talk):
    assert not parlour_at(playing()).say(talk)


@pytest.mark.parametrize("hz", [110, 180, 290])
def test_the_pitch_of_a_voice_is_found(hz):
    turns = 2 * numpy.pi * hz * numpy.arange(SAMPLE_RATE) / SAMPLE_RATE
    assert pitch_hz(sum(numpy.sin(harmonic * turns) for harmonic in range(1, 9))) == pytest.approx(hz, rel=0.02)


def test_a_high_voice_is_understood():
    assert parlour_at(playing(), voices=["flite slt"]).say("Spider, 2 steps.").command == "roll spider 2 ?"


def test_after_the_moment_a_command_needs_the_name_and_then_it_may_interrupt():
    family = playing()
    parlour = parlour_at(family)
    parlour.wait(9)
    assert not parlour.say("Where are my ants?")
    parlour.referee_db = -12
    for _ in range(2):  # It learns how loud its own voice is.
        family.send(family.table.prompt)
        parlour.hear_the_referee_out()
    parlour.wait(1)
    family.send(Typed("help", 0))
    parlour.wait(1)
    assert isinstance(parlour.say("Referee, where are my ants?"), Understood)


@pytest.mark.parametrize(("language", "words"), [("de", "Wo sind meine Ameisen?"), ("fr", "Où sont mes fourmis?")])
def test_german_and_french_are_heard(language, words):
    reaction = parlour_at(playing(language=language), voices=[f"espeak {language}+m3"]).say(words)
    assert str(reaction.named[-1].command) == "ants"
