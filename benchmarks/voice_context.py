"""Emotion after speech recognition: MELD dialogues, said, transcribed and read with more or less context.

python benchmarks/voice_context.py --corpora ../shared/corpora --seeds out/seed-* --split dev --dialogues 20
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import numpy as np
from hearing import VOICES, said_and_heard
from screening import print_table
from voice_accuracy import error_rate

from bot.settings import load_settings
from bot.voice.models import MOONSHINE
from bot.voice.moonshine import Moonshine
from data_merge.example import Example
from data_merge.readers import meld
from emotion_model.albert.estimator import Albert
from emotion_model.conversation.model import ConversationModel
from emotion_model.conversation.understanding import Follower
from emotion_model.conversation.weights_file import read_weights
from emotion_model.reading import Perception

CLASSES = ("neutral", "sadness", "joy", "anger")
LENGTHS = (0, 3, 5, 10)
TYPED, TOP, CHOSEN = "Typed", "Top transcript", "Chosen hypothesis"
RESAMPLES = 2000

Dialogue = Sequence[Example]


def sample(corpora: Path, split: str, count: int) -> list[Dialogue]:
    turns = defaultdict(list)
    for row in meld.read(corpora):
        if row.split == split:
            turns[row.labels["dialogue"]].append(row)
    dialogues = [sorted(turns[key], key=lambda row: row.labels["turn"]) for key in sorted(turns)]
    random.Random(0).shuffle(dialogues)
    return dialogues[:count]


def versions_of(texts: Sequence[str], cache: Path) -> dict[str, list[str]]:
    settings = load_settings()
    greedy = Moonshine(settings.moonshine_model or MOONSHINE.folder(settings.cache), beam=1)
    greedy.name = "greedy"
    top, chosen = (said_and_heard(texts, VOICES, cache, engines) for engines in ([greedy], ()))
    return {
        TYPED: list(texts),
        TOP: [each.hypotheses[0].text if each.hypotheses else "" for each in top],
        CHOSEN: [each.text for each in chosen],
    }


def hits(follower: Follower, dialogue: Dialogue, seen: Sequence[Perception | None]) -> np.ndarray:
    """Right answers by length of context and class. A turn that was not caught is wrong, and no context."""
    right, past = np.zeros((len(LENGTHS), len(CLASSES))), []
    for turn, perception in zip(dialogue, seen, strict=True):
        if perception is None:
            continue
        label, speaker = turn.labels["ekman"], turn.labels["speaker"]
        for at, length in enumerate(LENGTHS):
            understood = follower.follow(perception, past[-length:] if length else [], speaker)
            if max(CLASSES, key=understood.emotions.get) == label:
                right[at, CLASSES.index(label)] += 1
        past.append(understood.trace)
    return right


def all_hits(
    followers: Sequence[Follower], dialogues: Sequence[Dialogue], seen: Sequence[Perception | None]
) -> np.ndarray:
    """By dialogue, seed, length of context and class."""
    rest = iter(seen)
    parts = [(dialogue, list(islice(rest, len(dialogue)))) for dialogue in dialogues]
    return np.array([[hits(follower, *part) for follower in followers] for part in parts])


def accuracies(right: np.ndarray, totals: np.ndarray) -> np.ndarray:
    """Mean recall in percent, by draw, seed and length. The first draw is the sample itself."""
    count = len(totals)
    draws = np.random.default_rng(0).multinomial(count, np.full(count, 1 / count), RESAMPLES)
    draws = np.vstack([np.ones(count), draws[(draws @ totals).all(axis=1)]])
    return 100 * (np.tensordot(draws, right, 1) / (draws @ totals)[:, None, None]).mean(axis=-1)


def with_interval(by_draw_and_seed: np.ndarray, sign: str = "") -> str:
    figure, *others = by_draw_and_seed.mean(axis=1)
    low, high = np.percentile(others, (2.5, 97.5))
    return f"{figure:{sign}.1f} ({low:{sign}.1f} to {high:{sign}.1f})"


def report(scores: dict[str, np.ndarray]) -> None:
    def row(name: str, values: np.ndarray, sign: str = "") -> list[str]:
        return [name, *(with_interval(values[..., at], sign) for at in range(len(LENGTHS)))]

    lines = [row(name, values) for name, values in scores.items()]
    lines += [row(f"Chosen less {name.lower()}", scores[CHOSEN] - scores[name], "+") for name in (TOP, TYPED)]
    lines.append(row("Chosen, less no context", scores[CHOSEN] - scores[CHOSEN][..., :1], "+"))
    lines.append(["Chosen, each seed", *(", ".join(f"{it:.1f}" for it in at) for at in scores[CHOSEN][0].T)])
    lines.append(["Always neutral", *[f"{100 / len(CLASSES):.1f}"] * len(LENGTHS)])
    print_table(["Unweighted accuracy, % (95% interval)", *(f"{n} earlier turns" for n in LENGTHS)], lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpora", type=Path, required=True)
    parser.add_argument("--cache", type=Path, default=load_settings().cache / "heard")
    parser.add_argument("--seeds", type=Path, nargs="+", required=True, help="folders of weights")
    parser.add_argument("--split", choices=("dev", "test"), default="test")
    parser.add_argument("--dialogues", type=int, default=30)
    options = parser.parse_args()
    dialogues = sample(options.corpora, options.split, options.dialogues)
    labels = [[turn.labels["ekman"] for turn in dialogue] for dialogue in dialogues]
    totals = np.array([[each.count(name) for name in CLASSES] for each in labels])
    versions = versions_of([turn.text for dialogue in dialogues for turn in dialogue], options.cache)
    counts = ", ".join(f"{count} {name}" for name, count in zip(CLASSES, totals.sum(axis=0), strict=True))
    print(f"{len(dialogues)} dialogues, {len(versions[TYPED])} turns. Scored: {counts}.\n")
    errors = [
        [name, error_rate(versions[TYPED], versions[name]), str(versions[name].count(""))]
        for name in (TOP, CHOSEN)
    ]
    print_table(["Text", "Word errors", "Empty"], errors)

    albert = Albert(load_settings().model_dir, encodings=True)
    followers = [ConversationModel(read_weights(folder, albert.version)) for folder in options.seeds]
    distinct = sorted({text for texts in versions.values() for text in texts if text})
    seen = dict(zip(distinct, albert.read_many(distinct), strict=True))
    report(
        {
            name: accuracies(all_hits(followers, dialogues, [seen.get(text) for text in texts]), totals)
            for name, texts in versions.items()
        }
    )


if __name__ == "__main__":
    main()
