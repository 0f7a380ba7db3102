"""The ways in which a spoken turn can fail."""

from enum import Enum

from data_merge.errors import MoodwellError


class VoiceFailure(str, Enum):
    NOT_CAUGHT = "not_caught"
    DOUBTFUL = "doubtful"
    TOO_LONG = "too_long"
    CORRECTED = "corrected"
    NO_MODEL = "no_model"
    LISTENING_FAILED = "listening_failed"
    SPEAKING_FAILED = "speaking_failed"
    MICROPHONE_DENIED = "microphone_denied"
    NO_MICROPHONE = "no_microphone"
    INSECURE_PAGE = "insecure_page"
    UNSUPPORTED_BROWSER = "unsupported_browser"
    CONNECTION_LOST = "connection_lost"


class VoiceError(MoodwellError):
    """Names the cause and the mend, and never holds what the person said."""

    def __init__(self, failure: VoiceFailure, message: str) -> None:
        super().__init__(message)
        self.failure = failure
