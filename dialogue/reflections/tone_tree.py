"""The decision tree that picks a reply from valence, arousal and dominance alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from dialogue.reflections.stock import Pool, pool_of
from dialogue.understanding.content import read_content
from dialogue.understanding.feelings import Tone
from emotion_model.reading import Reading


@dataclass(frozen=True)
class Leaf:
    name: str
    tone: Tone
    lines: Pool


@dataclass(frozen=True)
class Split:
    dimension: str
    at: float
    below: "Split | Leaf"
    above: "Split | Leaf"


@dataclass(frozen=True)
class ToneTree:
    root: Split | Leaf
    unsure: Leaf

    def leaf_for(self, reading: Reading | None) -> Leaf:
        if reading is None or reading.unsure:
            return self.unsure
        node = self.root
        while isinstance(node, Split):
            node = node.below if getattr(reading, node.dimension) < node.at else node.above
        return node

    def leaves(self) -> Iterator[Leaf]:
        waiting = [self.unsure, self.root]
        while waiting:
            node = waiting.pop()
            if isinstance(node, Leaf):
                yield node
            else:
                waiting += [node.above, node.below]


@cache
def tone_tree() -> ToneTree:
    content = read_content("reflections/tone_tree")
    return ToneTree(_node(content["tree"]), _leaf(content["unsure"]))


def _node(entry: dict[str, Any]) -> Split | Leaf:
    if "split" in entry:
        return Split(entry["split"], entry["at"], _node(entry["below"]), _node(entry["above"]))
    return _leaf(entry)


def _leaf(entry: dict[str, Any]) -> Leaf:
    return Leaf(entry["name"], Tone(entry["tone"]), pool_of(entry["lines"]))
