"""Sets of conversations with the encoder's view of each turn, which is slow to get and so is kept on disk."""

import pickle
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from data_merge.conversations import Conversation, Turn
from data_merge.labels import EKMAN
from data_merge.text import digest
from emotion_model.albert.estimator import Albert
from emotion_model.albert.weights import Weights
from emotion_model.conversation.summary import new_turns
from emotion_model.conversation.window import Window
from emotion_model.reading import Encoding, Perception

CHUNK = 2000


@dataclass(frozen=True)
class ReadConversations:
    conversations: Sequence[Conversation]
    seen: dict[str, Perception]

    @cached_property
    def turns(self) -> list[Turn]:
        return [turn for conversation in self.conversations for turn in conversation]

    @cached_property
    def labels(self) -> np.ndarray:
        return np.array([EKMAN.index(turn.ekman) for turn in self.turns])

    def encoding(self, turn: Turn) -> Encoding:
        encoding = self.seen[turn.text].encoding
        assert encoding, "the encoder keeps encodings"
        return encoding

    def window(self, weights: Weights) -> Window:
        encodings, speakers = (
            [self.encoding(turn) for turn in self.turns],
            [turn.speaker for turn in self.turns],
        )
        return Window.over(
            new_turns(weights, encodings, speakers), [len(each) for each in self.conversations]
        )


def read_conversations(
    conversations: Sequence[Conversation], albert: Albert, cache: Path, with_words: bool
) -> ReadConversations:
    """Without `with_words`, the words' states are dropped, which saves nine tenths of the space."""
    texts = list(dict.fromkeys(turn.text for conversation in conversations for turn in conversation))
    seen: dict[str, Perception] = {}
    cache.mkdir(parents=True, exist_ok=True)
    for start in range(0, len(texts), CHUNK):
        chunk = texts[start : start + CHUNK]
        path = cache / f"{digest(repr((albert.version, with_words, chunk)))}.pickle"
        if not path.exists():
            partial = path.with_suffix(".partial")
            partial.write_bytes(pickle.dumps(list(_compact(albert.read_many(chunk), with_words))))
            partial.replace(path)
        seen |= zip(chunk, pickle.loads(path.read_bytes()), strict=True)
    return ReadConversations(conversations, seen)


def _compact(perceptions: list[Perception], with_words: bool) -> Iterator[Perception]:
    for each in perceptions:
        assert each.encoding, "the encoder keeps encodings"
        words = each.encoding.words[: None if with_words else 0].astype(np.float16)
        yield Perception(each.reading, encoding=replace(each.encoding, words=words))
