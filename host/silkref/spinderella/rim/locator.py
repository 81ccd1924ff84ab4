"""Follows both brothers from frame to frame, and says when the fields cannot be trusted."""

import math

import numpy as np

from silkref.core.inputs import RimFields
from silkref.spinderella.rim import tuning
from silkref.spinderella.rim.changes import Changes
from silkref.spinderella.rim.diagnosis import Diagnosis
from silkref.spinderella.rim.dipoles import Array
from silkref.spinderella.rim.fitting import Fit, fit
from silkref.spinderella.rim.fix import Fix, Interference
from silkref.spinderella.rim.hypothesis import BOTH, NEITHER, Hypothesis, OnWeb
from silkref.spinderella.rim.memory import Memory
from silkref.spinderella.rim.model import RimModel
from silkref.spinderella.rim.observation import Observation, Observer
from silkref.spinderella.rim.prediction import EXCHANGE
from silkref.spinderella.rim.search import Search
from silkref.spinderella.rim.stray import StraySearch
from silkref.spinderella.rules.web import BROTHERS


class Locator:
    """Turns each frame into a Fix. A game owns one for as long as the calibration stays the same.

    It fits each frame under the hypothesis that has held so far. When that fails, it keeps the last places, and a
    diagnosis looks for a better one. It learns only from good fits of both brothers.
    """

    def __init__(self, model: RimModel, size: int) -> None:
        self._model = model
        self._is_for_this_web = size == model.size
        self._observer = Observer(model)
        self._changes = Changes(model)
        self._search = Search(model)
        self._strays = StraySearch(model)
        self._memory = Memory(model, self._changes)

        self._hypothesis: Hypothesis | None = None
        self._places: Array = np.zeros(4)
        self._tolerated_misfit = tuning.SUSPECT_MISFIT
        self._diagnosis: Diagnosis | None = None
        self._is_lost = False  # No hypothesis fits the latest fields.
        self._is_inexplicable = False  # None fitted them even at rest.
        self._trouble_ms: int | None = None  # Since then it has been lost, or has seen interference.
        self._disturbance: tuple[Fit, Observation] | None = None  # This is learnt if it stays as it is.

    def see(self, fields: RimFields) -> Fix:
        now_ms = fields.time_ms
        if not self._is_for_this_web:
            return Fix(time_ms=now_ms, places={}, is_sure_of_names=False, interference=Interference.NOT_AS_CALIBRATED)
        for seen in self._observer.observe(fields):
            self._follow(seen)
        if self._observer.is_blind:
            self._get_lost(now_ms)
        if self._diagnosis:
            fits = tuning.FITS_FOR_A_SWEEP if fields.sweeps == 1 else tuning.FITS_FOR_AN_AVERAGE
            if best := self._diagnosis.advance(fits):
                self._conclude(best, self._diagnosis.seen)
        if self._disturbance and (self._observer.rested_ms(now_ms) >= tuning.SETTLED_MS):
            self._learn(*self._disturbance)
        return self._fix(now_ms)

    @property
    def _on_web(self) -> OnWeb:
        return self._hypothesis.on_web if self._hypothesis else NEITHER

    def _follow(self, seen: Observation) -> None:
        if seen.is_resting:
            self._disturbance = None
            self._diagnosis = None
            if self._hypothesis and self._hypothesis.is_usual:
                self._hypothesis = self._memory.usual(seen.time_ms)
        if self._hypothesis:
            result = fit(self._hypothesis, seen, self._places)
            is_usual = self._hypothesis.is_usual
            if self._is_suspect(result, seen):
                self._get_lost(seen.time_ms)
            elif is_usual:
                if self._diagnosis and not self._diagnosis.seen.is_resting:
                    self._diagnosis = None
                self._accept(result, seen)
                return
            elif not seen.is_resting:
                self._accept(result, seen)
        # Any other hypothesis allows for so much that it may go on fitting after it has ceased to be true.
        if not self._diagnosis:
            self._diagnosis = Diagnosis(
                self._memory, self._changes, self._search, self._strays, seen, self._places, self._on_web
            )

    def _is_suspect(self, result: Fit, seen: Observation) -> bool:
        if seen.is_resting:
            return result.misfit > tuning.GOOD_MISFIT
        if result.weakening > tuning.LIFTING_SIGMAS and result.hypothesis.on_web == BOTH:
            return True
        if self._is_lost:
            return result.misfit > self._tolerated_misfit
        # The first moment of a lift looks like a jump along the web, so a jump waits for one more sweep to confirm it.
        jump_mm = math.dist(result.places, self._places)
        return result.misfit + (jump_mm / tuning.JUMP_MM) ** 2 > self._tolerated_misfit

    def _conclude(self, best: Fit, seen: Observation) -> None:
        """Act on the best fit of a diagnosis that was made of this observation."""
        self._diagnosis = None
        hypothesis = best.hypothesis
        if seen.is_resting:
            self._is_inexplicable = best.misfit > tuning.WORST_MISFIT
            if self._is_inexplicable:
                self._get_lost(seen.time_ms)
            else:
                self._accept(self._named_as_followed(best, seen), seen)
        elif self._is_inexplicable and not hypothesis.is_usual:
            return  # One sweep is too noisy to overrule a rest.
        elif best.misfit < tuning.WORST_MISFIT:
            self._tolerated_misfit = max(tuning.SUSPECT_MISFIT, best.misfit + tuning.MISFIT_NOISE)
            self._confirm(best, seen)
        elif hypothesis.on_web != BOTH and not hypothesis.is_afresh and best.misfit < tuning.WORST_MISFIT_IN_HAND:
            self._accept(best._replace(places=self._places), seen)

    def _named_as_followed(self, best: Fit, seen: Observation) -> Fit:
        """Undo a search's exchange of two brothers who have been followed here. Only the rivals may rename them."""
        is_exchanged = abs(best.places[EXCHANGE] - self._places).max() < tuning.LEAST_GAP_MM
        if not (is_exchanged and self._on_web == best.hypothesis.on_web == BOTH):
            return best
        followed = fit(best.hypothesis, seen, best.places[EXCHANGE])
        return followed if followed.misfit < tuning.GOOD_MISFIT else best

    def _confirm(self, best: Fit, seen: Observation) -> None:
        """Accept the fit of an earlier sweep. Two brothers must fit the latest one too, as one may be in mid-air."""
        latest = self._observer.latest
        if latest is None or best.hypothesis.on_web != BOTH:
            self._accept(best, seen)
            return
        # One sweep must not rename a brother who has been on the web all along.
        stayed = np.repeat(self._on_web, 2)
        start = min(best.places, best.places[EXCHANGE], key=lambda places: abs(places - self._places)[stayed].sum())
        result = fit(best.hypothesis, latest, start)
        if result.misfit < self._tolerated_misfit and result.weakening < tuning.LIFTED_SIGMAS:
            self._accept(result, latest)
        elif not best.hypothesis.interference:
            self._trouble_ms = latest.time_ms  # The fields made sense a moment ago, so patience starts afresh.

    def _get_lost(self, now_ms: int) -> None:
        self._is_lost = True
        self._disturbance = None
        if self._trouble_ms is None:
            self._trouble_ms = now_ms

    def _accept(self, result: Fit, seen: Observation) -> None:
        hypothesis = self._hypothesis = result.hypothesis
        self._places = result.places
        self._is_lost = False
        self._is_inexplicable = False
        if not hypothesis.interference:
            self._trouble_ms = None
        elif self._trouble_ms is None:
            self._trouble_ms = seen.time_ms

        if hypothesis.on_web == BOTH and math.dist(*result.places.reshape(2, 2)) < tuning.LEAST_GAP_MM:
            self._memory.doubt_names()  # The fit has merged the two, and may part them the wrong way round.
        if hypothesis.on_web != BOTH:
            if seen.is_resting or hypothesis.on_web != NEITHER:
                self._memory.lose_sight(hypothesis.on_web)
        elif self._is_a_lesson(result, seen):
            self._learn(result, seen)
        elif seen.is_resting and _can_be_learnt(result):
            self._disturbance = result, seen

    def _is_a_lesson(self, result: Fit, seen: Observation) -> bool:
        """Return whether a fit of both brothers is to be learnt from at once."""
        hypothesis, memory = result.hypothesis, self._memory
        if hypothesis.interference is Interference.MAGNET_NEAR:
            return False
        if hypothesis.interference:
            is_expected = memory.is_relearning or not memory.belief
            return (is_expected and seen.is_resting) or self._has_been_troubled(seen.time_ms, tuning.SETTLED_MS)
        if seen.is_resting:
            return True
        has_slid = abs(result.places - hypothesis.belief.places).max() > tuning.LEARNING_STEP_MM
        return memory.is_relearning and hypothesis.is_usual and has_slid

    def _learn(self, result: Fit, seen: Observation) -> None:
        self._places = self._memory.learn(result, seen).places
        self._hypothesis = self._memory.usual(seen.time_ms)
        self._tolerated_misfit = tuning.SUSPECT_MISFIT
        self._diagnosis = None
        self._disturbance = None
        self._trouble_ms = None

    def _has_been_troubled(self, now_ms: int, duration_ms: int) -> bool:
        return self._trouble_ms is not None and now_ms - self._trouble_ms >= duration_ms

    def _fix(self, now_ms: int) -> Fix:
        points = self._model.to_points(self._places).reshape(2, 2).tolist()
        interference = self._interference(now_ms)
        is_a_clip = interference is Interference.CLIP_MOVED
        return Fix(
            time_ms=now_ms,
            places={name: (x, y) for name, (x, y), is_on in zip(BROTHERS, points, self._on_web, strict=True) if is_on},
            is_sure_of_names=self._memory.is_sure_of_names,
            interference=interference,
            socket=self._hypothesis.socket if self._hypothesis and is_a_clip else None,
        )

    def _interference(self, now_ms: int) -> Interference | None:
        hypothesis, memory = self._hypothesis, self._memory
        is_out_of_patience = self._has_been_troubled(now_ms, tuning.PATIENCE_MS)
        if self._is_lost and is_out_of_patience:
            hopeless_ms = tuning.HOPELESS_MS if memory.belief else tuning.HOPELESS_AT_START_MS
            is_hopeless = self._is_inexplicable and self._has_been_troubled(now_ms, hopeless_ms)
            if is_hopeless or self._observer.is_blind:
                return Interference.NOT_AS_CALIBRATED
            if memory.is_relearning:
                return Interference.CLIP_MOVED
            if hypothesis and hypothesis.interference:
                return hypothesis.interference
            return Interference.MAGNET_NEAR  # Nothing else makes fields that no hypothesis fits.
        if hypothesis and hypothesis.interference and (self._disturbance or is_out_of_patience or not memory.belief):
            return hypothesis.interference
        if memory.is_relearning:
            return Interference.CLIP_MOVED
        if memory.belief and not memory.belief.is_hanging:
            return Interference.FALLEN
        return None


def _can_be_learnt(disturbed: Fit) -> bool:
    """A stray magnet cannot be learnt together with the clips, or if it is so near that a touch would spoil that."""
    if disturbed.hypothesis.interference is not Interference.MAGNET_NEAR:
        return True
    return not disturbed.hypothesis.is_afresh and abs(disturbed.surprise).max() < tuning.STRONGEST_LEARNT_UT
