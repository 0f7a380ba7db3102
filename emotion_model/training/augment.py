"""Rewrites a training text as people really type and speak, and crops long ones to what matters."""

import random
import re

from data_merge.example import Example

_PUNCTUATION = re.compile(r"[.,!?;:\"]+")
_FEELING_FRAMES = ("{}", "{}", "{}.", "{} today", "feeling {}", "just {}", "really {}", "a bit {}")
CROP_CHARACTERS = (60, 380)


def vary(corpus: str, row: Example, chance: random.Random) -> str:
    text = _crop(row, chance) if corpus == "crisis" else row.text
    if corpus == "written-words":
        text = chance.choice(_FEELING_FRAMES).format(text)
    if row.labels.get("word_list"):
        words = text.split(",")
        # People tend to name their main feeling first, so that one stays in place.
        text = ",".join([words[0], *chance.sample(words[1:], len(words) - 1)])
    # EmoBank's readers rated the punctuation too.
    if corpus != "emobank" and chance.random() < 0.15:
        text = _PUNCTUATION.sub(" ", text)
    if chance.random() < 0.1:
        text = text.replace("'", "").replace("’", "")
    if chance.random() < 0.12:
        text = mistype(text, chance)
    return text


def mistype(text: str, chance: random.Random) -> str:
    """Drops, doubles or swaps one letter inside a longer word."""
    places = [match.start() for match in re.finditer(r"(?<=[a-z]{2})[a-z](?=[a-z]{2})", text)]
    if not places:
        return text
    at = chance.choice(places)
    letter, following = text[at], text[at + 1]
    return text[:at] + chance.choice((following, letter * 2 + following, following + letter)) + text[at + 2 :]


def _crop(row: Example, chance: random.Random) -> str:
    """A stretch around a sentence that shows the label. Safe posts are cut alike, so length tells nothing."""
    text, evidence = row.text, row.labels["evidence"]
    length = chance.randint(*CROP_CHARACTERS)
    if len(text) <= length or (row.labels["crisis"] != "none" and not evidence):
        return text
    if evidence:
        first, last = chance.choice((evidence[0], *evidence[:2]))
    else:
        first, last = chance.choice([match.span() for match in re.finditer(r"[^.!?]{1,200}.?|.", text)])
    spare = max(0, length - (last - first))
    before = min(first, chance.randint(0, spare))
    start = text.rfind(" ", 0, first - before) + 1 if before else first
    end = text.find(" ", last + spare - before)
    return text[start:] if end < 0 else text[start:end]
