"""Recognises one utterance. PocketSphinx finds a sentence and its rival, and in English Moonshine checks them."""

from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from silkref.core.conversation import Pattern
from silkref.core.inputs import Heard
from silkref.core.sayings import words_in
from silkref.listening.confidence import HOPELESS_MISFIT, WIDEST_MARGIN, Check, Evidence, verdict_on
from silkref.listening.model import needs_the_model
from silkref.listening.moonshine import Moonshine
from silkref.listening.patterns import any_of, graph_of, has_sentence
from silkref.listening.pronunciation import phones_of
from silkref.listening.sphinx import Match, Sphinx, misfit
from silkref.listening.throat import Deepened, deepened
from silkref.listening.utterances import Audio

_CHECK_WEIGHT = 3.0  # One of Moonshine's nats counts for this many of PocketSphinx's.


class _Candidate(NamedTuple):
    key: str | None  # The referee's name alone has none.
    match: Match
    cost: float
    check: Check | None = None


class Recogniser:
    """The recognisers for one language. Making it raises SilkrefError if their model is damaged."""

    def __init__(self, language: str, threads: int = 0) -> None:
        self._sphinx = Sphinx(language)
        self._moonshine = Moonshine(threads) if needs_the_model(language) else None

    def recognise(self, audio: Audio, patterns: Sequence[Pattern], *, needs_the_name: bool) -> Heard | None:
        """Return nothing if the utterance is only talk. The patterns come with the likeliest first."""
        evidence = self.weigh(audio, patterns, needs_the_name=needs_the_name)
        return verdict_on(evidence) if evidence else None

    def weigh(self, audio: Audio, patterns: Sequence[Pattern], *, needs_the_name: bool) -> Evidence | None:
        speech = deepened(audio)
        first = self._best_among(patterns, speech, needs_the_name)
        if not (first and (as_talk := self._sphinx.as_talk(speech))):
            return None
        if misfit(first.match, as_talk, audio) > HOPELESS_MISFIT:
            return None
        candidates = [first]
        others = [pattern for pattern in patterns if pattern.key != first.key]
        if first.key and (rival := self._best_among(others, speech, needs_the_name)):
            candidates.append(rival)
        if self._moonshine:
            candidates = list(_checked(candidates, audio, self._moonshine))
        best, *rivals = sorted(candidates, key=attrgetter("cost"))
        margin = rivals[0].cost - best.cost if rivals else WIDEST_MARGIN
        return Evidence(best.key, misfit(best.match, as_talk, audio), margin, best.check)

    def _best_among(self, patterns: Sequence[Pattern], speech: Deepened, needs_the_name: bool) -> _Candidate | None:
        graphs = {
            cost: any_of(graph_of(pattern.text) for pattern in alike)
            for cost, alike in groupby(patterns, attrgetter("cost"))
        }
        match = self._sphinx.best_among(graphs, speech, needs_the_name=needs_the_name)
        if not (match and match.said):
            return None
        keys = (each.key for each in patterns if has_sentence(graph_of(each.text), match.sentence))
        return _Candidate(next(keys) if match.sentence else None, match, match.cost)


def _checked(candidates: Sequence[_Candidate], audio: Audio, moonshine: Moonshine) -> Iterator[_Candidate]:
    """Add Moonshine's opinion to each cost. Each token gets a nat back, or the shorter sentence would always win."""
    opinion = moonshine.opinion_on(audio, [each.match.said for each in candidates])
    written = _sounds_of(words_in(opinion.transcript))
    for candidate, fit in zip(candidates, opinion.fits, strict=True):
        found = _sounds_of(candidate.match.sentence or candidate.match.said)
        check = Check(fit.per_token, opinion.transcript_fit.per_token, SequenceMatcher(None, found, written).ratio())
        yield candidate._replace(cost=candidate.cost + _CHECK_WEIGHT * (fit.cost - fit.length), check=check)


def _sounds_of(words: Iterable[str]) -> list[str]:
    return [phone for word in words for phone in phones_of(word, "en").split()]
