"""The whole run laid out beforehand from its seed, so that a resumed run sees the same batches."""

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from data_merge.corpora import rows_of
from data_merge.example import Example
from emotion_model.albert.heads import HEADS
from emotion_model.albert.tokenizer import BODY, END, START, WINDOW, Tokenizer
from emotion_model.training.augment import vary
from emotion_model.training.recipes import Recipe
from emotion_model.training.targets import Targets, targets_of

# How many upcoming texts are tried for the gap at the end of a row.
LOOK_AHEAD = 48


@dataclass(frozen=True)
class Lesson:
    ids: list[int]
    targets: Targets


Row = list[Lesson]
Batch = list[Row]


def plan_batches(recipe: Recipe, corpora: Mapping[str, list[Example]], tokenizer: Tokenizer) -> list[Batch]:
    chance = random.Random(recipe.seed)
    timed: list[tuple[float, Lesson]] = []
    for corpus, passes in recipe.passes.items():
        rows = rows_of(corpora.get(corpus, ()), "train")
        count = round(passes * len(rows))
        for index in range(count):
            if index % len(rows) == 0:
                chance.shuffle(rows)
            row = rows[index % len(rows)]
            text = vary(corpus, row, chance) if recipe.augment else row.text
            lesson = Lesson([START, *tokenizer.ids(text)[:BODY], END], targets_of(corpus, row))
            # Each corpus is spread over the whole run; a budget drops its later passes first.
            share = (index + chance.random()) / count
            timed.append((1 - (1 - share) ** 0.5 if corpus in recipe.early else share, lesson))
    timed.sort(key=lambda entry: entry[0])
    lessons = [lesson for _, lesson in timed]
    if recipe.token_budget:
        spent = np.cumsum([len(lesson.ids) for lesson in lessons])
        lessons = lessons[: max(1, int(np.searchsorted(spent, recipe.token_budget)))]
    packed = list(_pack(lessons))
    return [packed[start : start + recipe.batch_rows] for start in range(0, len(packed), recipe.batch_rows)]


def _pack(lessons: Sequence[Lesson]) -> Iterator[Row]:
    waiting = list(reversed(lessons))
    while waiting:
        row: Row = []
        room = WINDOW
        for index in range(len(waiting) - 1, max(-1, len(waiting) - 1 - LOOK_AHEAD), -1):
            if len(waiting[index].ids) <= room:
                row.append(waiting.pop(index))
                room -= len(row[-1].ids)
        yield row


def tensors_of(batch: Batch, heads: Iterable[str]) -> dict[str, np.ndarray]:
    """Token arrays [rows, WINDOW] and, per head, values and weights [texts + 1, size]. Text 0 is padding."""
    ids, positions, segments = np.zeros((3, len(batch), WINDOW), np.int32)
    lessons = [lesson for row in batch for lesson in row]
    text = 0
    for line, row in enumerate(batch):
        start = 0
        for lesson in row:
            text += 1
            where = line, slice(start, start + len(lesson.ids))
            ids[where], positions[where], segments[where] = lesson.ids, range(len(lesson.ids)), text
            start += len(lesson.ids)
    tensors = {"ids": ids, "positions": positions, "segments": segments}
    for head in heads:
        values, weights = np.zeros((2, len(lessons) + 1, len(HEADS[head])), np.float32)
        for text, lesson in enumerate(lessons, start=1):
            if head in lesson.targets:
                values[text], weights[text] = lesson.targets[head]
        tensors[f"{head}.values"], tensors[f"{head}.weights"] = values, weights
    return tensors


def class_weights(batches: Iterable[Batch], head: str) -> np.ndarray:
    """Rarer classes count for more, by the square root: the full inverse makes the rarest too eager."""
    mass = np.ones(len(HEADS[head]))
    for lesson in (lesson for batch in batches for row in batch for lesson in row):
        if head in lesson.targets:
            mass += lesson.targets[head].values * lesson.targets[head].weights
    weights = mass**-0.5
    return np.minimum(weights * mass.sum() / (weights * mass).sum(), 5).astype(np.float32)
