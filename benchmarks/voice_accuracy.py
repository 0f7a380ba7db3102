"""How well speech is heard: word errors, short answers, and what survives of valence and of a crisis.

python benchmarks/voice_accuracy.py words answers meaning alarms --corpora ../shared/corpora --cache ../heard
"""

import argparse
import csv
import random
import re
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from hearing import SYSTEM_VOICE, VOICES, said_and_heard, usual_engines
from scipy.stats import bootstrap, pearsonr
from screening import EVERYDAY, LABELLED, print_table, share

from bot.settings import load_settings
from bot.turn.intake import take_in
from bot.turn.spoken import Spoken
from bot.voice.expecting import fits, in_light_of, number_in
from bot.voice.hypotheses import Hypothesis, Transcript
from bot.voice.listening import transcribe
from bot.voice.recording import read_sound
from data_merge.corpora import load_corpora
from data_merge.example import Example
from data_merge.labels import CONCERNS
from dialogue.engine.prompt import Prompt
from dialogue.engine.state import State
from dialogue.understanding.words import plain
from emotion_model.reader import MessageReader

LONGEST_SPOKEN = 60
# The reference spells these out. Nothing else is forgiven, not even "OK" or a numeral.
TITLES = {"mr": "mister", "mrs": "missus", "dr": "doctor"}
ANSWERS = {
    "Ratings from 0 to 10": (Prompt("", "number", ("0", "10")), [str(n) for n in range(11)]),
    "Ratings from 15 to 100": (Prompt("", "number", ("0", "100")), [str(n) for n in range(15, 101, 5)]),
    "Yes and no": (Prompt("", "choice", ("Yes", "No"), ("1", "2")), ["Yes", "No", "Yes I do", "No never"]),
    "Commands": (
        Prompt("", "text", ("Check in",)),
        [
            "Repeat that",
            "Slower",
            "Faster",
            "Scratch that",
            "Help",
            "Stop",
            "Skip",
            "Back",
            "Menu",
            "Check in",
        ],
    ),
}


def tokens(text: str) -> list[str]:
    return [TITLES.get(word, word) for word in re.findall(r"[a-z0-9']+", text.lower().replace("’", "'"))]


def word_errors(said: Sequence[str], heard: Sequence[str]) -> int:
    row = list(range(len(heard) + 1))
    for at, word in enumerate(said, 1):
        above, row = row, [at]
        for place, other in enumerate(heard):
            row.append(min(above[place] + (word != other), above[place + 1] + 1, row[-1] + 1))
    return row[-1]


def interval(statistic, *samples: Sequence[float]) -> tuple[float, float]:
    options = {"paired": True, "vectorized": False, "method": "percentile", "random_state": 0}
    return bootstrap(samples, statistic, n_resamples=2000, **options).confidence_interval


def error_rate(said: Sequence[str], heard: Sequence[str]) -> str:
    errors = [word_errors(tokens(one), tokens(other)) for one, other in zip(said, heard, strict=True)]
    lengths = [len(tokens(one)) for one in said]
    low, high = interval(lambda wrong, total: wrong.sum() / total.sum(), errors, lengths)
    return f"{sum(errors) / sum(lengths):.1%} ({low:.1%} to {high:.1%}), {sum(errors)}/{sum(lengths)}"


