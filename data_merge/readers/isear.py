import csv
import re
from collections.abc import Iterator
from pathlib import Path

from data_merge.example import Example, split_of
from data_merge.readers.tables import rows

# "á" marks a line wrap; backslashes and quotes are left over from an export.
_MARKUP = re.compile(r'[á\\"]')
_NO_ANSWER = re.compile(
    r"^(no (response|description|answer)|not (applicable|included)|none\b|nothing\W*$|blank|never\W*$"
    r"|does(n't| not) apply|(the )?same (as|situation|event|incident)|as (above|in \w+\W*$)|see )",
    re.IGNORECASE,
)
# Brackets also surround real answers that only strayed from the question, so they alone prove nothing.
_NO_MEMORY = re.compile(
    r"\b((not|n't|cannot) (\w+ ){0,2}(remember|recall|recollect|think of|felt|feel|experienced?)"
    r"|never (\w+ )?(felt|experienced|ashamed|been|had)|no (such|incident|recollection|event)"
    r"|previous (incident|situation)|same (as|situation)|above)\b",
    re.IGNORECASE,
)
_SHORT_ANSWER_WORDS = 9


def is_non_answer(report: str) -> bool:
    inner = report.strip("[] ")
    if not inner or _NO_ANSWER.match(inner):
        return True
    set_apart = report.startswith("[")
    short = len(inner.split()) <= _SHORT_ANSWER_WORDS and not inner.lower().startswith("when")
    return (set_apart or short) and bool(_NO_MEMORY.search(inner))


def read(folder: Path) -> Iterator[Example]:
    for row in rows(folder / "isear/isear.csv", delimiter="|", quoting=csv.QUOTE_NONE):
        report = " ".join(_MARKUP.sub(" ", row["SIT"]).split())
        yield Example(
            report.strip("[] "),
            split_of(f"isear:{row['ID']}"),
            {"categories": (row["Field1"],)},
            person=row["ID"],
            fault="non-answer" if is_non_answer(report) else None,
        )
