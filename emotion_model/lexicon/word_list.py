"""Word lists, as each word's pull away from neutral in valence, arousal and dominance."""

from functools import cache
from pathlib import Path

from data_merge.nrc import Vad, read_nrc

SHIPPED_FILE = Path(__file__).with_name("words.tsv")
# NRC-VAD rates every word, and its mild ratings of words such as "table" are only noise in a sentence.
NRC_DEAD_ZONE = 0.15


def _pulls(path: Path) -> dict[str, Vad]:
    return {word: (v - 0.5, a - 0.5, d - 0.5) for word, (v, a, d) in read_nrc(path).items()}


@cache
def shipped_words() -> dict[str, Vad]:
    """Also holds the common words that pull nowhere, so that it can say what is English."""
    return _pulls(SHIPPED_FILE)


def nrc_words(path: Path) -> dict[str, Vad]:
    return {
        word: pull if abs(pull[0]) > NRC_DEAD_ZONE else (0.0, 0.0, 0.0) for word, pull in _pulls(path).items()
    }
