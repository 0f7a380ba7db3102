"""Finds what a message is about. A topic is named only on the evidence of the person's words."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cache

from dialogue.reflections.cues import affirmed, cue, cues, lead_up
from dialogue.reflections.stock import Pool, pool_of
from dialogue.understanding.content import read_content
from dialogue.understanding.feelings import Tone
from emotion_model.reading import Reading

# The topic head always picks one of its nine, so it can only second a hint in the words.
_MODEL_AGREES = 0.6


class News(str, Enum):
    GRAVE = "grave"
    BAD = "bad"
    GOOD = "good"
    # A part of life, such as work, that can go either way.
    EITHER = "either"


_FILES = {
    "grave": News.GRAVE,
    "bad": News.BAD,
    "setbacks": News.BAD,
    "letdowns": News.BAD,
    "good": News.GOOD,
    "pleasures": News.GOOD,
    "outlooks": News.EITHER,
    "concerns": News.EITHER,
    "everyday": News.EITHER,
    "backdrops": News.EITHER,
}


@dataclass(frozen=True)
class Topic:
    name: str
    news: News
    # Only the cast or the setting, which may have nothing to do with how the person feels.
    backdrop: bool
    cues: re.Pattern[str]
    hints: re.Pattern[str]
    unless: re.Pattern[str]
    model_topic: str | None
    model_emotion: str | None
    lines: Mapping[Tone, Pool]
    examples: tuple[str, ...]
    counterexamples: tuple[str, ...]


@dataclass(frozen=True)
class Mention:
    topic: Topic
    position: int
    # The person or pet concerned, as it is said back: "your sister".
    who: str | None = None


@cache
def topics() -> tuple[Topic, ...]:
    """In order of precedence: grave news, bad news, good news, then parts of life."""
    return tuple(
        Topic(
            name,
            news,
            file == "backdrops",
            cue(entry.get("cues")),
            cue(entry.get("hints")),
            cue(entry.get("unless")),
            entry.get("model_topic"),
            entry.get("model_emotion"),
            {tone: pool_of(entry[tone.value]) for tone in Tone if tone.value in entry},
            tuple(entry["matches"]),
            tuple(entry.get("not", ())),
        )
        for file, news in _FILES.items()
        for name, entry in read_content(f"reflections/topics/{file}").items()
    )


def mentions(passage: str, reading: Reading | None, only: News | None = None) -> list[Mention]:
    found = []
    for topic in (each for each in topics() if only in (None, each.news)):
        matches = topic.cues.finditer(passage) if topic.news is News.EITHER else affirmed(topic.cues, passage)
        match = next(matches, None) or _hint(topic, passage, reading)
        if match and not topic.unless.search(passage):
            found.append(Mention(topic, match.start(), _who(match)))
    return found


def _hint(topic: Topic, passage: str, reading: Reading | None) -> re.Match[str] | None:
    hints = list(topic.hints.finditer(passage))
    if topic.model_emotion:
        heard = reading.emotions.get(topic.model_emotion, 0.0) if reading else 0.0
        return hints[0] if hints and heard >= _MODEL_AGREES else None
    agreement = reading.topics.get(topic.model_topic or "", 0.0) if reading else 0.0
    return hints[0] if len(hints) >= (1 if agreement >= _MODEL_AGREES else 2) else None


def _who(match: re.Match[str]) -> str | None:
    someone = cues().someone.search(match.string, match.start())
    if someone is None or someone.start() >= match.end():
        return None
    named = someone[0].partition(" ")[2]
    if lead_up(match.string, someone.start()).endswith("one of"):
        return f"your {named[:-1]}" if named.endswith("s") and not named.endswith("ss") else None
    return f"your {named}"
