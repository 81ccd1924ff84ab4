"""Knows where the speech model for English is, and fetches it. Nothing here imports the recognisers' libraries."""

import sys
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_data_path

from silkref.core.errors import SilkrefError

REPOSITORY = "onnx-community/moonshine-base-ONNX"
SIZE_MB = 67
ENCODER = "onnx/encoder_model_quantized.onnx"
DECODER = "onnx/decoder_model_merged_quantized.onnx"
TOKENIZER = "tokenizer.json"
_REVISION = "b1e9b6aae3c3c7298f10c3798393fdf38e8fbbad"  # The weights in confidence.py were fitted to this one.
_FILES = (TOKENIZER, ENCODER, DECODER)
_LIBRARIES = ("huggingface_hub", "onnxruntime", "pocketsphinx", "tokenizers")
LIBRARY_ADVICE = f"Listening needs more libraries. Install them: {sys.executable} -m pip install {' '.join(_LIBRARIES)}"


def has_libraries() -> bool:
    return all(map(find_spec, _LIBRARIES))


def needs_the_model(language: str) -> bool:
    """Moonshine knows only English. PocketSphinx, which every language uses, has its model in its package."""
    return language == "en"


def model_folder() -> Path:
    return user_data_path("silkref", appauthor=False) / "hearing"


def is_fetched() -> bool:
    return all((model_folder() / name).exists() for name in _FILES)


def fetch(*, afresh: bool = False) -> None:
    """Download whatever is missing of the model, or raise SilkrefError. Each file appears only once it is whole."""
    from huggingface_hub import hf_hub_download

    try:
        for name in _FILES:
            hf_hub_download(REPOSITORY, name, revision=_REVISION, local_dir=model_folder(), force_download=afresh)
    except Exception as error:  # The hub's errors come from several libraries, and have no common base class.
        advice = f"Check the connection and the room in {model_folder()}, and try again."
        raise SilkrefError(f"Cannot fetch {REPOSITORY}. {advice} The cause: {error}") from error
