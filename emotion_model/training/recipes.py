"""Named training configurations."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Recipe:
    name: str
    base: str
    depth: int
    # Head -> its weight in the loss.
    heads: Mapping[str, float]
    # Corpus -> passes over its training split.
    passes: Mapping[str, float]
    learning_rate: float
    head_learning_rate: float
    # A batch is this many full windows, packed with texts of about 20 tokens each.
    batch_rows: int
    augment: bool
    # Scales every corpus's passes alike. None takes them as they stand.
    token_budget: int | None = None
    # Corpora that thin out as the run goes on, leaving its end to the ones closer to what people write here.
    early: tuple[str, ...] = ()
    dropout: float = 0.1
    weight_decay: float = 0.01
    seed: int = 1


FELT = Recipe(
    name="felt",
    base="sentence-transformers/paraphrase-albert-small-v2",
    depth=6,
    heads={
        "felt": 1.0,
        "emobank": 1.0,
        "spread": 0.2,
        "emotions": 0.25,
        "meld": 0.3,
        "topic": 0.5,
        "trap": 0.5,
        "crisis": 0.8,
    },
    passes={
        "emobank": 2.6,
        "goemotions": 1,
        "isear": 1,
        "diaries": 4,
        "situations": 0.6,
        "stressors": 1,
        "thinking-traps": 0.7,
        "thought-records": 0.6,
        "crisis": 1.2,
        "meld": 0.6,
        "written-crisis": 2,
        "written-moods": 3,
        "written-words": 2,
    },
    learning_rate=6e-5,
    head_learning_rate=5e-4,
    batch_rows=5,
    augment=True,
    early=("goemotions",),
)

PAPER = Recipe(
    name="paper",
    base="albert/albert-base-v2",
    depth=12,
    heads={"pool": 1.0},
    passes={"emobank": 1, "goemotions": 1, "isear": 1},
    learning_rate=3e-5,
    head_learning_rate=3e-5,
    batch_rows=5,
    augment=False,
)

RECIPES = {recipe.name: recipe for recipe in (FELT, PAPER)}

# Head -> the corpus without which it would learn nothing, or nothing safe.
NEEDED_CORPUS = {
    "spread": "diaries",
    "meld": "meld",
    "topic": "stressors",
    "trap": "thinking-traps",
    "crisis": "crisis",
}