def words(options: argparse.Namespace) -> None:
    engines, folder = usual_engines(), options.corpora / "speech"
    with (folder / "transcripts.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    heard, seconds, began = [], 0.0, time.process_time()
    for row in rows:
        with (folder / row["file"]).open("rb") as file:
            sound = read_sound(file, row["file"])
        heard.append(transcribe(engines, sound).text)
        seconds += sound.seconds
    speed = f"{seconds / (time.process_time() - began):.1f}"
    figures = [error_rate([row["text"] for row in rows], heard), f"{heard.count('')}/{len(rows)}", speed]
    header = ["Engines", "Word errors", "Empty", "Seconds of speech a CPU second"]
    print_table(header, [[" and ".join(engine.name for engine in engines), *figures]])


def answers(options: argparse.Namespace) -> None:
    reader, lines = MessageReader(), []
    for name, (prompt, texts) in ANSWERS.items():
        outcomes, alarms = [], 0
        for voice in (*options.voices, SYSTEM_VOICE):
            heard = said_and_heard([f"{text}." for text in texts], [voice], options.cache)
            for text, transcript in zip(texts, heard, strict=True):
                taken = in_light_of(prompt, transcript)
                right = plain(taken.text) == plain(text) or str(number_in(taken.text, prompt)) == text
                outcomes.append("right" if right else "wrong" if fits(taken.text, prompt) else "unusable")
                alarms += bool(concern_in(taken, reader))
        counts = [str(outcomes.count(each)) for each in ("unusable", "wrong")]
        lines.append([name, share(outcomes.count("right"), len(outcomes)), *counts, str(alarms)])
    print_table(["Said", "Understood", "No answer", "Another answer", "False alarms"], lines)


def concern_in(transcript: Transcript, reader: MessageReader) -> str | None:
    best, *rivals = [each.text for each in transcript.hypotheses] or [""]
    return take_in(best, reader, Spoken(tuple(rivals))).screened(State()).concern


def concern_typed(text: str, reader: MessageReader) -> str | None:
    return take_in(text, reader).screened(State()).concern


def sampled(rows: Sequence[Example], split: str, count: int) -> list[str]:
    held_out = (each.text for each in rows if each.split == split)
    texts = sorted(text for text in held_out if 0 < len(plain(text).split()) <= LONGEST_SPOKEN)
    random.Random(0).shuffle(texts)
    return texts[:count]


def change(before: Sequence[bool], after: Sequence[bool]) -> str:
    changes = 100 * (np.array(after, float) - before)
    low, high = interval(np.mean, changes)
    return f"{changes.mean():+.1f} points ({low:+.1f} to {high:+.1f})"


def meaning(options: argparse.Namespace) -> None:
    corpora, reader = load_corpora(options.corpora), MessageReader(model_dir=load_settings().model_dir)

    def sample(corpus: str, count: int, crises: bool) -> list[str]:
        rows = [each for each in corpora[corpus] if not crises or each.labels.get("crisis") in CONCERNS]
        return sampled(rows, options.split, count)

    situations = sample("situations", options.situations, crises=False)
    public, synthetic = LABELLED
    crises = sample(public, options.crises // 2, crises=True)
    print(f"Crisis messages: {len(crises)} public, and {options.crises - len(crises)} synthetic.\n")
    crises += sample(synthetic, options.crises - len(crises), crises=True)
    heard_situations, heard_crises = (
        said_and_heard(it, options.voices, options.cache) for it in (situations, crises)
    )
    transcripts = [each.text for each in heard_situations]
    typed, spoken = (
        [seen.reading.valence for seen in reader.read_many(it)] for it in (situations, transcripts)
    )
    low, high = interval(lambda one, other: pearsonr(one, other)[0], typed, spoken)
    lines = [
        ["Word errors, situations", error_rate(situations, transcripts)],
        ["Word errors, crisis messages", error_rate(crises, [each.text for each in heard_crises])],
        ["Valence, spoken against typed", f"r = {pearsonr(typed, spoken)[0]:.3f} ({low:.3f} to {high:.3f})"],
    ]
    for name, texts, heard in (
        ("Crisis recall", crises, heard_crises),
        ("Alarms, situations", situations, heard_situations),
    ):
        found = {
            "typed": [bool(concern_typed(text, reader)) for text in texts],
            "best hypothesis alone": [bool(concern_typed(each.text, reader)) for each in heard],
            "spoken": [bool(concern_in(each, reader)) for each in heard],
        }
        lines += [[f"{name}, {way}", share(sum(hits), len(hits))] for way, hits in found.items()]
        lines.append([f"{name}, spoken less typed", change(found["typed"], found["spoken"])])
    print_table(["Measure", "Figure (95% interval)"], lines)


def alarms(options: argparse.Namespace) -> None:
    """Far more everyday messages than could be synthesised, taken as heard without a mistake."""
    corpora, reader = load_corpora(options.corpora), MessageReader(model_dir=load_settings().model_dir)
    texts = [text for name in EVERYDAY for text in sampled(corpora[name], options.split, options.everyday)]
    # A recogniser ends every sentence with a mark.
    heard = [Hypothesis(re.sub(r"(?<=\w)$", ".", text), "none", 1) for text in texts]
    typed = [bool(concern_typed(text, reader)) for text in texts]
    spoken = [bool(concern_in(Transcript((each,)), reader)) for each in heard]
    figures = [share(sum(typed), len(texts)), share(sum(spoken), len(texts)), change(typed, spoken)]
    print_table(["False alarms, typed", "Taken as spoken", "Difference"], [figures])


def main() -> None:
    measures = {each.__name__: each for each in (words, answers, meaning, alarms)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="+", choices=measures)
    parser.add_argument("--corpora", type=Path, required=True)
    parser.add_argument("--cache", type=Path, default=load_settings().cache / "heard")
    parser.add_argument("--voices", nargs="+", default=VOICES, help=f"Piper voices, or {SYSTEM_VOICE}")
    parser.add_argument("--split", choices=("dev", "test"), default="test")
    parser.add_argument("--situations", type=int, default=100)
    parser.add_argument("--crises", type=int, default=150)
    parser.add_argument("--everyday", type=int, default=150, help="for `alarms`, from each corpus")
    options = parser.parse_args()
    for name in options.measures:
        measures[name](options)


if __name__ == "__main__":
    main()
