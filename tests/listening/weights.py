"""Fits the weights of silkref.listening.confidence to the tuning voices and phrasings."""

from itertools import islice

import numpy
from scipy.optimize import minimize

from tests.listening.intents import draw_intent, moments_of_play
from tests.listening.parlour import Parlour, recogniser_for
from tests.listening.voices import TALK_DB

RIDGE = 0.01  # It keeps the weights finite if the examples happen to be separable.
ODDS = (-1, 0, 0.5, 1, 1.5, 2, 2.5, 3)


def examples(language, rng):
    """Yield the evidence for commands and for remarks, half of them over talk, each with the command meant or None."""
    for family in moments_of_play(language, rng):
        if not (intent := draw_intent(family, rng)):
            continue
        with Parlour(family.table, rng, "tuning", talk_db=rng.choice([None, TALK_DB])) as parlour:
            is_a_command = rng.random() < 0.5
            words = intent.words(parlour.sayings, rng) if is_a_command else rng.choice(parlour.sayings["talk"])
            evidence = _evidence_for(words, parlour)
        if evidence:
            yield evidence, intent.command if is_a_command else None


def _evidence_for(words, parlour):
    table, utterances = parlour.table, []
    parlour.recognise = lambda audio, *_, **__: utterances.append(audio)
    table.handle(table.prompt)
    parlour.hear_the_referee_out()
    utterances.clear()
    parlour.say(words)
    if not utterances:
        return None
    loudest = max(utterances, key=lambda audio: audio @ audio)
    return recogniser_for(table.style.language).weigh(loudest, table.conversation.patterns, needs_the_name=False)


def print_weights(language, count, rng):
    """Print the weights, and what would pass at each threshold."""
    found = list(islice(examples(language, rng), count))
    features = numpy.array([list(evidence.features.values()) for evidence, _ in found])
    is_talk = numpy.array([meant is None for _, meant in found])
    is_right = numpy.array([evidence.key == meant for evidence, meant in found]) & ~is_talk

    def loss(weights):
        odds = features @ weights
        return (numpy.logaddexp(0, odds) - is_right * odds).sum() + RIDGE * weights @ weights

    weights = minimize(loss, numpy.zeros(features.shape[1])).x
    print(dict(zip(found[0][0].features, weights.round(2).tolist(), strict=True)))
    print(f"Of {(~is_talk).sum()} commands, {is_right.sum()} are found. There are {is_talk.sum()} remarks.")
    for odds in ODDS:
        passes = features @ weights >= odds
        right, wrong, talk = ((passes & kind).sum() for kind in (is_right, ~is_right & ~is_talk, is_talk))
        print(f"At log-odds of {odds}: {right} right, {wrong} wrong, {talk} remarks")
