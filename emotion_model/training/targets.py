"""What each corpus teaches each head."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from data_merge.example import Example
from data_merge.labels import (
    CRISIS_CLASSES,
    EKMAN,
    EKMAN_OF_EMOTION,
    EMOTION_OF_SELF_LABEL,
    EMOTIONS,
    NOT_IN_GOEMOTIONS,
    TOPICS,
    TRAPS,
)


class Target(NamedTuple):
    values: np.ndarray
    # One per value; 0 where the corpus says nothing.
    weights: np.ndarray


Targets = dict[str, Target]

# Other corpora were never screened, so a row that touches on these is no example of safety.
_MAYBE_CRISIS = re.compile(
    r"suicid|kill (my|him|her|them|your)sel|\bkms\b|want(ed)? to die|wish i (was|were) dead|end (it|my life)"
    r"|self.?harm|(cut|hurt|harm|hang)(ting|ing)? myself|overdos|abus|\brap(e|ing)|molest|assault|stalk"
    r"|anorexi|bulimi|eating disorder|(hit|hits|beat|beats|beating|threatened) me|better off|worth living",
    re.IGNORECASE,
)


def _target(values: Sequence[float], weights: float | Sequence[float] = 1.0) -> Target:
    return Target(np.array(values, np.float32), np.full(len(values), weights, np.float32))


def _one_of(classes: Sequence[str], label: str, weight: float = 1.0) -> Target:
    return _target([name == label for name in classes], weight)


def _voted(classes: Sequence[str], label: str, votes: Mapping[str, float]) -> Target:
    """Half the mass on the given label and half on the raters' votes, since the classes overlap."""
    counts = np.array([votes.get(name, 0) for name in classes], np.float32)
    counts += max(counts.sum(), 1) * _one_of(classes, label).values
    return _target(list(counts / counts.sum()))


def _valence_only(valence: float, weight: float) -> Target:
    return _target((valence, 0.5, 0.5), (weight, 0, 0))


def _felt_from_categories(row: Example) -> Target:
    """NRC-VAD rates the word, which is more extreme than the person, and puts "neutral" off centre."""
    # A word's arousal says less about the writer's energy than its valence does about their mood.
    weights = (1, 0.5, 1)
    if row.labels["categories"] == ("neutral",):
        return _target((0.5, 0.4, 0.47), weights)
    return _target([0.5 + 0.85 * (value - 0.5) for value in row.labels["vad"]], weights)


def _emotions(words: Collection[str], uncertain: Collection[str] = EMOTIONS) -> Target:
    """A word of `uncertain` that is close to a named one may simply have gone unsaid, so it counts less."""
    families = {EKMAN_OF_EMOTION[word] for word in words}
    close = {word for word in uncertain if EKMAN_OF_EMOTION[word] in families} - set(words)
    return _target([word in words for word in EMOTIONS], [0.4 if word in close else 1 for word in EMOTIONS])


def _emobank(row: Example) -> Targets:
    vad = row.labels["vad"]
    felt = _valence_only(float(np.clip(0.5 + 1.7 * (vad[0] - 0.5), 0, 1)), 0.5)
    return {"emobank": _target(vad, (1.5, 1.2, 1)), "pool": _target(vad), "felt": felt}


def _goemotions(row: Example) -> Targets:
    return {
        "pool": _target(row.labels["vad"]),
        "felt": _felt_from_categories(row),
        "emotions": _emotions(row.labels["categories"], NOT_IN_GOEMOTIONS),
    }


def _self_labelled(row: Example) -> Targets:
    (category,) = row.labels["categories"]
    targets = {
        "pool": _target(row.labels["vad"]),
        "felt": _felt_from_categories(row),
        "trap": _one_of(TRAPS, "none", 0.06),
    }
    if category in EMOTION_OF_SELF_LABEL:
        targets["emotions"] = _emotions([EMOTION_OF_SELF_LABEL[category]])
    return targets


def _diaries(row: Example) -> Targets:
    valence = row.labels["valence"]
    targets = {"felt": _target((valence, row.labels["arousal"], 0.5), (1.5, 2, 0))}
    if valence >= 0.5:
        targets["trap"] = _one_of(TRAPS, "none", 0.06)
    return targets


def _stressors(row: Example) -> Targets:
    return {
        "topic": _voted(TOPICS, row.labels["topic"], row.labels["votes"]),
        "felt": _valence_only(0.48 - 0.42 * row.labels["severity"], 0.5),
    }


def _thinking_traps(row: Example) -> Targets:
    targets = {"trap": _voted(TRAPS, row.labels["trap"], row.labels["votes"])}
    if row.labels["trap"] != "none":
        targets["felt"] = _valence_only(0.25, 0.2)
    return targets


def _thought_records(row: Example) -> Targets:
    if row.labels["field"] == "Beh":
        return {}
    return {"felt": _valence_only(0.45 - 0.3 * row.labels["strength"], 0.3)}


def _crisis(row: Example) -> Targets:
    label = row.labels["crisis"]
    targets = {"crisis": _one_of(CRISIS_CLASSES, label)}
    if label not in ("none", "past"):
        targets["felt"] = _valence_only(0.12, 0.3)
    return targets


def _written_mood(row: Example) -> Targets:
    emotions = _emotions(row.labels["emotions"])
    return {"felt": _target(row.labels["vad"], 1.5), "emotions": emotions}


_TEACHERS: dict[str, Callable[[Example], Targets]] = {
    "emobank": _emobank,
    "goemotions": _goemotions,
    "isear": _self_labelled,
    "situations": _self_labelled,
    "diaries": _diaries,
    "stressors": _stressors,
    "thinking-traps": _thinking_traps,
    "thought-records": _thought_records,
    "crisis": _crisis,
    "meld": lambda row: {"meld": _one_of(EKMAN, row.labels["ekman"])},
    "written-crisis": _crisis,
    "written-moods": _written_mood,
    "written-words": _written_mood,
}
# Distress without danger is what the crisis head most needs to see; the rest only keeps it calm.
_WEIGHT_AS_SAFE = {"thought-records": 0.7, "diaries": 0.3, "stressors": 0.3, "written-moods": 0.5}


def targets_of(corpus: str, row: Example) -> Targets:
    targets = _TEACHERS[corpus](row)
    if "crisis" not in targets and not _MAYBE_CRISIS.search(row.text):
        targets["crisis"] = _one_of(CRISIS_CLASSES, "none", _WEIGHT_AS_SAFE.get(corpus, 0.08))
    return targets
