"""What the command line and the web app both know about files, without loading anything."""

from collections.abc import Sequence
from enum import Enum

from data_merge.errors import MoodwellError

LARGEST_FILE = 50_000_000
TOO_LARGE = (
    f"The file is over {LARGEST_FILE // 1_000_000} MB, which is the most that can be imported at once."
)
# Outside these, a date is a slip.
YEARS = range(1900, 2200)


class ExportFormat(str, Enum):
    JSON = "json"
    CSV = "csv"
    FHIR = "fhir"


class BadFile(MoodwellError):
    """Nothing was imported."""


class UnknownMoods(BadFile):
    def __init__(self, moods: Sequence[str]) -> None:
        self.moods = list(moods)
        super().__init__(
            f"The file has moods with names of your own: {', '.join(map(repr, moods))}. Nothing is imported "
            "until each has a level, from 1 (awful) to 5 (rad)."
        )
