"""How well each classifying head does, class by class."""

from collections.abc import Iterator, Mapping, Sequence

from data_merge.labels import EKMAN, EKMAN_OF_EMOTION, EMOTION_OF_SELF_LABEL, EMOTIONS
from data_merge.table import Table
from emotion_model.albert.heads import HEADS
from emotion_model.evaluation.metrics import f1_by_class, macro, marks
from emotion_model.evaluation.predictions import ReadSet

# Set -> the head that it tests, and the name of its label.
SINGLE_LABEL = {
    "stressors": ("topic", "topic"),
    "thinking-traps": ("trap", "trap"),
    "meld": ("meld", "ekman"),
    "crisis": ("crisis", "crisis"),
    "written-crisis": ("crisis", "crisis"),
}
Labels = Sequence[Sequence[str]]


def class_tables(sets: Mapping[str, ReadSet], heads: Sequence[str]) -> Iterator[Table]:
    table = Table("Classifying heads", ("head", "set", "macro-F1", "F1 of each class (rows)"))

    def add(head: str, name: str, said: Labels, true: Labels, classes: Sequence[str]) -> None:
        scores = f1_by_class(marks(said, classes), marks(true, classes), classes)
        each = ", ".join(f"{label} {f1:.2f} ({rows})" for label, (f1, rows) in scores.items())
        table.add(head, name, macro(scores), each)

    for name in ("goemotions", "situations"):
        if name in sets and "emotions" in heads:
            said, true = _emotion_words(name, sets[name])
            add("emotion words", name, said, true, EMOTIONS)
            add("Ekman's six", name, _families(said), _families(true), EKMAN)
    for name, (head, label) in SINGLE_LABEL.items():
        if name in sets and head in heads:
            likeliest = [[HEADS[head][output[head].argmax()]] for output in sets[name].outputs]
            add(head, name, likeliest, [[row.labels[label]] for row in sets[name].rows], HEADS[head])
    if table.rows:
        yield table


def _emotion_words(name: str, held_out: ReadSet) -> tuple[Labels, Labels]:
    """GoEmotions is judged on every word that a reading shows. A situation has one, so on its label."""
    pairs = list(zip(held_out.readings, (row.labels["categories"] for row in held_out.rows), strict=True))
    if name == "goemotions":
        return [list(reading.emotions) for reading, _ in pairs], [own for _, own in pairs]
    pairs = [(reading, own) for reading, own in pairs if own[0] in EMOTION_OF_SELF_LABEL]
    return [list(reading.emotions)[:1] for reading, _ in pairs], [
        [EMOTION_OF_SELF_LABEL[own[0]]] for _, own in pairs
    ]


def _families(labels: Labels) -> Labels:
    return [[EKMAN_OF_EMOTION[word] for word in row] for row in labels]
