"""All that the locator has learnt of a table since it started."""

from dataclasses import replace

from silkref.spinderella.rim import tuning
from silkref.spinderella.rim.belief import Belief
from silkref.spinderella.rim.changes import Changes
from silkref.spinderella.rim.fitting import Fit
from silkref.spinderella.rim.fix import Interference
from silkref.spinderella.rim.hypothesis import NEITHER, Hypothesis, OnWeb
from silkref.spinderella.rim.learning import blur_mm
from silkref.spinderella.rim.model import RimModel
from silkref.spinderella.rim.observation import Observation
from silkref.spinderella.rim.rivals import Rivals


class Memory:
    """The best belief, its rivals, and the belief from before a disturbance. The locator owns it."""

    def __init__(self, model: RimModel, changes: Changes) -> None:
        self.calibrated = Belief.from_calibration(model)
        self.belief: Belief | None = None  # There is none until both brothers have been seen at rest.
        self.is_relearning = False  # The clips have been put on again, and are not yet known well enough.
        self.doubt = 0.0  # Recent surprises have made it this much likelier that the belief is wrong throughout.
        self._changes = changes
        self._rivals = Rivals(changes)
        self._undisturbed: Belief | None = None
        self._lessons = 0  # So many fits have been learnt from since the last fresh start.

    @property
    def is_sure_of_names(self) -> bool:
        return self._rivals.is_sure_of_names

    def usual(self, now_ms: int) -> Hypothesis | None:
        """Return the hypothesis that there has been nothing but ordinary play."""
        return self._played_on(self.belief, now_ms) if self.belief else None

    def undisturbed(self, now_ms: int) -> Hypothesis | None:
        """Return the hypothesis that the last disturbance that was learnt has gone again."""
        if not self._undisturbed:
            return None
        return self._played_on(self._undisturbed, now_ms).plus(self._changes.ants_rearranged, tuning.UNDISTURBED_COST)

    def lose_sight(self, on_web: OnWeb) -> None:
        """Forget where a lifted brother was. If both are lifted, either may come back as the other."""
        if self.belief:
            self.belief = self.belief.with_places_only_of(on_web)
        self._rivals.lose_sight(on_web)
        if on_web == NEITHER:
            self._rivals = Rivals(self._changes)
            self.doubt = tuning.PACKED_AWAY_DOUBT

    def doubt_names(self) -> None:
        self._rivals.doubt_names()

    def learn(self, result: Fit, seen: Observation) -> Belief:
        """Take a fit of both brothers for the truth, and return the new belief."""
        hypothesis = result.hypothesis
        self.doubt *= tuning.LASTING_DOUBT
        if not hypothesis.is_usual or result.misfit > tuning.GOOD_MISFIT:
            self.doubt += tuning.SURPRISE_DOUBT
        if hypothesis.is_afresh:
            self._rivals = Rivals(self._changes)
            self._undisturbed = self._undisturbed if self.is_relearning else self.belief
            self._lessons = 0
            self.is_relearning = hypothesis.interference is Interference.CLIP_MOVED
        elif hypothesis.belief is self._undisturbed:
            self._rivals.drop()
            self.is_relearning = False
            self._undisturbed = None
        elif hypothesis.interference is Interference.MAGNET_NEAR:
            self._undisturbed = self._undisturbed or self.belief
        elif hypothesis.interference:
            self._undisturbed = self.belief
        self.belief = replace(self._rivals.weigh(result, seen, self.belief), time_ms=seen.time_ms)
        self._lessons += 1
        if self.is_relearning:
            trusted_mm = tuning.TRUSTED_BLUR_MM + self._lessons * tuning.TRUSTED_BLUR_GROWTH_MM
            self.is_relearning = blur_mm(self.belief) > trusted_mm
        return self.belief

    def _played_on(self, belief: Belief, now_ms: int) -> Hypothesis:
        seconds = (now_ms - belief.time_ms) / 1000
        change = self._changes.each_rest + seconds * self._changes.each_second
        if self.is_relearning:
            # The first fits were made about places that may have been far off, so they are partly forgotten.
            change += tuning.FORGETTING_DECAY ** (2 * self._lessons) * self._changes.forgetting
        return Hypothesis(belief, change)
