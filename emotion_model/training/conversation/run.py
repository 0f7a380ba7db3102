"""A run, from corpora to each seed's weights and the figures of all."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from data_merge.conversations import Conversations
from data_merge.errors import MoodwellError
from data_merge.example import SPLITS, Split
from data_merge.table import Table
from emotion_model.albert.estimator import Albert
from emotion_model.albert.weights import Weights
from emotion_model.conversation.forecast import next_emotions
from emotion_model.conversation.weights_file import read_weights, write_weights
from emotion_model.evaluation import dialogues
from emotion_model.evaluation.figures import Row, tables
from emotion_model.evaluation.first_person import first_person_rows
from emotion_model.training.conversation import dialogue, sets
from emotion_model.training.conversation.first_person import fit_first_person
from emotion_model.training.conversation.forecasters import Design, Forecasters
from emotion_model.training.conversation.sets import Sets
from emotion_model.training.conversation.spans import fit_tagger

# The dev sets that fitting itself looks at.
TUNED_ON = ("ecf", "reccon", "exchanges", "told-records", "diaries")


@dataclass(frozen=True)
class Plan:
    # The split that is reported. Thresholds are always chosen on dev.
    split: Split = "dev"
    seeds: int = 3
    rivals: bool = False
    # At most this many conversations of each set, for a trial.
    limit: int | None = None


def train(
    plan: Plan, every: Conversations, albert: Albert, out: Path, tell: Callable[[str], None]
) -> list[Table]:
    if not albert.network.gives_states:
        raise MoodwellError(
            f"The encoder {albert.version} has no `meld` head or gives no states. "
            "Train one with `moodwell train --recipe felt`, or unset MOODWELL_MODEL."
        )
    read = partial(sets.read, albert=albert, cache=out / "encodings", tell=tell)
    learnt, held_out = (
        read(sets.chosen(every, split, plan.limit)) for split in SPLITS if split in ("train", plan.split)
    )
    dev = read({name: own for name, own in sets.chosen(every, "dev", plan.limit).items() if name in TUNED_ON})
    summary = dialogue.fit_summary(learnt) | dialogue.fit_wording(learnt)
    rows: list[Row] = []
    for seed in range(1, plan.seeds + 1):
        tell(f"Fitting seed {seed} of {plan.seeds}")
        folder = out / f"seed-{seed}"
        folder.mkdir(exist_ok=True)
        write_weights(_fitted(summary, learnt, dev, seed), albert.version, folder)
        # Measured as it is read back, after rounding.
        rows += _measured(read_weights(folder, albert.version), learnt, held_out, seed, plan.rivals)
    result = tables(rows)
    heading = f"# The conversation model on {plan.split}: {albert.version}, {plan.seeds} seeds"
    report = "\n\n".join([heading, *(table.markdown() for table in result)]) + "\n"
    (out / "report.md").write_text(report, encoding="utf-8")
    return result


def _fitted(summary: Weights, train: Sets, dev: Sets, seed: int) -> Weights:
    weights = summary | dialogue.fit_emotions(summary, train, seed)
    weights |= dialogue.fit_causes(weights, train["ecf"], dev["ecf"], seed)
    weights |= dialogue.fit_everyday(weights, train["dailydialog"], seed)
    weights |= Forecasters(weights, train["dailydialog"], seed).fit(Design()).exported("next")
    weights |= fit_tagger("span", [train["reccon"]], [dev["reccon"]], seed)
    return weights | fit_first_person(train, dev, seed)


def _measured(weights: Weights, train: Sets, held_out: Sets, seed: int, rivals: bool) -> Iterator[Row]:
    alone = dialogue.fit_emotions(weights, train, seed, look_back=0)
    yield from dialogues.emotion_rows(weights, alone, held_out["meld"])
    yield from dialogues.cause_rows(weights, held_out["ecf"])
    yield from dialogues.span_rows(weights, held_out["reccon"])
    pasts, asked = dialogues.before_each_turn(weights, held_out["dailydialog"])
    true = held_out["dailydialog"].labels[asked]
    yield from dialogues.next_baselines(pasts, true)
    said = {source: next_emotions(weights, past).argmax(axis=1) for source, past in pasts.items()}
    yield dialogues.next_row(f"served: {Design().name}", true, said)
    if rivals:
        yield from Forecasters(weights, train["dailydialog"], seed).rival_rows(held_out["dailydialog"])
    yield from first_person_rows(weights, held_out)
