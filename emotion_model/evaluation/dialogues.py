"""The conversation model on the public benchmarks, run in bulk on the records that serving would make."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from statistics import fmean

import numpy as np
from sklearn.metrics import f1_score

from data_merge.labels import EKMAN
from emotion_model.albert.weights import Weights
from emotion_model.conversation import causes
from emotion_model.conversation.emotion import emotions
from emotion_model.conversation.forecast import View, slots
from emotion_model.conversation.spans import best_span
from emotion_model.conversation.trace import as_bytes
from emotion_model.conversation.window import Window
from emotion_model.evaluation.figures import Row
from emotion_model.evaluation.read_conversations import ReadConversations

NEUTRAL = EKMAN.index("neutral")
NEXT_TITLE = "The next emotion: DailyDialog, macro-F1"


def f1(true: np.ndarray, said: np.ndarray, average: str) -> float:
    return float(f1_score(true, said, average=average, zero_division=0))


def labelled(window: Window, field: str, chances: np.ndarray) -> Window:
    turns = window.turns.copy()
    turns[field] = as_bytes(chances)
    return replace(window, turns=turns)


def emotion_row(name: str, true: np.ndarray, said: np.ndarray) -> Row:
    each = f1_score(true, said, average=None, labels=range(len(EKMAN)), zero_division=0).tolist()
    overall = {"weighted F1": f1(true, said, "weighted"), "macro-F1": f1(true, said, "macro")}
    return "Emotion in context: MELD", name, overall | dict(zip(EKMAN, each, strict=True))


def emotion_rows(weights: Weights, alone: Weights, meld: ReadConversations) -> Iterator[Row]:
    """`alone` is the same network, trained and run with no earlier turns."""
    window, true = meld.window(weights), meld.labels
    yield emotion_row("always neutral", true, np.full_like(true, NEUTRAL))
    head = np.array([meld.encoding(turn).heads["meld"].argmax() for turn in meld.turns])
    yield emotion_row("the encoder's own head", true, head)
    yield emotion_row("without context", true, emotions(alone, window.within(0)).argmax(axis=1))
    yield emotion_row("in context", true, emotions(weights, window).argmax(axis=1))


def true_causes(ecf: ReadConversations) -> np.ndarray:
    """[turns, CANDIDATES]. Causes that come later, or further back, have no place here."""
    distances = [
        [at - cause for cause in turn.causes] for each in ecf.conversations for at, turn in enumerate(each)
    ]
    return np.array([[back in own for back in range(causes.CANDIDATES)] for own in distances])


def pair_f1(ecf: ReadConversations, said: np.ndarray, chosen: np.ndarray) -> dict[str, float]:
    """A pair is right when both turns and the emotion are. Every true pair counts, within reach or not."""
    true, counts = ecf.labels, np.array([len(turn.causes) for turn in ecf.turns])
    hits = (chosen & true_causes(ecf)).sum(axis=1)
    right, offered, wanted = (
        np.delete(np.bincount(labels, each, len(EKMAN)), NEUTRAL)
        for labels, each in ((said, hits * (said == true)), (said, chosen.sum(axis=1)), (true, counts))
    )
    by_emotion = 2 * right / np.maximum(offered + wanted, 1)
    return {
        "weighted F1": float(by_emotion @ wanted / wanted.sum()),
        "micro-F1": float(2 * right.sum() / (offered + wanted).sum()),
    }


def cause_rows(weights: Weights, ecf: ReadConversations) -> Iterator[Row]:
    window = ecf.window(weights)
    felt = emotions(weights, window)
    found = causes.chances(weights, labelled(window, "emotions", felt))
    model = causes.chosen(found, weights["causes.threshold"].item())
    itself = np.broadcast_to(np.arange(causes.CANDIDATES) == 0, model.shape)
    for source, said in (("predicted", felt.argmax(axis=1)), ("true", ecf.labels)):
        for name, chosen in (("the turn itself", itself), ("the model", model)):
            yield "Emotion-cause pairs: ECF", f"{name}, {source} emotions", pair_f1(ecf, said, chosen)


def word_f1(said: str, true: str) -> float:
    """SQuAD's measure, which RECCON uses: shared words, without punctuation or articles."""
    ours, theirs = (
        Counter(
            word for word in re.sub(r"[^\w\s]", "", text.lower()).split() if word not in ("a", "an", "the")
        )
        for text in (said, true)
    )
    return 2 * (ours & theirs).total() / ((ours + theirs).total() or 1)


def span_figures(weights: Weights, name: str | None, read: ReadConversations) -> dict[str, float]:
    """Over the turns that hold a cause. No `name` takes the whole turn."""
    scores = []
    for turn in read.turns:
        if turn.span:
            start, end = best_span(weights, name, read.encoding(turn))[:2] if name else (0, len(turn.text))
            scores.append(word_f1(turn.text[start:end], turn.text[slice(*turn.span)]))
    return {"F1": fmean(scores), "exact": fmean(score == 1 for score in scores)}


def span_rows(weights: Weights, reccon: ReadConversations) -> Iterator[Row]:
    for shown, name in (("the whole turn", None), ("the model", "span")):
        yield "The span, given the causing turn: RECCON", shown, span_figures(weights, name, reccon)


def before_each_turn(weights: Weights, daily: ReadConversations) -> tuple[dict[str, Window], np.ndarray]:
    """For each turn but a dialogue's first: its past, with true and with predicted labels, and its row."""
    window = daily.window(weights)
    asked = np.flatnonzero(window.present[:, 1])
    past = {"true": np.eye(len(EKMAN))[daily.labels], "predicted": emotions(weights, window, "everyday")}
    return {name: labelled(window, "everyday", each).only(asked - 1) for name, each in past.items()}, asked


def next_row(name: str, true: np.ndarray, said: dict[str, np.ndarray]) -> Row:
    return (
        NEXT_TITLE,
        name,
        {f"{source} past labels": f1(true, each, "macro") for source, each in said.items()},
    )


def next_baselines(pasts: dict[str, Window], true: np.ndarray) -> Iterator[Row]:
    yield next_row("always neutral", true, dict.fromkeys(pasts, np.full_like(true, NEUTRAL)))
    for name, own in (("the same as the last turn", 0), ("the same as the speaker's own last turn", 1)):
        lasts = {
            source: slots(past, View(True, False, own, 1 - own))[0][:, 0] for source, past in pasts.items()
        }
        said = {
            source: np.where(last[:, 0], last[:, 1:].argmax(axis=1) % len(EKMAN), NEUTRAL)
            for source, last in lasts.items()
        }
        yield next_row(name, true, said)
