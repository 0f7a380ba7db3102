"""Fits what the product uses: whether a message leans, which words tell of an event, and distress ahead."""

from collections.abc import Iterator

import numpy as np
from sklearn.linear_model import LogisticRegression

from emotion_model.albert.weights import Weights
from emotion_model.conversation.first_person import LONGEST_LEANING, distress_features, lean_features
from emotion_model.conversation.trace import TURN, as_bytes
from emotion_model.conversation.understanding import LOOK_BACK
from emotion_model.evaluation.first_person import DISTRESS
from emotion_model.evaluation.read_conversations import ReadConversations
from emotion_model.training.conversation.sets import Sets
from emotion_model.training.conversation.spans import fit_tagger
from emotion_model.training.export import ENTRIES_A_PERSON

SELF_CONTAINED = ("moods", "feeling-words", "thought-records")
# The few exchanges show where the line runs. The many other messages only keep the rest on its right side.
EXCHANGE_WEIGHT = 5
# The log odds that it takes to lean, since a wrong lean is worse than a missed one.
LEAN_MARGIN = 0.5
EVENT_THRESHOLD = 0.6


def fit_first_person(train: Sets, dev: Sets, seed: int) -> Weights:
    exchanges = [train["exchanges"]] * EXCHANGE_WEIGHT
    events = [*exchanges, train["told-records"], train["thought-records"], train["moods"]]
    return {
        **_fit_leaning(train),
        **fit_tagger("event", events, [dev["exchanges"], dev["told-records"]], seed),
        "event.threshold": np.array([EVENT_THRESHOLD], np.float32),
        **_fit_distress(dev["diaries"]),
    }


def _exported(name: str, model: LogisticRegression, margin: float = 0) -> Weights:
    return {f"{name}.direct": model.coef_.T, f"{name}.bias": model.intercept_ - margin}


def lean_examples(sets: Sets) -> Iterator[tuple[np.ndarray, bool, int]]:
    for name in ("exchanges", *SELF_CONTAINED):
        read = sets[name]
        for conversation in read.conversations:
            for turn in conversation[-1:] if name == "exchanges" and conversation[-1].leans else conversation:
                encoding = read.encoding(turn)
                if len(encoding.places) <= LONGEST_LEANING:
                    yield lean_features(encoding), turn.leans, EXCHANGE_WEIGHT if name == "exchanges" else 1


def _fit_leaning(train: Sets) -> Weights:
    inputs, leans, weights = zip(*lean_examples(train), strict=True)
    gate = LogisticRegression(C=0.01, max_iter=500).fit(np.array(inputs), leans, weights)
    read, gaps, wanted = train["exchanges"], [], []
    for *_, before, last in read.conversations:
        theirs, own = read.seen[before.text].reading, read.seen[last.text].reading
        if last.leans and theirs and own and last.valence is not None:
            gaps.append(theirs.valence - own.valence)
            wanted.append(last.valence - own.valence)
    share = np.clip(np.dot(gaps, wanted) / np.dot(gaps, gaps), 0, 1)
    return _exported("leans", gate, LEAN_MARGIN) | {"leans.share": np.array([share])}


def _fit_distress(diaries: ReadConversations) -> Weights:
    """Fitted to people whom the encoder never saw, or it would trust the reading too much."""
    inputs, distressed = [], []
    for entries in diaries.conversations:
        turns = np.zeros(len(entries), TURN)
        readings = [diaries.seen[entry.text].reading for entry in entries]
        turns["ratings"][:, 0] = as_bytes([each.valence for each in readings if each])
        for at, entry in enumerate(entries[1 : 1 + ENTRIES_A_PERSON], 1):
            inputs.append(distress_features(turns[:at][-1 - LOOK_BACK :]))
            distressed.append((entry.valence or 0) <= DISTRESS)
    return _exported("distress", LogisticRegression().fit(inputs, distressed))
