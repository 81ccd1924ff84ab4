"""Searches with PocketSphinx for the sentence that an utterance is most like, among only those that can be said now."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy
from numpy.typing import NDArray
from pocketsphinx import Decoder

from silkref.languages.phrases import phrases_in
from silkref.listening.grammar import Network
from silkref.listening.patterns import END, Graph, Words, graph_of
from silkref.listening.pronunciation import PHONES, phones_of
from silkref.listening.throat import Deepened
from silkref.listening.utterances import SAMPLE_RATE, Audio

_SETTINGS = {
    "lm": None,
    "dict": None,
    "loglevel": "FATAL",
    "bestpath": False,
    "compallsen": True,  # Otherwise the costs of two searches could not be compared.
    # Other people's talk fills the pauses, so the search has to be wide, and free with silence and noise.
    "beam": 1e-80,
    "pbeam": 1e-80,
    "wbeam": 1e-60,
    "silprob": 0.5,
    "fillprob": 0.01,
}
_PHONE_CHANCE = 0.02
_ASIDE_COST = 12.0
_NAME_COST = 30.0
_COMMA_FRAMES = 12
_FRAME_SAMPLES = 160
_SCORE_SCALE = 1024  # PocketSphinx drops ten bits of each score.
_PEAK = 16000
_NO_WORD = "(NULL)"
# Each word of the network begins with the mark of its part.
_NAME, _ASIDE, _SENTENCE = "@+="


class Match(NamedTuple):
    """The words that the search has found, and their cost as a negative log-likelihood."""

    said: Words  # A comma stands for each pause.
    sentence: Words  # This leaves out the referee's name, asides such as "please", and commas.
    cost: float
    frame_costs: NDArray[numpy.float64]  # This is how badly the sounds fit in each hundredth of a second.


class Sphinx:
    """PocketSphinx for one language. It keeps nothing of what it hears."""

    def __init__(self, language: str) -> None:
        self._language = language
        self._decoder = decoder = Decoder(**_SETTINGS)
        for phone in PHONES:
            decoder.add_word(phone, phone, update=False)
        any_sounds = [(0, 0, _PHONE_CHANCE, phone) for phone in PHONES] + [(0, 1, 1.0)]
        decoder.add_fsg("talk", decoder.create_fsg("talk", 0, 1, any_sounds))

    def best_among(self, graphs: Mapping[float, Graph], speech: Deepened, *, needs_the_name: bool) -> Match | None:
        """The sentences are given by their cost. The referee's name may come first, or alone."""
        phrases = phrases_in(self._language)
        network = Network()
        named, begun, said = (network.new_state() for _ in range(3))
        for target in named, 1:
            network.join(0, target, graph_of(phrases("heard-names")), _NAME, _NAME_COST)
        if not needs_the_name:
            network.skip(0, named)
        network.join(named, begun, graph_of(phrases("heard-before")), _ASIDE, _ASIDE_COST)
        for cost, graph in graphs.items():
            network.join(begun, said, graph - END, _SENTENCE, cost)
        network.join(said, 1, graph_of(phrases("heard-after")), _ASIDE, _ASIDE_COST)
        for word in {arc.word for arc in network.arcs if arc.word and not self._decoder.lookup_word(arc.word)}:
            self._decoder.add_word(word, phones_of(word[1:], self._language) or "SIL", update=False)
        arcs = [arc if arc.word else arc[:3] for arc in network.arcs]
        self._decoder.add_fsg("sentences", self._decoder.create_fsg("sentences", 0, 1, arcs))
        return self._search("sentences", speech)

    def as_talk(self, speech: Deepened) -> Match | None:
        """Return the best sequence of any sounds at all."""
        return self._search("talk", speech)

    def _search(self, name: str, speech: Deepened) -> Match | None:
        decoder, audio = self._decoder, speech.audio
        decoder.config["frate"] = round(SAMPLE_RATE / _FRAME_SAMPLES / speech.stretch)  # This restores the tempo.
        decoder.reinit_feat()
        decoder.activate_search(name)
        decoder.start_utt()
        decoder.process_raw((audio * (_PEAK / numpy.abs(audio).max())).astype(numpy.int16).tobytes(), full_utt=True)
        decoder.end_utt()
        best = decoder.hyp()
        if not best:
            return None
        said: list[str] = []
        frame_costs = numpy.zeros(decoder.n_frames())
        for segment in decoder.seg():
            frames = frame_costs[segment.start_frame : segment.end_frame + 1]
            if segment.word != _NO_WORD:
                frames[:] = _cost(segment.ascore) / len(frames)
            if segment.word[0] in _NAME + _ASIDE + _SENTENCE:
                said.append(segment.word[1:])
            elif said and said[-1] != "," and len(frames) >= _COMMA_FRAMES:
                said.append(",")
        sentence = tuple(word[1:] for word in best.hypstr.split() if word[0] == _SENTENCE)
        return Match(tuple(said[:-1] if said[-1:] == [","] else said), sentence, _cost(best.score), frame_costs)


def misfit(match: Match, as_talk: Match, audio: Audio) -> float:
    """Return how much worse a frame fits the match than it fits talk. Loud frames count most, as talk is softer."""
    count = min(len(match.frame_costs), len(as_talk.frame_costs), len(audio) // _FRAME_SAMPLES)
    loudness = audio[: count * _FRAME_SAMPLES].reshape(count, _FRAME_SAMPLES).std(axis=1) ** 1.5
    return float(numpy.average(match.frame_costs[:count] - as_talk.frame_costs[:count], weights=loudness))


def _cost(score: float) -> float:
    return -math.log(score) * _SCORE_SCALE
