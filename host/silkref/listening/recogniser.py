"""Recognises one utterance. PocketSphinx finds a sentence and its rival, and in English Moonshine checks them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from silkref.core.conversation import Pattern
from silkref.core.inputs import Heard
from silkref.listening.confidence import HOPELESS_MISFIT, Evidence, checked_cost, verdict_on
from silkref.listening.model import needs_the_model
from silkref.listening.moonshine import Fit, Moonshine
from silkref.listening.patterns import any_of, graph_of, has_sentence
from silkref.listening.sphinx import Match, Sphinx, misfit
from silkref.listening.utterances import SAMPLE_RATE, Audio


class _Candidate(NamedTuple):
    key: str | None  # The referee's name alone has none.
    match: Match
    check: Fit | None = None

    @property
    def cost(self) -> float:
        return checked_cost(self.match.cost, self.check)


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
        first = self._best_among(patterns, audio, needs_the_name)
        as_talk = self._sphinx.as_talk(audio)
        if not (first and as_talk) or misfit(first.match, as_talk, audio) > HOPELESS_MISFIT:
            return None
        candidates = [first]
        others = [pattern for pattern in patterns if pattern.key != first.key]
        if first.key and (rival := self._best_among(others, audio, needs_the_name)):
            candidates.append(rival)
        if self._moonshine:
            checks = self._moonshine.fits(audio, [each.match.said for each in candidates])
            candidates = [each._replace(check=check) for each, check in zip(candidates, checks, strict=True)]
        best, *rivals = sorted(candidates, key=lambda candidate: candidate.cost)
        evidence = Evidence(best.key, len(audio) / SAMPLE_RATE, misfit(best.match, as_talk, audio), best.check)
        return replace(evidence, margin=rivals[0].cost - best.cost) if rivals else evidence

    def _best_among(self, patterns: Sequence[Pattern], audio: Audio, needs_the_name: bool) -> _Candidate | None:
        graphs = {
            cost: any_of(graph_of(pattern.text) for pattern in alike)
            for cost, alike in groupby(patterns, attrgetter("cost"))
        }
        match = self._sphinx.best_among(graphs, audio, needs_the_name=needs_the_name)
        if not (match and match.said):
            return None
        if not match.sentence:
            return _Candidate(None, match)
        return _Candidate(
            next(each.key for each in patterns if has_sentence(graph_of(each.text), match.sentence)), match
        )
