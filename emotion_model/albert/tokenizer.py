"""Text becomes windows of token ids that together cover all of it."""

from math import ceil

from sentencepiece import SentencePieceProcessor

from emotion_model.normalise import normalise

START, END = 2, 3
WINDOW = 128
BODY = WINDOW - 2
# A sentence that one window cuts stands whole in the next.
OVERLAP = 24


class Tokenizer:
    def __init__(self, vocabulary: bytes) -> None:
        self._pieces = SentencePieceProcessor(model_proto=vocabulary)

    def ids(self, text: str) -> list[int]:
        return self._pieces.encode(normalise(text))

    def pieces(self, text: str) -> list[str]:
        return self._pieces.encode(normalise(text), out_type=str)

    def windows(self, text: str) -> list[list[int]]:
        """All of one length, so that they run as one batch."""
        return list(self.windows_by_start(text).values())

    def windows_by_start(self, text: str) -> dict[int, list[int]]:
        ids = self.ids(text)
        count = max(1, ceil((len(ids) - OVERLAP) / (BODY - OVERLAP)))
        size = ceil((len(ids) + (count - 1) * OVERLAP) / count)
        starts = [min(index * (size - OVERLAP), len(ids) - size) for index in range(count)]
        return {start: [START, *ids[start : start + size], END] for start in starts}
