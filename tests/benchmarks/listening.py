"""Measures spoken commands through the real recogniser, from audio. `make listening` runs it."""

import asyncio
import random
import time
from collections import Counter
from itertools import islice

import click

from silkref.core.inputs import Typed
from silkref.core.spoken import AskedBack, CanListen, Understood
from silkref.outputs.voice.espeak import espeak
from silkref.outputs.voice.piper import Piper
from silkref.spinderella import built_in_profile
from silkref.spinderella.rules.dice import random_roll
from tests.benchmarks.common import percentile
from tests.listening.child import NAMES, play_by_voice
from tests.listening.intents import draw_intent, moments_of_play, roll_intent
from tests.listening.live import RoomMicrophone, live_table
from tests.listening.parlour import Parlour, tests_own_model
from tests.listening.voices import SEMITONES_UP, TALK_DB, VOICES, sayings, spoken
from tests.listening.weights import print_weights
from tests.support import VOICE, hosted

JOBS = ("commands", "interruptions", "talk", "games", "delay")
CONVERSATION_GAPS_S = (0.2, 3.0)  # Many remarks then stand alone, as a command does.
SECONDS_A_MOVE = 10


def outcome_of(reaction, intent, has_played):
    if isinstance(reaction, AskedBack):
        is_right = str(getattr(reaction.item, "command", "")) == intent.command
        return "asked about the right thing" if is_right else "asked about another"
    if reaction and reaction.command == intent.command:
        return "taken rightly"
    if reaction:
        return "wrong action" if has_played else "misheard, with nothing played"
    return "not understood"


def try_commands(language, part, count, rng, speak, **room):
    """Have `speak` put each of many intents to a table of its own room, and print what came of them."""
    outcomes = Counter()
    for family in moments_of_play(language, rng):
        if not (intent := draw_intent(family, rng)) or rng.random() < 0.5:
            continue
        saved = family.game.save()
        with Parlour(family.table, rng, part, **room) as parlour:
            reaction = speak(parlour, intent.words(parlour.sayings, rng))
        outcomes[outcome_of(reaction, intent, family.game.save().record != saved.record)] += 1
        family.game.load(saved)
        family.table.begin()
        if outcomes.total() == count:
            return ", ".join(f"{name}: {each} ({each / count:.1%})" for name, each in outcomes.most_common())
    raise AssertionError


def after_the_beep(parlour, words):
    parlour.table.handle(parlour.table.prompt)
    parlour.hear_the_referee_out()
    return parlour.say(words)


def over_the_referee(parlour, words):
    parlour.referee_db = TALK_DB
    parlour.table.handle(parlour.table.prompt)
    parlour.hear_the_referee_out()
    parlour.table.handle(Typed("help", 0))  # Its answer is long.
    parlour.wait(1)
    return parlour.say(f"{NAMES[parlour.table.style.language]}, {words}")


def measure_talk(language, part, minutes, rng):
    """The game goes on by typed moves, so that the referee keeps speaking and asking. Nobody gives a command."""
    moments = moments_of_play(language, rng)
    family = next(moments)
    engine = Piper(VOICE) if language == "en" else espeak()
    actions = 0
    with Parlour(family.table, rng, part, talk_db=0, gaps_s=CONVERSATION_GAPS_S, engine=engine) as parlour:
        while parlour.now_s < 60 * minutes:
            next(moments)
            before = family.game.save()
            parlour.skip_to_the_last_words()
            parlour.wait(SECONDS_A_MOVE)
            if family.game.save().record != before.record:
                actions += 1
                family.game.load(before)
    asked = sum(isinstance(each, AskedBack) for each in parlour.reactions)
    others = len(parlour.reactions) - asked - actions
    print(f"{minutes} minutes of talk, {len(parlour.beeps)} beeps: {actions} actions, {others} other answers,", end=" ")
    print(f"{asked} questions")


def measure_games(language, part, seeds, **room):
    totals = Counter()
    for seed in seeds:
        child, failure = play_by_voice(language, seed, random.Random(seed), part, **room)
        counts = {"commands": child.commands, "utterances": child.utterances, "wrong actions": child.wrong_actions}
        print(f"Game {seed}: {failure or 'finished'}, with {counts}", flush=True)
        totals.update(counts, finished=not failure)
    print(f"{len(seeds)} games: {dict(totals)}")


async def measure_delay(language, part, count, rng):
    """Time the rolls that are answered, from the last sample of the speech to the first of the answer's words."""
    microphone, delays_s = RoomMicrophone(rng), []
    said, voices = sayings(language, part), VOICES[language][part]

    def speech(text, semitones):
        return spoken(rng.choice(voices), text, semitones)

    intents = (roll_intent(random_roll(built_in_profile(), rng)) for _ in range(count))
    commands = [speech(intent.words(said, rng), rng.choice(SEMITONES_UP)) for intent in intents]
    async with live_table(hosted(language), Piper(VOICE) if language == "en" else espeak(), microphone) as table:
        await table.next_event(CanListen)
        saved = table.runner.table.game.save()
        for command in commands:
            table.runner.go_back(saved, table.runner.table.prompt)
            table.type("listen")
            await asyncio.sleep(1.0)
            microphone.say(command)
            if await table.next_event(Understood | AskedBack, microphone.speech_ended_s + 3 - time.monotonic()):
                while not any(each.played for each in islice(table.speaker.queue._utterances, 1)):
                    await asyncio.sleep(0.002)
                delays_s.append(time.monotonic() - microphone.speech_ended_s)
    median_s, p95_s = percentile(delays_s, 50), percentile(delays_s, 95)
    print(f"End of speech to the answer: median {median_s:.2f} s, p95 {p95_s:.2f} s, of {len(delays_s)}")


@click.command()
@click.argument("jobs", nargs=-1, type=click.Choice([*JOBS, "weights"]))
@click.option("--lang", default="en", type=click.Choice(list(VOICES)), show_default=True)
@click.option("--part", default="held-out", type=click.Choice(["tuning", "held-out"]), show_default=True)
@click.option("--quiet", is_flag=True, help="Nobody talks while the commands are given.")
@click.option("--commands", default=400, show_default=True)
@click.option("--minutes", default=60, show_default=True, help="How long the talk lasts.")
@click.option("--games", default=20, show_default=True)
@click.option("--seed", default=80000, show_default=True)
def main(jobs, lang, part, quiet, commands, minutes, games, seed):
    room = {"talk_db": None} if quiet else {}
    for job in jobs or JOBS:
        rng = random.Random(seed)
        match job:
            case "commands":
                print(f"{commands} commands:", try_commands(lang, part, commands, rng, after_the_beep, **room))
            case "interruptions":
                print("50 interruptions:", try_commands(lang, part, 50, rng, over_the_referee, talk_db=None))
            case "talk":
                measure_talk(lang, part, minutes, rng)
            case "games":
                measure_games(lang, part, range(seed, seed + games), **room)
            case "weights":
                print_weights(lang, commands, rng)
            case "delay":
                with tests_own_model():
                    asyncio.run(measure_delay(lang, part, 40, rng))


if __name__ == "__main__":
    main()
