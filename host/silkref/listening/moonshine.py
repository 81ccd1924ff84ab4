"""A second opinion for English: how well some sentences fit an utterance, by a model that could write down anything."""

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
_START_TOKEN = 1
_END_TOKEN = 2
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")

_Tokens = tuple[int, ...]


class Fit(NamedTuple):
    """The cost of a sentence, as a negative log-likelihood, and the number of its tokens."""

    cost: float
    length: int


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
        self._ends = [_END_TOKEN, *map(self._tokenizer.token_to_id, ".?!")]

    def fits(self, audio: Audio, sentences: Sequence[Words]) -> list[Fit]:
        """Return the fit of each sentence, in whichever of its spellings fits best."""
        padded = numpy.pad(audio * (_LOUDNESS / numpy.abs(audio).max()), round(_SILENCE_S * SAMPLE_RATE))
        (states,) = self._encoder.run(None, {"input_values": padded[None]})
        return [min(self._fit(states, tokens) for tokens in self._spellings(words)) for words in sentences]

    def _spellings(self, words: Words) -> set[_Tokens]:
        """The model writes small numbers in letters or in digits, and a comma or none, as it pleases."""
        in_digits = re.sub(r"^.|\bi\b", lambda first: first[0].upper(), " ".join(words).replace(" ,", ","))
        in_letters = re.sub(r"\b(1[0-2]|\d)\b", lambda number: _NUMBERS[int(number[0])], in_digits)
        in_letters = in_letters[0].upper() + in_letters[1:]
        texts = in_digits, in_letters, in_letters.replace(",", "")
        return {tuple(self._tokenizer.encode(text, add_special_tokens=False).ids) for text in texts}

    def _fit(self, states: NDArray[numpy.float32], tokens: _Tokens) -> Fit:
        inputs = {
            each.name: numpy.zeros((1, each.shape[1], 0, each.shape[3]), numpy.float32)
            for each in self._decoder.get_inputs()
            if each.name.startswith("past_key_values")
        }
        inputs |= {
            "input_ids": numpy.array([[_START_TOKEN, *tokens]], numpy.int64),
            "encoder_hidden_states": states,
            "use_cache_branch": numpy.array([False]),
        }
        ((logits,),) = self._decoder.run(["logits"], inputs)
        chances = numpy.exp(logits - logits.max(axis=1, keepdims=True), dtype=float)
        chances /= chances.sum(axis=1, keepdims=True)
        of_each = [*chances[range(len(tokens)), tokens], chances[-1, self._ends].sum()]
        return Fit(float(-numpy.log(of_each).sum()), len(of_each))
