"""Which engine speaks, with real voices that are whole, damaged, missing or late."""

import os
import sys
import wave
from contextlib import closing

import numpy
import pytest

from silkref.core.style import Style
from silkref.outputs.voice.catalogue import is_better_voice_on_offer
from silkref.outputs.voice.espeak import espeak
from silkref.outputs.voice.piper import Piper
from silkref.outputs.voice.synthesiser import Synthesiser
from silkref.outputs.voice.wav import WavWriter, spoken
from tests.support import json_lines, silkref
from tests.voice.equipment import MUTE_SETTINGS, install_voice
from tests.voice.events import NEWS

pytestmark = [pytest.mark.slow, pytest.mark.other_program]


@pytest.fixture
def used(monkeypatch):
    """Note the engine and the language of each sentence that ends in a full stop, which a warning's start does not."""
    used = []
    for engine in Piper, type(espeak()):

        def synthesise(self, words, take, style, real=engine.synthesise):
            real(self, words, take, style)
            if words.endswith("."):
                used.append((type(self).__name__, style.language))

        monkeypatch.setattr(engine, "synthesise", synthesise)
    return used


@pytest.mark.parametrize("fault", MUTE_SETTINGS)
def test_espeak_stands_in_for_a_voice_that_cannot_speak_until_it_is_mended(model, used, fault):
    told = []
    synthesiser = Synthesiser(told.append)
    voice = install_voice(model, **MUTE_SETTINGS[fault])
    assert any(spoken(synthesiser, None, "Red. Blue.", Style()))
    [notice] = told
    assert notice.code == "voice-fell-back" and f"{voice} cannot speak" in notice.cause
    assert "silkref voice" in notice.cause and synthesiser.has_fallen_back("en")
    install_voice(model)
    spoken(synthesiser, None, "Green.", Style())
    assert used == [("Espeak", "en"), ("Espeak", "en"), ("Piper", "en")]
    assert [notice.code for notice in told] == ["voice-fell-back", "voice-ready"]


def test_the_sentence_on_which_a_voice_fails_is_still_spoken(model, used, monkeypatch):
    told = []
    synthesiser = Synthesiser(told.append)
    install_voice(model)
    spoken(synthesiser, None, "Red.", Style())
    monkeypatch.setattr("piper.PiperVoice.synthesize", lambda *_: [])
    assert any(spoken(synthesiser, None, "Blue.", Style()))
    assert used == [("Piper", "en"), ("Espeak", "en")] and "only silence" in told[0].cause


def test_play_names_a_voice_that_cannot_speak_and_is_heard_all_the_same(model, tmp_path):
    voice = install_voice(model, **MUTE_SETTINGS["no such accent"])
    done = silkref("play", "--no-board", "--json", "--voice", voice, "--wav", tmp_path / "game.wav")
    assert json_lines(done.stdout)[0]["code"] == "voice-fell-back" and "cannot speak" in done.stderr
    with wave.open(str(tmp_path / "game.wav")) as file:
        assert file.getnframes() > 5 * file.getframerate() and any(file.readframes(file.getframerate()))


def test_a_file_follows_the_language_and_the_engine(model, used, tmp_path):
    told, style = [], Style()
    install_voice(model)
    with closing(WavWriter(Synthesiser(told.append), tmp_path / "game.wav", style)) as writer:
        writer(NEWS, "Red.")
        style.language = "de"
        writer(NEWS, "Rot.")
        style.language, style.engine = "en", "espeak"
        writer(NEWS, "Red.")
    assert used == [("Piper", "en"), ("Espeak", "de"), ("Espeak", "en")] and not told


def test_a_voice_with_another_sample_rate_keeps_its_pitch_and_pace(model):
    steady = {"inference": {"noise_scale": 0, "noise_w": 0, "length_scale": 1}}
    usual = spoken(Piper(install_voice(model, **steady)), None, "Red wins the game.", Style())
    low = spoken(
        Piper(install_voice(model, audio={"sample_rate": 11025}, **steady)), None, "Red wins the game.", Style()
    )
    assert len(low) == pytest.approx(2 * len(usual), rel=0.15)
    assert numpy.frombuffer(low, numpy.int16).max() > 5000


def test_a_better_voice_is_on_offer_only_where_it_would_be_used(model, monkeypatch):
    assert is_better_voice_on_offer(Style()) and not is_better_voice_on_offer(Style(engine="espeak"))
    install_voice(model)
    assert not is_better_voice_on_offer(Style()) and is_better_voice_on_offer(Style("de"))
    monkeypatch.setitem(sys.modules, "piper", None)
    assert not is_better_voice_on_offer(Style("de"))


def test_espeak_stands_in_for_a_voice_that_is_deleted_while_it_is_being_looked_at(model, used, monkeypatch):
    voice = install_voice(model)

    def stat_and_delete(path, real=os.stat, **options):
        result = real(path, **options)
        if path == voice:
            voice.unlink()
        return result

    monkeypatch.setattr(os, "stat", stat_and_delete)
    assert any(spoken(Synthesiser(lambda _: None), None, "Red.", Style()))
    assert used == [("Espeak", "en")]
