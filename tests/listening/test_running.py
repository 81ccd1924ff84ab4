"""A running table's hearing: its process, its microphone, and what it says when either is missing."""

import asyncio
import random
import shutil

import pytest

from silkref.core.spoken import CanListen, CannotListen, Deafness, Listening, Understood
from silkref.listening import model
from silkref.outputs.voice.espeak import espeak
from tests.listening.live import RoomMicrophone, live_table
from tests.listening.voices import spoken
from tests.support import HEARING, hosted, silkref


@pytest.fixture(autouse=True)
def quick_lookout(monkeypatch):
    monkeypatch.setattr("silkref.runtime.hearing.LOOKOUT_S", 0.05)


def test_each_obstacle_is_told_once_and_then_a_spoken_roll_is_played():
    async def run():
        microphone = RoomMicrophone(random.Random(1))
        microphone.is_plugged = False
        async with live_table(hosted(), espeak(), microphone) as table:
            assert (await table.next_event(CannotListen)).obstacle is Deafness.NO_MODEL
            assert not await table.next_event(CannotListen, 0.3)
            shutil.copytree(HEARING, model.model_folder().with_name("arriving"))
            model.model_folder().with_name("arriving").rename(model.model_folder())
            assert (await table.next_event(CannotListen, 90)).obstacle is Deafness.NO_MICROPHONE
            microphone.is_plugged = True
            assert await table.next_event(CanListen)

            table.type("help", "ask")
            assert await table.next_event(Listening) and not table.speaker.is_talking
            await asyncio.sleep(1)
            microphone.say(spoken("flite awb", "I rolled an ant and a 4.", 3))
            assert (await table.next_event(Understood, 60)).command == "roll ant ? 4"
            assert table.runner.table.game.save().record.endswith("roll ant ? 4\n")

            microphone.is_plugged = False
            assert (await table.next_event(CannotListen)).obstacle is Deafness.NO_MICROPHONE
            assert not table.runner.table.can_listen

    asyncio.run(run())


def test_play_names_the_cure_and_the_keyboard_goes_on(room):
    program = room.play("--no-board", "--listen")
    assert '"silkref hearing"' in program.hears("cannot-listen", obstacle="no_model")["say"]
    program.type("players: red, blue")
    program.hears("prompt", due="place-bark")


def test_a_damaged_model_is_told_and_its_fetching_fails_plainly_without_a_hub(room, monkeypatch):
    for name in model.TOKENIZER, model.ENCODER, model.DECODER:
        (model.model_folder() / name).parent.mkdir(parents=True, exist_ok=True)
        (model.model_folder() / name).write_text("broken")
    room.play("--no-board", "--listen").hears("cannot-listen", timeout_s=60, obstacle="damaged")
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    done = silkref("hearing")
    assert done.returncode == 2 and "Cannot fetch" in done.stderr and "try again" in done.stderr


@pytest.mark.parametrize(("lines", "is_valid"), [('voice = "default"\nlisten = true', True), ('listen = "USB"', False)])
def test_a_served_table_listens_only_if_it_can_answer(tmp_path, lines, is_valid):
    (tmp_path / "silkref.toml").write_text(f'[[table]]\nname = "home"\n{lines}\n')
    done = silkref("serve", "--check", tmp_path / "silkref.toml")
    assert (done.returncode == 0) == is_valid and ("has to answer" in done.stderr) != is_valid
