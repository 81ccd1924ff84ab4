"""Decides from the recognisers' evidence whether to obey an utterance, to ask back, or to let it pass as talk.

The weights are a logistic regression of "this was meant" on the tuning voices and phrasings, in quiet rooms and among
talk. After any change to the recognisers' settings, `make listening ARGS=weights` fits them again.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

from silkref.core.inputs import Heard

HOPELESS_MISFIT = 3.2  # No command fits this badly, so nothing more is worked out.
WIDEST_MARGIN = 150.0


class Check(NamedTuple):
    """What Moonshine makes of the likeliest sentence. The costs are for each token."""

    cost: float
    transcript_cost: float  # If it is sure of other words, they were probably said. Noise makes it unsure of any.
    agreement: float  # This share of the sounds is the same in the sentence and in its own transcript.


@dataclass(frozen=True)
class Evidence:
    """What speaks for the likeliest meaning of an utterance."""

    key: str | None
    misfit: float  # It fits this much worse than any sounds at all would.
    margin: float  # The likeliest other meaning costs this much more.
    check: Check | None  # Moonshine knows only English.

    @property
    def features(self) -> dict[str, float]:
        features = {"base": 1.0, "misfit": self.misfit, "margin": math.log1p(min(self.margin, WIDEST_MARGIN))}
        if check := self.check:
            doubt = math.log(check.transcript_cost + 0.1)
            features |= {"cost": check.cost, "doubt": doubt, "agreement": check.agreement}
        return features


class _Scale(NamedTuple):
    """The weights that give the log-odds that a meaning is right, and the odds that are needed to act on it."""

    weights: dict[str, float]
    to_ask: float
    to_obey: float


_CHECKED = _Scale(
    {"base": -0.13, "misfit": -1.3, "margin": 1.0, "cost": -1.01, "doubt": 2.64, "agreement": 6.27}, 0.0, 2.2
)
# PocketSphinx alone tells talk from a command poorly, so these languages have weights of their own.
_UNCHECKED = _Scale({"base": -2.6, "misfit": -1.68, "margin": 1.34}, 0.0, 1.5)
_SURE_MARGIN = 35.0  # Numbers that sound alike come nearer than this.


def verdict_on(evidence: Evidence) -> Heard | None:
    scale = _CHECKED if evidence.check else _UNCHECKED
    odds = sum(scale.weights[name] * value for name, value in evidence.features.items())
    if odds < scale.to_ask:
        return None
    return Heard(evidence.key, is_sure=odds >= scale.to_obey and evidence.margin >= _SURE_MARGIN)
