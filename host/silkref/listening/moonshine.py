"""A second opinion for English, from a model that could write down anything."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy
from numpy.typing import NDArray
from onnxruntime import InferenceSession, SessionOptions
from tokenizers import Tokenizer

from silkref.core.errors import SilkrefError
from silkref.listening.model import DECODER, ENCODER, TOKENIZER, model_folder
from silkref.listening.patterns import Words
from silkref.listening.utterances import SAMPLE_RATE, Audio

_LOG_NOTHING = 4  # onnxruntime would print each error as well as raise it.
_LOUDNESS = 0.5
_SILENCE_S = 0.3  # It takes an utterance that is cut close for no speech at all.
_TOKENS_A_SECOND = 6  # It may otherwise repeat itself for ever.
_START_TOKEN = 1
_END_TOKEN = 2
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")

_Tokens = tuple[int, ...]
_Floats = NDArray[numpy.floating]
_Cache = dict[str, _Floats]


class Fit(NamedTuple):
    """The cost of a sentence, as a negative log-likelihood, and the number of its tokens."""

    cost: float
    length: int

    @property
    def per_token(self) -> float:
        return self.cost / self.length


class Opinion(NamedTuple):
    """How well some sentences fit an utterance, and what the model itself would write."""

    fits: list[Fit]  # Each is of the sentence's best spelling.
    transcript: str
    transcript_fit: Fit


class Moonshine:
    """The model, loaded. It keeps nothing of what it hears."""

    def __init__(self, threads: int = 0) -> None:
        """With 0 threads, it uses every core. It raises SilkrefError if the model's files are damaged."""
        folder = model_folder()
        options = SessionOptions()
        options.log_severity_level = _LOG_NOTHING
        options.intra_op_num_threads = threads
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # It would starve the voice.
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
            self._encoder = InferenceSession(folder / ENCODER, options, providers=["CPUExecutionProvider"])
            self._decoder = InferenceSession(folder / DECODER, options, providers=["CPUExecutionProvider"])
        except Exception as error:  # Neither library's errors have a common base class.
            raise SilkrefError(f"Cannot load the speech model in {folder}: {error}") from error
        self._ends = numpy.array([_END_TOKEN, *map(self._tokenizer.token_to_id, ".?!")])
        self._empty_cache: _Cache = {
            each.name: numpy.zeros((1, each.shape[1], 0, each.shape[3]), numpy.float32)
            for each in self._decoder.get_inputs()
            if each.name.startswith("past_key_values")
        }

    def opinion_on(self, audio: Audio, sentences: Sequence[Words]) -> Opinion:
        padded = numpy.pad(audio * (_LOUDNESS / numpy.abs(audio).max()), round(_SILENCE_S * SAMPLE_RATE))
        (states,) = self._encoder.run(None, {"input_values": padded[None]})
        fits = [min(self._fit(states, tokens) for tokens in self._spellings(words)) for words in sentences]
        return Opinion(fits, *self._transcribe(states, round(_TOKENS_A_SECOND * (1 + len(audio) / SAMPLE_RATE))))

    def _spellings(self, words: Words) -> set[_Tokens]:
        """The model writes small numbers in letters or in digits, and a comma or none, as it pleases."""
        in_digits = re.sub(r"^.|\bi\b", lambda first: first[0].upper(), " ".join(words).replace(" ,", ","))
        in_letters = re.sub(r"\b(1[0-2]|\d)\b", lambda number: _NUMBERS[int(number[0])], in_digits)
        in_letters = in_letters[0].upper() + in_letters[1:]
        texts = in_digits, in_letters, in_letters.replace(",", "")
        return {tuple(self._tokenizer.encode(text, add_special_tokens=False).ids) for text in texts}

    def _fit(self, states: _Floats, tokens: _Tokens) -> Fit:
        chances, _ = self._decode(states, (_START_TOKEN, *tokens))
        of_each = [*chances[range(len(tokens)), tokens], chances[-1, self._ends].sum()]
        return Fit(float(-numpy.log(of_each).sum()), len(of_each))

    def _transcribe(self, states: _Floats, most_tokens: int) -> tuple[str, Fit]:
        """Take the likeliest token again and again. Something has been said, so the first is never the end."""
        tokens, cost, cache = [_START_TOKEN], 0.0, None
        while len(tokens) < most_tokens and tokens[-1] != _END_TOKEN:
            (chances,), cache = self._decode(states, (tokens[-1],), cache)
            if len(tokens) == 1:
                chances[_END_TOKEN] = 0
            tokens.append(int(chances.argmax()))
            cost -= math.log(chances.max() / chances.sum())
        return self._tokenizer.decode(tokens), Fit(cost, len(tokens) - 1)

    def _decode(self, states: _Floats, tokens: _Tokens, cache: _Cache | None = None) -> tuple[_Floats, _Cache]:
        """Return the chances of what follows each token, and the cache with which to go on after the last."""
        past = cache or self._empty_cache
        inputs = {"input_ids": [tokens], "encoder_hidden_states": states, "use_cache_branch": [cache is not None]}
        (logits,), *present = self._decoder.run(None, past | inputs)
        chances = numpy.exp(logits - logits.max(axis=1, keepdims=True), dtype=float)
        # What it has drawn from the encoder's states is only given out the first time.
        renewed = {name: each for name, each in zip(past, present, strict=True) if not cache or "decoder" in name}
        return chances / chances.sum(axis=1, keepdims=True), past | renewed
