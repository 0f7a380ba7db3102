"""Fits the summary of a turn, its emotion in context, and its causes."""

import numpy as np
from scipy.linalg import block_diag
from scipy.sparse import csr_matrix
from sklearn.decomposition import PCA
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import normalize

from data_merge.labels import EKMAN
from emotion_model.albert.weights import Weights
from emotion_model.conversation import causes, emotion, wording
from emotion_model.conversation.summary import measures
from emotion_model.conversation.trace import COMPONENTS, HEAD_OUTPUTS
from emotion_model.conversation.understanding import LOOK_BACK
from emotion_model.evaluation.dialogues import NEUTRAL, labelled, pair_f1, true_causes
from emotion_model.evaluation.read_conversations import ReadConversations
from emotion_model.training.conversation.fitting import Schedule, fit_served, smoothed_class_weights
from emotion_model.training.conversation.sets import DIALOGUES, Sets, stands_for

EMOTIONS = Schedule(epochs=20, hidden=128, dropout=0.4, decay=0.3)
CAUSES = Schedule(epochs=12, hidden=64, dropout=0.35, decay=0.5, batch=256)
# How far each label set's rare classes are weighted up.
MELD_SMOOTHING, EVERYDAY_SMOOTHING, WORDING_SMOOTHING = 0.2, 0.3, 0.35


def fit_summary(train: Sets) -> Weights:
    """The heads' outputs keep a place each. The pooled states share their main components."""
    every = measures([train[name].encoding(turn) for name in DIALOGUES for turn in train[name].turns[::3]])
    named, pooled = np.split(every, [HEAD_OUTPUTS + 1], axis=1)
    components = PCA(min(COMPONENTS, len(pooled) // 2), random_state=0).fit(pooled)
    scaled = components.components_.T / np.sqrt(components.explained_variance_)
    scaled = np.pad(scaled, [(0, 0), (0, COMPONENTS - scaled.shape[1])])
    projection = block_diag(np.diag(1 / named.std(axis=0)), scaled)
    return {"summary.mean": every.mean(axis=0), "summary.projection": projection.astype(np.float32)}


def fit_wording(train: Sets) -> Weights:
    sets = [train["meld"], train["ecf"]]
    found = [wording.buckets(turn.text) for each in sets for turn in each.turns]
    columns, starts = np.concatenate(found).astype(int), np.cumsum([0, *map(len, found)])
    inputs = normalize(csr_matrix((np.ones(len(columns)), columns, starts), (len(found), wording.BUCKETS)))
    labels = np.concatenate([each.labels for each in sets])
    balance = weighted_targets(labels, np.ones(len(labels)), WORDING_SMOOTHING).sum(axis=1)
    model = LogisticRegression(C=2, solver="newton-cg", tol=0.1).fit(inputs, labels, balance)
    # A small trial may lack a class.
    places = np.eye(len(EKMAN), dtype=np.float32)[model.classes_]
    return {"wording.direct": model.coef_.T @ places, "wording.bias": model.intercept_ @ places}


def weighted_targets(labels: np.ndarray, counts_as: np.ndarray, smoothing: float) -> np.ndarray:
    targets = np.eye(len(EKMAN))[labels] * (counts_as / counts_as.mean())[:, None]
    return targets * smoothed_class_weights(targets.sum(axis=0), smoothing)


def thinning(daily: ReadConversations) -> np.ndarray:
    """How many of DailyDialog's turns each one that was read stands for."""
    return np.array([stands_for(each) for each in daily.conversations for _ in each])


def fit_emotions(weights: Weights, train: Sets, seed: int, look_back: int = LOOK_BACK) -> Weights:
    """ECF is MELD's lines in tidier spelling, so it serves as a second view of them."""
    sets = [train["meld"], train["ecf"]]
    inputs = np.vstack([emotion.features(each.window(weights).within(look_back)) for each in sets])
    labels = np.concatenate([each.labels for each in sets])
    targets = weighted_targets(labels, np.ones(len(labels)), MELD_SMOOTHING)
    return fit_served("emotions", inputs, targets, EMOTIONS, seed)


def fit_everyday(weights: Weights, daily: ReadConversations, seed: int) -> Weights:
    targets = weighted_targets(daily.labels, thinning(daily), EVERYDAY_SMOOTHING)
    return fit_served("everyday", emotion.features(daily.window(weights)), targets, EMOTIONS, seed)


def fit_causes(weights: Weights, train: ReadConversations, dev: ReadConversations, seed: int) -> Weights:
    window = train.window(weights)
    felt = train.labels != NEUTRAL
    window = labelled(window, "emotions", emotion.emotions(weights, window)).only(felt)
    present = window.present[:, : causes.CANDIDATES]
    fitted = fit_served(
        "causes", causes.features(window)[present], true_causes(train)[felt][present], CAUSES, seed
    )

    window = dev.window(weights)
    found = causes.chances(fitted, labelled(window, "emotions", emotion.emotions(weights, window)))
    # With the true emotions there are twice the pairs to choose by.
    thresholds = np.arange(0.3, 0.61, 0.05)
    best = max(
        thresholds, key=lambda each: pair_f1(dev, dev.labels, causes.chosen(found, each))["weighted F1"]
    )
    return fitted | {"causes.threshold": np.array([best], np.float32)}
