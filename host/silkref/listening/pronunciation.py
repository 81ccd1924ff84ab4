"""Spells any words in the sounds of the recogniser's American English model, which serves every language."""

import re
import unicodedata
from functools import lru_cache

from silkref.outputs.voice.espeak import espeak

# Each sound of eSpeak NG's phonetic alphabet, and the model's nearest.
_TABLE = """
    aɪ AY, aʊ AW, eɪ EY, oʊ OW, ɔɪ OY, ɔø OY, ɔʏ OY, ɑ̃ AO, ɛ̃ AE, œ̃ AE, ɔ̃ OW, oːɹ AO R, tʃ CH, dʒ JH, n̩ AH N,
    i IY, ɪ IH, ᵻ IH, e EY, ɛ EH, æ AE, a AA, ɑ AA, ɒ AA, ɐ AH, ʌ AH, ə AH, ɜ ER, ɚ ER, ɔ AO, o OW, ʊ UH, u UW,
    y UW, ʏ IH, ø UH, œ AH, b B, d D, f F, ɡ G, g G, h HH, j Y, k K, l L, m M, n N, p P, s S, t T, v V, w W, z Z,
    ŋ NG, ɲ N Y, ɥ W, θ TH, ð DH, ʃ SH, ʒ ZH, ç SH, x HH, ɹ R, r R, ʁ R, ɾ R
"""  # noqa: RUF001  # These letters are meant.
_NEAREST = dict(entry.split(maxsplit=1) for entry in unicodedata.normalize("NFD", _TABLE.strip()).split(","))
_SOUND = re.compile("|".join(sorted(_NEAREST, key=len, reverse=True)))
PHONES = sorted({phone for phones in _NEAREST.values() for phone in phones.split()})


@lru_cache(maxsize=4096)
def phones_of(text: str, language: str) -> str:
    """Return the sounds with spaces between them. There are none if eSpeak NG cannot read the text."""
    if (text, language) == ("a", "en"):  # On its own, eSpeak NG reads it as the letter.
        return "AH"
    spoken = unicodedata.normalize("NFD", espeak().phonemes(text, language))
    spoken = re.sub(r"\(.*?\)", "", spoken)  # It marks a foreign word with its language.
    if language == "en":
        spoken = re.sub("[ɾʔ]", "t", spoken)  # Both are ways of saying T there.
    return " ".join(_NEAREST[sound] for sound in _SOUND.findall(spoken))
