"""Derives the shipped word list from the training splits.

Each word's pull is found by ridge regression of the felt targets on the words of each text, weighed by
the lexicon's own rules, and shrunk towards the project's model-labelled rating of that word where there
is one. No word's NRC-VAD rating is read: it reaches the targets only through the category labels.
"""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from scipy.sparse import coo_matrix, hstack
from sklearn.linear_model import Ridge

from data_merge.corpora import rows_of
from data_merge.example import Example
from emotion_model.lexicon.estimator import damping, weight_of
from emotion_model.lexicon.spelling import Speller
from emotion_model.lexicon.words import DEGREES, NEGATORS, Use, uses_of, words_of
from emotion_model.training.recipes import FELT
from emotion_model.training.targets import targets_of

FEWEST_TEXTS = 3
SHRINKAGE = 12.0
PRIOR_SHARE = 0.8
# Taken off every pull: what is smaller is mostly the chance of the corpora.
NOISE = 0.02
# How much a corpus counts, beyond its targets' own weights. Diaries are few, and nearest to our use.
EMPHASIS = {"diaries": 2.0, "emobank": 3.0}
# Who is spoken of says nothing of mood, whatever the corpora happen to suggest.
NO_PULL = frozenset(
    """i im ive me my we you your he she him her his hers they them a an the is am are was were be been to of
    in on at it its that this feel feeling felt today man men woman women boy girl husband wife boyfriend
    girlfriend mother father mom mum dad brother sister son daughter gay lesbian trans straight black white
    asian christian christians muslim muslims jew jews jewish hindu buddhist catholic atheist islam church
    mosque synagogue temple""".split()  # noqa: SIM905
)


def derive_word_list(corpora: Mapping[str, list[Example]], path: Path) -> None:
    texts: list[list[Use]] = []
    values, weights, sources = [], [], []
    counts: Counter[str] = Counter()
    for corpus in sorted((FELT.passes.keys() & corpora.keys()) - {"written-words"}):
        for row in rows_of(corpora[corpus], "train"):
            counts.update({word for word in words_of(row.text) if word.isascii() and word.isalpha()})
            if felt := targets_of(corpus, row).get("felt"):
                texts.append(list(uses_of(row.text)))
                sources.append(corpus)
                values.append(felt.values - 0.5)
                weights.append(felt.weights * EMPHASIS.get(corpus, 1))
    rated = {row.text: row.labels["vad"] for row in corpora["written-words"] if row.text.isalpha()}
    words = sorted({word for word, count in counts.items() if count >= FEWEST_TEXTS} | rated.keys())
    pulls = _prior(words, rated)
    prior, targets, importance = pulls.copy(), np.array(values), np.array(weights)
    # Each corpus has a level of its own, or the gloomy ones would darken every word that they use.
    levels = coo_matrix(np.array(sources)[:, None] == np.unique(sources))
    # Negation depends on whether a word is pleasant, which the first round settles for the second.
    for _ in range(2):
        design = _design(texts, words, pleasant=pulls[:, 0] > 0)
        for dimension in range(3):
            rest = targets[:, dimension] - design @ prior[:, dimension]
            ridge = Ridge(SHRINKAGE, fit_intercept=False, solver="sparse_cg", tol=1e-5)
            ridge.fit(hstack([design, levels]), rest, importance[:, dimension])
            pulls[:, dimension] = prior[:, dimension] + ridge.coef_[: len(words)]
    pulls -= np.clip(pulls, -NOISE, NOISE)
    lines = [
        "\t".join((word, *(f"{rating:.2f}" for rating in np.clip(0.5 + pull, 0, 1))))
        for word, pull in zip(words, pulls, strict=True)
    ]
    path.write_text("\n".join(("word\tvalence\tarousal\tdominance", *lines, "")), encoding="utf-8")


def _prior(words: list[str], rated: Mapping[str, tuple[float, ...]]) -> np.ndarray:
    speller = Speller(rated, forgive_slips=False)
    forms = [
        None if word in NO_PULL | NEGATORS | DEGREES.keys() else speller.listed_form(word) for word in words
    ]
    return PRIOR_SHARE * (np.array([rated[form] if form else (0.5, 0.5, 0.5) for form in forms]) - 0.5)


def _design(texts: list[list[Use]], words: list[str], pleasant: np.ndarray) -> coo_matrix:
    column = {word: index for index, word in enumerate(words) if word not in NO_PULL}
    cells = [
        (weight_of(use, pleasant[column[use.word]]) * damping(len(uses)), row, column[use.word])
        for row, uses in enumerate(texts)
        for use in uses
        if use.word in column
    ]
    amounts, rows, columns = zip(*cells, strict=True)
    return coo_matrix((amounts, (rows, columns)), shape=(len(texts), len(words))).tocsr()
