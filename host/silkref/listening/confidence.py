"""Decides from the recognisers' evidence whether to obey an utterance, to ask back, or to let it pass as talk.

The weights are a logistic regression of "this was meant" on the tuning voices and phrasings, in quiet rooms and among
talk. Fit them again after any change to the recognisers' settings, and compare with docs/figures.md.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

from silkref.core.inputs import Heard
from silkref.listening.moonshine import Fit

HOPELESS_MISFIT = 3.2  # No command fits this badly, so nothing more is worked out.
_WIDEST_MARGIN = 60.0
_CHECK_WEIGHT = 3.0  # One of Moonshine's nats counts for this many of PocketSphinx's.


@dataclass(frozen=True)
class Evidence:
    """What speaks for the likeliest meaning of an utterance."""

    key: str | None
    seconds: float
    misfit: float  # It fits this much worse than any sounds at all would.
    check: Fit | None  # This is Moonshine's opinion, where it knows the language.
    margin: float = _WIDEST_MARGIN  # The likeliest other meaning costs this much more.


class _Scale(NamedTuple):
    """The weights that give the log-odds that a meaning is right, and the odds that are needed to act on it."""

    base: float
    misfit: float
    log_seconds: float
    margin: float
    check: float
    to_ask: float
    to_obey: float


_CHECKED = _Scale(base=5.18, misfit=-1.42, log_seconds=1.13, margin=0.014, check=-1.14, to_ask=-0.5, to_obey=2.0)
# PocketSphinx alone tells talk from a command too poorly to be obeyed often, so these languages mostly ask back.
_UNCHECKED = _Scale(base=0.3, misfit=-1.05, log_seconds=0.1, margin=0.035, check=0.0, to_ask=0.0, to_obey=1.5)
_SURE_MARGIN = 30.0  # Numbers that sound alike come nearer than this.


def checked_cost(cost: float, check: Fit | None) -> float:
    """Add Moonshine's opinion to a cost. Each token gets a nat back, or the shorter sentence would always win."""
    return cost + _CHECK_WEIGHT * (check.cost - check.length) if check else cost


def verdict_on(evidence: Evidence) -> Heard | None:
    check = evidence.check
    scale = _CHECKED if check else _UNCHECKED
    odds = (
        scale.base
        + scale.misfit * evidence.misfit
        + scale.log_seconds * math.log(evidence.seconds)
        + scale.margin * min(evidence.margin, _WIDEST_MARGIN)
        + (scale.check * check.cost / check.length if check else 0.0)
    )
    if odds < scale.to_ask:
        return None
    return Heard(evidence.key, is_sure=odds >= scale.to_obey and evidence.margin >= _SURE_MARGIN)
