import traceback
from pathlib import Path


class MoodwellError(Exception):
    """A failure that the user can mend. The message names the cause and the mend."""


def kind_and_place(error: BaseException) -> str:
    """What may be logged of an exception that is not ours. Its message could quote a person."""
    frames = traceback.extract_tb(error.__traceback__)
    place = f" at {Path(frames[-1].filename).name}:{frames[-1].lineno}" if frames else ""
    return type(error).__name__ + place
