"""NRC-VAD (Mohammad 2018), which turns a category label into valence, arousal and dominance."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean

from data_merge.errors import MoodwellError

Vad = tuple[float, float, float]

NRC_FILE = "nrc-vad/NRC-VAD-Lexicon.txt"
NRC_TERMS = 19_971
# The one corpus label that NRC-VAD lists only in another form.
_LISTED_AS = {"anticipating": "anticipation"}
_DIMENSIONS = ("valence", "arousal", "dominance")
_NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d+)?")


def read_nrc(path: Path) -> dict[str, Vad]:
    """Reads version 1 (0 to 1) and version 2 (-1 to 1, with a header), and gives both from 0 to 1."""
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except (OSError, UnicodeError) as error:
        raise MoodwellError(
            f"Cannot read the word list {path}: it must be a UTF-8 text file. "
            "`moodwell data fetch` gets NRC-VAD."
        ) from error
    terms: dict[str, Vad] = {}
    columns = [1, 2, 3]
    for number, line in enumerate(lines, start=1):
        separator = next((mark for mark in "\t;|" if mark in line), ",")
        cells = [cell.strip().strip('"').strip().lower() for cell in line.split(separator)]
        ratings = [cells[column] for column in columns if column < len(cells)]
        if len(ratings) == len(columns) and all(map(_NUMBER.fullmatch, ratings)):
            valence, arousal, dominance = (float(rating.replace(",", ".")) for rating in ratings)
            if max(map(abs, (valence, arousal, dominance))) > 1:
                raise MoodwellError(f"{path}, line {number}: ratings must lie from 0 to 1, or from -1 to 1.")
            terms[cells[0]] = (valence, arousal, dominance)
        elif set(_DIMENSIONS) <= set(cells):
            columns = [cells.index(dimension) for dimension in _DIMENSIONS]
        elif terms and any(cells):
            raise MoodwellError(f"{path}, line {number}: expected a term and three ratings.")
    if not terms:
        raise MoodwellError(f"{path} holds no line with a term and three ratings.")
    if any(rating < 0 for vad in terms.values() for rating in vad):
        return {term: ((v + 1) / 2, (a + 1) / 2, (d + 1) / 2) for term, (v, a, d) in terms.items()}
    return terms


def vad_of_categories(categories: Sequence[str], nrc: Mapping[str, Vad]) -> Vad:
    points = [nrc[_LISTED_AS.get(category, category)] for category in categories]
    valence, arousal, dominance = (fmean(values) for values in zip(*points, strict=True))
    return valence, arousal, dominance
