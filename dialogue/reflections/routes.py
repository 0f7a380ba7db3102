"""Suggests the exercise most likely to help, from a person's words and then from the reading."""

import re
from dataclasses import dataclass
from functools import cache

from dialogue.reflections.cues import affirmed, cue
from dialogue.reflections.hearing import Heard, hear
from dialogue.understanding.content import listed, read_content
from dialogue.understanding.feelings import Tone
from emotion_model.reading import Reading


@dataclass(frozen=True)
class Route:
    module: str
    reason: str


@dataclass(frozen=True)
class Rule:
    route: Route
    cues: re.Pattern[str]
    feelings: tuple[str, ...]
    topics: tuple[str, ...]
    harsh_thought: bool
    # The lowest and highest value of each dimension of the reading that the rule names.
    reading: dict[str, list[float]]
    after_grave_news: bool

    def applies(self, heard: Heard, reading: Reading | None) -> bool:
        if heard.grave and not self.after_grave_news:
            return False
        if any(affirmed(self.cues, heard.passage)) or (self.harsh_thought and heard.harsh):
            return True
        if heard.tone not in (Tone.UNPLEASANT, Tone.MIXED):
            return False
        if any(feeling.family.name in self.feelings and not feeling.past for feeling in heard.feelings):
            return True
        if any(mention.topic.name in self.topics for mention in heard.mentions):
            return True
        if reading is None or reading.unsure or not self.reading:
            return False
        return all(low <= getattr(reading, name) <= high for name, (low, high) in self.reading.items())


@cache
def rules() -> tuple[Rule, ...]:
    return tuple(
        Rule(
            Route(entry["module"], entry["reason"]),
            cue(entry.get("cues")),
            listed(entry.get("feelings")),
            listed(entry.get("topics")),
            entry.get("harsh_thought", False),
            entry.get("reading", {}),
            entry.get("after_grave_news", False),
        )
        for entry in read_content("reflections/routes")
    )


def suggest_route(text: str, reading: Reading | None) -> Route | None:
    heard = hear(text, reading)
    return next((rule.route for rule in rules() if rule.applies(heard, reading)), None)
