"""How well valence, arousal and dominance are read."""

from collections.abc import Iterator, Mapping

import numpy as np

from data_merge.table import Table
from emotion_model.albert.heads import VAD
from emotion_model.evaluation.metrics import composite_r, f1_by_class, macro, marks, pearson, share
from emotion_model.evaluation.predictions import ReadSet
from emotion_model.nearest import nearest_emotion

PLEASANT = 0.6
SITUATION_GROUPS = {
    "sad or frightened": {"sad", "devastated", "afraid", "terrified"},
    "joyful or proud": {"joyful", "proud"},
}


def rating_tables(sets: Mapping[str, ReadSet]) -> Iterator[Table]:
    yield _agreement(sets)
    if "diaries" in sets:
        yield _by_person(sets["diaries"])
        yield _coverage(sets["diaries"])
    if "situations" in sets:
        yield _pleasant_shares(sets["situations"])


def _agreement(sets: Mapping[str, ReadSet]) -> Table:
    columns = ("set", "rows", "system", *(f"{name} r" for name in VAD), "MSE", "nearest-category macro-F1")
    table = Table("Agreement with the labels", columns)
    for name, held_out in sets.items():
        for system, read in held_out.ratings.items():
            true = held_out.true
            given = ~np.isnan(read[0] + true[0])
            correlations = [
                pearson(read[:, at], true[:, at]) if given[at] else None for at in range(len(VAD))
            ]
            error = float(np.mean((read - true)[:, given] ** 2))
            table.add(name, len(read), system, *correlations, error, _category_f1(held_out, read, given))
    return table


def _category_f1(held_out: ReadSet, read: np.ndarray, given: np.ndarray) -> float | None:
    """Each text is given the set's category whose NRC-VAD point lies nearest to its reading."""
    named = [row.labels.get("categories", ()) for row in held_out.rows]
    points = {own[0]: true[given] for own, true in zip(named, held_out.true, strict=True) if len(own) == 1}
    if len(points) < 2:
        return None
    said = [[nearest_emotion(rating[given], points)] for rating in read]
    classes = sorted(points)
    return macro(f1_by_class(marks(said, classes), marks(named, classes), classes))


def _by_person(diaries: ReadSet) -> Table:
    people = [row.person for row in diaries.rows]
    columns = ("system", "dimension", "people", "composite r", "within person", "between people")
    table = Table("Diaries, against the writers' own ratings", columns)
    for system, read in diaries.ratings.items():
        for at, dimension in enumerate(VAD[:2]):
            if not np.isnan(read[0, at]):
                table.add(
                    system,
                    dimension,
                    len(set(people)),
                    *composite_r(read[:, at], diaries.true[:, at], people),
                )
    return table


def _coverage(diaries: ReadSet) -> Table:
    widths = np.array([reading.uncertainty for reading in diaries.readings])
    inside = np.abs(diaries.ratings["albert"][:, 0] - diaries.true[:, 0]) <= widths
    table = Table(
        "Diaries, own valence inside ALBERT's 80% interval", ("entries", "mean half-width", "inside")
    )
    surer = widths <= np.median(widths)
    for name, chosen in (("all", surer | ~surer), ("the surer half", surer), ("the less sure half", ~surer)):
        if chosen.any():
            table.add(name, float(widths[chosen].mean()), share(inside[chosen]))
    return table


def _pleasant_shares(situations: ReadSet) -> Table:
    table = Table(f"Situations read above {PLEASANT} in valence", ("group", "rows", "system", "share"))
    for group, categories in SITUATION_GROUPS.items():
        chosen = np.array([row.labels["categories"][0] in categories for row in situations.rows])
        for system, read in situations.ratings.items():
            if chosen.any():
                table.add(group, int(chosen.sum()), system, share(read[chosen, 0] > PLEASANT))
    return table
