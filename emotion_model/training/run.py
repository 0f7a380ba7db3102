"""A training run, from corpora to exported files."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from data_merge.corpora import rows_of
from data_merge.example import Example
from emotion_model.albert.tokenizer import Tokenizer
from emotion_model.training.encoder import Encoder
from emotion_model.training.export import export_checkpoint, export_serving
from emotion_model.training.model import with_heads
from emotion_model.training.plan import plan_batches
from emotion_model.training.pretrained import load_pretrained
from emotion_model.training.recipes import NEEDED_CORPUS, Recipe
from emotion_model.training.trainer import OnStep, Trainer
from emotion_model.training.word_list import derive_word_list


def train(
    recipe: Recipe,
    corpora: Mapping[str, list[Example]],
    out: Path,
    on_step: OnStep,
    tell: Callable[[str], None],
) -> None:
    """Goes on from the progress saved in `out`, if there is any."""
    recipe = _within_reach(recipe, corpora, tell)
    start = load_pretrained(recipe.base)
    batches = plan_batches(recipe, corpora, Tokenizer(start.vocabulary))
    tokens = sum(len(lesson.ids) for batch in batches for row in batch for lesson in row)
    tell(f"Recipe {recipe.name}: {recipe.base} at depth {recipe.depth}, {tokens:,} tokens.")
    encoder = Encoder(with_heads(start.weights, list(recipe.heads)), recipe.depth, start.attention_heads)
    out.mkdir(parents=True, exist_ok=True)
    weights = Trainer(recipe, encoder, batches, out / "progress.safetensors").run(on_step)

    trained = replace(start, weights=weights)
    manifest = export_serving(trained, recipe, rows_of(corpora.get("diaries", ()), "dev"), out / "model")
    tell(f"Serving model: {out / 'model'} (set MOODWELL_MODEL to this folder to use it)")
    export_checkpoint(trained, recipe, out / "checkpoint")
    tell(f"Copy to train on from: {out / 'checkpoint'}")
    derive_word_list(corpora, out / "words.tsv")
    tell(f"Word list: {out / 'words.tsv'}")
    if find_spec("tensorflow_text"):
        from emotion_model.training.saved_model import export_saved_model

        export_saved_model(encoder, start.vocabulary, manifest, out / "saved_model")
        tell(f"SavedModel: {out / 'saved_model'}")
    else:
        tell("No SavedModel was written: it needs tensorflow-text, which has no build for this platform.")


def _within_reach(
    recipe: Recipe, corpora: Mapping[str, list[Example]], tell: Callable[[str], None]
) -> Recipe:
    if absent := [corpus for corpus in recipe.passes if corpus not in corpora]:
        tell(f"Training without {', '.join(absent)}. `moodwell data fetch --from FOLDER` adds them.")
    heads = dict(recipe.heads)
    for head, corpus in NEEDED_CORPUS.items():
        if head in heads and corpus not in corpora:
            tell(f"Leaving out the {head} head, which needs the corpus {corpus}.")
            del heads[head]
    return replace(recipe, heads=heads)
