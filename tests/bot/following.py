"""A conversation model that says what a test tells it to, so that the dialogue's own rules can be tested."""

from dataclasses import replace

from emotion_model.conversation.understanding import Cause, Understanding
from emotion_model.reading import Perception, Reading

EVENT = "my manager moved the deadline to Monday"
UPSET = f"I feel awful because {EVENT}"
AGAIN = "it happened again"
SPIRAL = "It keeps getting worse and worse"


class ScriptedReader:
    """Reads "awful" and "worse" as unpleasant. `AGAIN` leans on whatever came before it."""

    def __init__(self, cause=EVENT):
        self.conversation, self.cause = self, cause
        self.texts, self.windows = [], []

    def read(self, text):
        self.texts.append(text)
        return Perception(_reading(text))

    def read_many(self, texts, scale=None):
        return [Perception(_reading(text)) for text in texts]

    def follow(self, perception, past=(), speaker=""):
        text, earlier = self.texts[-1], [self.texts[int(trace.removeprefix("trace-"))] for trace in past]
        self.windows.append(earlier)
        leans = text == AGAIN and bool(earlier)
        found = (
            Cause(back, each.index(self.cause), each.index(self.cause) + len(self.cause), 0.9)
            for back, each in enumerate([text, *earlier[::-1]][:6])
            if self.cause in each
        )
        reading = _reading(earlier[-1]) if leans else perception.reading
        trace = f"trace-{len(self.texts) - 1}"
        return Understanding(trace, reading, leans, next(found, None), distress_rises=SPIRAL in text)


def _reading(text):
    neutral = Reading(0.5, 0.5, 0.5, "neutral", "albert", "scripted", uncertainty=0.2)
    hard = "awful" in text or "worse" in text
    return replace(neutral, valence=0.2, label="sadness", ekman="sadness") if hard else neutral
