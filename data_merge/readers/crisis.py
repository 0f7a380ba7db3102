"""The four crisis files as one corpus, under the project's own model-made labels.

The published labels have no class for abuse, overdose or eating disorders, and three of the files have
no usable label at all. `crisis_labels.tsv` holds a label for every row that was screened, keyed by the
text's digest, with the character spans that show it. A row without one is never taken as safe.
"""

from collections.abc import Iterator
from pathlib import Path

from data_merge.example import Example, split_of
from data_merge.readers.tables import rows
from data_merge.text import digest, fingerprint, tidy

LABELS_FILE = Path(__file__).with_name("crisis_labels.tsv")
# Copies across the files differ in their titles and endings, so they are matched by how they open.
OPENING_LETTERS = 70
_TEXT_COLUMNS = {
    "model_labelled": ("text",),
    "distress_unlabelled": ("text",),
    "counselling_questions": ("title", "text"),
    "forum_posts": ("title", "body"),
}


def read(folder: Path) -> Iterator[Example]:
    screened = {row["digest"]: row for row in rows(LABELS_FILE, delimiter="\t")}
    seen: set[str] = set()
    for file, columns in _TEXT_COLUMNS.items():
        for row in rows(folder / f"crisis/{file}.csv"):
            text = tidy(" ".join(row[column] for column in columns))
            opening = fingerprint(text)[:OPENING_LETTERS]
            body = fingerprint(row[columns[-1]])[:OPENING_LETTERS]
            openings = {opening, body} if len(body) == OPENING_LETTERS else {opening}
            verdict = screened.get(digest(text), {"label": "unscreened", "evidence": ""})
            fault = verdict["label"] if verdict["label"] in ("unscreened", "unclear") else None
            if openings & seen:
                fault = "recurs in another crisis row"
            seen |= openings
            labels = {
                "crisis": verdict["label"],
                "evidence": tuple(tuple(map(int, span.split("-"))) for span in verdict["evidence"].split()),
                "file": file,
                "published": row.get("label"),
            }
            yield Example(text, split_of(f"crisis:{opening}", 0.12, 0.18), labels, fault=fault)
