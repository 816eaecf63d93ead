"""Finding requests that are the same, or nearly so, without comparing all pairs."""

import re
import unicodedata
from functools import cache
from typing import Any

from rtac.prompts import Example

_PUNCTUATION = re.compile(r"""[\s.,;:!?"'`()\[\]\u2018\u2019\u201c\u201d\u3001\u3002]+""")
_GRAM = 4
# Texts that share 3 in 4 of their character 4-grams meet in some band 99 times in 100.
_BANDS, _HASHES_PER_BAND = 12, 4
_MAX_COMPARED_CHARS = 4000


def normalise(text: str) -> str:
    """Without the letter case, spacing and punctuation, which do not change what is asked."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return _PUNCTUATION.sub(" ", folded).strip() or folded


def request_text(example: Example) -> str:
    """All that the user said: "yes, that one" is another request in another conversation."""
    earlier = [message["content"] for message in example.messages if message["role"] == "user"]
    return "\n".join([*earlier, example.query])


def request_key(example: Example) -> str:
    return normalise(request_text(example))


class NearDuplicates:
    """Groups texts whose normalised characters agree by at least `similarity`.

    MinHash proposes a few candidates and edit distance decides, so a rare pair is missed but none
    is made up. Only a group's first text attracts others, so groups cannot grow as chains.
    """

    def __init__(self, similarity: float = 0.9) -> None:
        self._similarity = similarity
        self._group_of: dict[str, int] = {}
        self._leaders: list[str] = []
        self._buckets: dict[int, int] = {}

    def __len__(self) -> int:
        """The number of groups."""
        return len(self._leaders)

    def seen(self, text: str) -> bool:
        """Whether a text like this one has been added."""
        key = normalise(text)
        return key in self._group_of or self._closest(key, _bands(key)) is not None

    def add(self, text: str) -> int:
        """Remembers the text and returns its group. Groups are numbered from 0 as they appear."""
        key = normalise(text)
        if key not in self._group_of:
            bands = _bands(key)
            group = self._closest(key, bands)
            if group is None:
                group = len(self._leaders)
                self._leaders.append(key[:_MAX_COMPARED_CHARS])
                self._buckets.update(dict.fromkeys(bands, group))
            self._group_of[key] = group
        return self._group_of[key]

    def _closest(self, key: str, bands: list[int]) -> int | None:
        from rapidfuzz.distance import Indel

        start = key[:_MAX_COMPARED_CHARS]
        candidates = {self._buckets[band] for band in bands if band in self._buckets}
        scores = [(Indel.normalized_similarity(start, self._leaders[i]), i) for i in candidates]
        score, group = max(scores, default=(0.0, 0))
        return group if score >= self._similarity else None


def _bands(key: str) -> list[int]:
    """One number for each band of the text's MinHash signature."""
    import numpy as np

    data = key[:_MAX_COMPARED_CHARS].ljust(_GRAM).encode("utf-32-le", "surrogatepass")
    grams = np.convolve(np.frombuffer(data, "<u4").astype(np.uint64), _factors()[:_GRAM], "valid")
    grams ^= grams >> np.uint64(32)
    signature = np.multiply.outer(_factors(), grams).min(axis=1)
    bands: list[int] = signature.reshape(_BANDS, _HASHES_PER_BAND).sum(axis=1).tolist()
    return bands


@cache
def _factors() -> Any:
    """Fixed odd numbers: multiplying by one, modulo 2**64, is a hash function."""
    import numpy as np

    return np.random.PCG64(0).random_raw(_BANDS * _HASHES_PER_BAND) | np.uint64(1)
