"""How varied reflections are, whether any is bright at bad news, and a sample of them for a judge.

python benchmarks/reflections.py CORPORA --out FILE [--split dev] [--model FOLDER]
"""

import argparse
import json
import random
from collections import defaultdict
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from statistics import mean

from data_merge.corpora import load_corpora
from data_merge.example import Example
from dialogue.reflections import Reflection, Reflector, Style
from emotion_model.reader import MessageReader
from emotion_model.reading import Reading

SEED = 2024
SITUATIONS = 200
RUN = 30
# Three open answers a day, for the 30 days that a line is remembered.
MONTH = 90
UNPLEASANT_SELF_LABELS = {
    *("afraid", "angry", "annoyed", "anxious", "apprehensive", "ashamed", "devastated", "disappointed"),
    *("disgusted", "embarrassed", "furious", "guilty", "jealous", "lonely", "sad", "terrified"),
}

Read = tuple[Example, Reading | None]


def read_all(reader: MessageReader, rows: Sequence[Example]) -> list[Read]:
    perceptions = reader.read_many([row.text for row in rows])
    return [(row, perception.reading) for row, perception in zip(rows, perceptions, strict=True)]


def in_a_row(style: Style, entries: Sequence[Read]) -> list[Reflection]:
    """Replies to one person, with the memory of lines that the product keeps."""
    reflector, replies, used = Reflector(style), [], []
    for row, reading in entries:
        replies.append(reflector.reflect(row.text, reading, used=used))
        used += replies[-1].line_ids
    return replies


def report_bright(replies: Sequence[Reflection], entries: Sequence[Read], is_bad: Sequence[bool]) -> None:
    pairs = zip(entries, replies, is_bad, strict=True)
    bright = [(row.text, reply.text) for (row, _), reply, bad in pairs if bad and reply.tone == "pleasant"]
    print(
        f"  bright at bad news: {len(bright)} of {sum(is_bad)} that the writer rated or labelled unpleasant"
    )
    for text, reply in bright:
        print(f"    {text}\n      > {reply}")


def report_diaries(reader: MessageReader, rows: Sequence[Example]) -> None:
    by_person = defaultdict(list)
    for row in sorted(rows, key=lambda row: row.labels["at"]):
        by_person[row.person].append(row)
    diaries = [read_all(reader, entries[:MONTH]) for entries in by_person.values() if len(entries) >= RUN]
    if not diaries:
        print(f"No writer in this split has {RUN} diary entries.")
        return
    for style in Style:
        runs = [in_a_row(style, diary) for diary in diaries]
        shares = [len({reply.text for reply in run[:RUN]}) / RUN for run in runs]
        lines = [[line for reply in run for line in reply.line_ids] for run in runs]
        repeats = sum(len(said) - len(set(said)) for said in lines)
        print(f"diaries, {style.value}: {len(runs)} writers")
        print(f"  distinct over {RUN} entries in a row: mean {mean(shares):.1%}, lowest {min(shares):.1%}")
        print(f"  sentences repeated within {MONTH} entries: {repeats} of {sum(map(len, lines))}")
        entries = [entry for diary in diaries for entry in diary]
        report_bright(list(chain(*runs)), entries, [row.labels["valence"] < 0.5 for row, _ in entries])


def report_situations(reader: MessageReader, rows: Sequence[Example], out: Path) -> None:
    entries = read_all(reader, random.Random(SEED).sample(rows, SITUATIONS))
    labels = [row.labels["categories"][0] for row, _ in entries]
    replies = {style: [Reflector(style).reflect(row.text, it) for row, it in entries] for style in Style}
    for style in Style:
        named = mean(bool(reply.topic or reply.feeling) for reply in replies[style])
        print(f"situations, {style.value}: {named:.1%} name a topic or feeling, rightly or not")
        report_bright(replies[style], entries, [label in UNPLEASANT_SELF_LABELS for label in labels])
    with out.open("w", encoding="utf-8") as file:
        for index, (row, _) in enumerate(entries):
            by_style = {style.value: replies[style][index].text for style in Style}
            print(json.dumps({"text": row.text, "label": labels[index], **by_style}), file=file)
    print(f"Wrote {len(entries)} situations and their replies to {out}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--out", type=Path, required=True, help="a JSON-lines file outside the repository")
    parser.add_argument("--split", default="dev", choices=("train", "dev", "test"))
    parser.add_argument("--model", type=Path, help="a model folder; the shipped model by default")
    arguments = parser.parse_args()
    if arguments.out.resolve().is_relative_to(Path(__file__).resolve().parent.parent):
        parser.error("--out must be outside the repository, because it will hold corpus text")
    reader, corpora = MessageReader(model_dir=arguments.model), load_corpora(arguments.corpora)
    rows = {name: [row for row in corpora[name] if row.split == arguments.split] for name in corpora}
    reading = reader.read("I had a quiet day.").reading
    print(f"split {arguments.split}, read by {reading.estimator} {reading.version}")
    report_diaries(reader, rows["diaries"])
    report_situations(reader, rows["situations"], arguments.out)


if __name__ == "__main__":
    main()
