"""One person writing about themselves: what a message leans on, what set it off, and where it is heading."""

import re
from dataclasses import replace

import numpy as np
from scipy.special import expit

from data_merge.labels import EKMAN_OF_EMOTION, EMOTIONS
from emotion_model.albert.weights import Weights
from emotion_model.conversation.layers import apply
from emotion_model.conversation.trace import NO_WORD, as_shares
from emotion_model.conversation.understanding import CAUSE_LOOK_BACK, Cause
from emotion_model.reading import Encoding, Reading, Scale

# A longer message says enough for itself.
LONGEST_LEANING = 10
# "Yes, that" reaches past an "ok", but not far.
REACH = 3
# Valence below and above which a turn is plainly unpleasant or pleasant.
UNPLEASANT, PLEASANT = 0.4, 0.6
# A message that reads this low alone is never lifted by what came before.
LOW = 0.25
DISTRESS_LIKELY, DISTRESS_RISE = 0.4, 0.05
# A message that denies, or tells of a change, points at an earlier feeling without sharing it.
_TURNS_AWAY = re.compile(
    r"^\W*(no|not|nope|nah|but)\b|\b(any ?more|no longer|opposite|better|less|easier|stopped|gone|over it)\b",
    re.IGNORECASE,
)


def lean_features(encoding: Encoding) -> np.ndarray:
    return np.append(encoding.pooled, 4 * np.log1p(len(encoding.places))).astype(np.float32)


def leans(weights: Weights, encoding: Encoding) -> bool:
    text = encoding.text
    if len(encoding.places) > LONGEST_LEANING or not any(map(str.isalpha, text)) or _TURNS_AWAY.search(text):
        return False
    return bool(apply(weights, "leans", lean_features(encoding))[0] > 0)


def in_context(weights: Weights, plain: Reading, encoding: Encoding, earlier: np.ndarray) -> Reading:
    """`plain` itself, unless the message takes its feeling from one of the speaker's `earlier` turns."""
    sure = [turn for turn in earlier[-REACH:] if turn["word"] != NO_WORD]
    if not sure or plain.scale is not Scale.FELT or not leans(weights, encoding):
        return plain
    anchor = sure[-1]
    word, theirs = EMOTIONS[anchor["word"]], as_shares(anchor["ratings"])
    own = np.array([plain.valence, plain.arousal, plain.dominance])
    says_nothing = word == "neutral" and UNPLEASANT <= theirs[0] <= PLEASANT
    if says_nothing or (not plain.unsure and plain.valence < LOW and theirs[0] > plain.valence):
        return plain
    valence, arousal, dominance = (own + weights["leans.share"] * (theirs - own)).round(4).tolist()
    return replace(
        plain,
        valence=valence,
        arousal=arousal,
        dominance=dominance,
        label=word,
        ekman=EKMAN_OF_EMOTION[word],
        uncertainty=round(float(as_shares(anchor["uncertainty"])), 4),
        emotions={},
        topics={},
        traps={},
    )


def trigger(weights: Weights, turns: np.ndarray) -> Cause | None:
    """The latest turn that tells of an event, unless its feeling is on the other side of neutral."""
    valences = as_shares(turns["ratings"][:, 0])
    for back, (turn, valence) in enumerate(
        zip(turns[::-1][: 1 + CAUSE_LOOK_BACK], valences[::-1], strict=False)
    ):
        low, high = sorted((valence, valences[-1]))
        if turn["speaker"] != turns["speaker"][-1] or (low < UNPLEASANT and high > PLEASANT):
            continue
        chance = float(as_shares(turn["event"]))
        if chance >= weights["event.threshold"]:
            start, end = turn["event_span"].tolist()
            return Cause(back, start, end, round(chance, 3))
    return None


def distress_features(turns: np.ndarray) -> np.ndarray:
    """One speaker's turns -> their valence now and before."""
    valences = as_shares(turns["ratings"][:, 0]) - 0.5
    return 4 * np.array([valences[-1], valences[:-1].sum() / len(valences)], np.float32)


def distress_ahead(weights: Weights, turns: np.ndarray) -> float:
    return float(expit(apply(weights, "distress", distress_features(turns))[0]))


def distress_rises(weights: Weights, turns: np.ndarray) -> bool:
    """One bad turn is no trend, so it takes three sure ones."""
    if len(turns) < 3:
        return False
    *before, now = (distress_ahead(weights, turns[:end]) for end in range(len(turns) - 2, len(turns) + 1))
    return now >= DISTRESS_LIKELY and now >= max(before) + DISTRESS_RISE
