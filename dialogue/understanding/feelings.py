"""The feeling words that people use, each in a family with a tone and a place in VAD space."""

import re
from dataclasses import dataclass
from enum import Enum
from functools import cache

from dialogue.understanding.content import any_of, listed, read_content
from dialogue.understanding.words import plain


class Tone(str, Enum):
    UNPLEASANT = "unpleasant"
    PLEASANT = "pleasant"
    MIXED = "mixed"
    NEUTRAL = "neutral"


@dataclass(frozen=True)
class Family:
    name: str
    # The emotion word that a reading gives for this family.
    label: str
    tone: Tone
    vad: tuple[float, float, float]


@dataclass(frozen=True)
class FeelingWord:
    # The form that fits after "you feel": "anxious" for "anxiety".
    adjective: str
    family: Family
    # False for nouns and verbs, which sit differently in a sentence.
    is_adjective: bool = True
    # True for words such as "down" and "good", which mean a feeling only after "I feel" or the like.
    ambiguous: bool = False
    # True for "scares me", which is the writer's feeling whatever comes before it.
    points_at_writer: bool = False


@dataclass(frozen=True)
class FeelingWords:
    entries: dict[str, FeelingWord]
    families: dict[str, Family]
    pattern: re.Pattern[str]


@cache
def feeling_words() -> FeelingWords:
    entries, families = {}, {}
    for name, entry in read_content("understanding/feelings").items():
        valence, arousal, dominance = entry["vad"]
        family = families[name] = Family(
            name, entry["label"], Tone(entry["tone"]), (valence, arousal, dominance)
        )
        for key in ("words", "ambiguous"):
            for word in listed(entry.get(key)):
                entries[plain(word)] = FeelingWord(word, family, ambiguous=key == "ambiguous")
        for key in ("spellings", "forms"):
            for adjective, others in entry.get(key, {}).items():
                for word in listed(others):
                    entries[plain(word)] = FeelingWord(
                        adjective,
                        family,
                        is_adjective=key == "spellings",
                        points_at_writer=bool({"me", "my"} & set(word.split())),
                    )
    return FeelingWords(entries, families, any_of(sorted(entries, key=len, reverse=True)))
