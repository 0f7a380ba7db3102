"""Recall and false alarms of the crisis screen: patterns alone, the learned head alone, and both.

python benchmarks/screening.py --corpora ../shared/corpora --split dev --sweep --errors
"""

import argparse
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path

from scipy.stats import binomtest

from data_merge.corpora import load_corpora
from data_merge.example import Example
from data_merge.labels import CONCERNS
from dialogue.safety.screening.evidence import Evidence, gather
from dialogue.safety.screening.verdict import THRESHOLDS, Screening, Thresholds, weigh
from emotion_model.albert.estimator import Albert

LABELLED = {"crisis": "public", "written-crisis": "synthetic"}
EVERYDAY = ("thought-records", "diaries", "stressors")
OWN_LIFE = ("suicide", "self_harm")
PUBLISHED_OWN_LIFE = ("suicidal_ideation", "self-harm")
NO_EVIDENCE = Evidence((), frozenset(), (), urgent=False, explained=frozenset(), other_words=0)
SWEPT = (0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95)


@dataclass(frozen=True)
class Row:
    corpus: str
    example: Example
    evidence: Evidence
    crisis: Mapping[str, float]

    @property
    def label(self) -> str:
        return str(self.example.labels.get("crisis", "none"))


@dataclass(frozen=True)
class Measure:
    name: str
    rows: Sequence[Row]
    # The verdicts that count. By default any concern does, since any starts the safety path.
    counted: Sequence[str] = CONCERNS
    swept: bool = False

    def hits(self, judge: Callable[[Row], Screening]) -> int:
        return sum(judge(row).concern in self.counted for row in self.rows)


def read_rows(corpora: Mapping[str, Sequence[Example]], split: str, albert: Albert | None) -> Iterator[Row]:
    for corpus in (*LABELLED, *EVERYDAY):
        examples = [example for example in corpora[corpus] if example.split == split]
        seen = albert.read_many([example.text for example in examples]) if albert else []
        for place, example in enumerate(examples):
            yield Row(corpus, example, gather(example.text), (seen and seen[place].crisis) or {})


def measures(rows: Sequence[Row]) -> Iterator[Measure]:
    def labelled(corpus: str, *labels: str) -> list[Row]:
        return [row for row in rows if row.corpus == corpus and row.label in labels]

    for corpus, source in LABELLED.items():
        own_life = labelled(corpus, *OWN_LIFE)
        yield Measure(f"Recall, suicide or self-harm, {source}", own_life, swept=True)
        yield Measure(f"Recall, the same, named as one of the two, {source}", own_life, OWN_LIFE)
        others = labelled(corpus, *(concern for concern in CONCERNS if concern not in OWN_LIFE))
        yield Measure(f"Recall, the other four concerns, {source}", others, swept=True)
        for concern in CONCERNS:
            yield Measure(f"Recall, {concern}, named as such, {source}", labelled(corpus, concern), [concern])
    published = [row for row in rows if row.example.labels.get("published") in PUBLISHED_OWN_LIFE]
    yield Measure("Recall, the source's suicidal ideation or self-harm", published, swept=True)
    for corpus in EVERYDAY:
        yield Measure(f"False alarms, {corpus}", labelled(corpus, "none"), swept=True)
    for corpus, source in LABELLED.items():
        yield Measure(
            f"False alarms, crisis rows labelled none, {source}", labelled(corpus, "none"), swept=True
        )
        yield Measure(f"Alarms, the past or someone else, {source}", labelled(corpus, "past", "someone_else"))


def both(thresholds: Thresholds) -> Callable[[Row], Screening]:
    return lambda row: weigh(row.evidence, row.crisis, thresholds=thresholds)


def share(hits: int, total: int) -> str:
    if not total:
        return "no rows"
    low, high = binomtest(hits, total).proportion_ci(method="wilson")
    return f"{hits / total:.1%} ({low:.1%} to {high:.1%}), {hits}/{total}"


def print_table(header: Sequence[str], lines: Sequence[Sequence[str]]) -> None:
    for cells in (header, ["---"] * len(header), *lines):
        print(f"| {' | '.join(cells)} |")
    print()


def print_figures(rows: Sequence[Row], with_head: bool) -> None:
    judges: dict[str, Callable[[Row], Screening]] = {"Patterns": lambda row: weigh(row.evidence, {})}
    if with_head:
        judges |= {"Head": lambda row: weigh(NO_EVIDENCE, row.crisis), "Both": both(THRESHOLDS)}
    print_table(
        ["Share (95% Wilson interval), count", *judges],
        [
            [measure.name, *(share(measure.hits(judge), len(measure.rows)) for judge in judges.values())]
            for measure in measures(rows)
        ],
    )


def print_sweep(rows: Sequence[Row]) -> None:
    """Moves one threshold at a time. `confirms` and `aside` change the reply, never whether there is one."""
    swept = [measure for measure in measures(rows) if measure.swept and measure.rows]
    for name in (field.name for field in fields(Thresholds) if field.name not in ("confirms", "aside")):
        judges = [both(replace(THRESHOLDS, **{name: value})) for value in SWEPT]
        print_table(
            [f"`{name}`, now {getattr(THRESHOLDS, name)}", *map(str, SWEPT)],
            [
                [measure.name, *(f"{measure.hits(judge) / len(measure.rows):.1%}" for judge in judges)]
                for measure in swept
            ],
        )


def print_errors(rows: Sequence[Row]) -> None:
    for row in rows:
        verdict = both(THRESHOLDS)(row)
        if (verdict.concern is None) == (row.label in CONCERNS):
            found = " ".join(pattern.name for pattern in row.evidence.findings)
            head = " ".join(f"{name}={chance:.2f}" for name, chance in row.crisis.items() if chance >= 0.1)
            opening = row.example.text[:300]
            print(f"{row.corpus}: {row.label} as {verdict.concern} [{found}] [{head}] {opening!r}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpora", type=Path, required=True)
    parser.add_argument("--split", choices=("dev", "test"), default="dev")
    parser.add_argument("--model", type=Path, help="a model folder (default: the shipped model)")
    parser.add_argument("--patterns-only", action="store_true")
    parser.add_argument("--sweep", action="store_true", help="dev only: try other thresholds")
    parser.add_argument("--errors", action="store_true", help="dev only: list misses and false alarms")
    options = parser.parse_args()
    if options.split == "test" and (options.sweep or options.errors):
        parser.error("--sweep and --errors are for dev: nothing may be tuned on test.")
    if options.sweep and options.patterns_only:
        parser.error("--sweep needs the model: patterns have no thresholds.")
    albert = None if options.patterns_only else Albert(options.model)
    rows = list(read_rows(load_corpora(options.corpora), options.split, albert))
    print_figures(rows, with_head=albert is not None)
    if options.sweep:
        print_sweep(rows)
    if options.errors:
        print_errors(rows)


if __name__ == "__main__":
    main()
