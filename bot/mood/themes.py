"""Topics and thinking traps, by how often they come up."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bot.mood.points import MoodPoint
from dialogue.engine.journal import Record
from dialogue.reflections import likely_traps, topics_in
from dialogue.script.library import Script
from emotion_model.reading import Reading

# Each costs a pass of every topic's patterns.
MOST_TEXTS = 500
_TOPIC_NAMES = {
    "at_work": "Work",
    "at_school": "Study",
    "their_success": "Someone else's success",
    "their_trouble": "Someone else's trouble",
    "mistreated": "Being treated badly",
    "own_wrong": "Guilt",
    "passed": "Passing a test",
}
_NO_TOPIC = ("the_day", "daily_round", "unsure")


def topic_counts(points: Sequence[MoodPoint]) -> list[tuple[str, int]]:
    """In how many of the latest entries each topic is named."""
    counts: Counter[str] = Counter()
    for point in [point for point in points if point.text][-MOST_TEXTS:]:
        counts.update(sorted(set(topic_names(point.text or "", point.reading))))
    return counts.most_common()


def topic_names(text: str, reading: Reading | None) -> list[str]:
    """Weightiest first."""
    names = (name for name in topics_in(text, reading) if name not in _NO_TOPIC)
    return [_TOPIC_NAMES.get(name, name.replace("_", " ").capitalize()) for name in names]


def picked_traps(records: Iterable[Record], script: Script) -> list[tuple[str, int]]:
    picked = (record.answers.get("traps") for record in records)
    return _labelled((str(key) for keys in picked if isinstance(keys, list) for key in keys), script)


def suggested_traps(records: Sequence[Record], script: Script) -> list[tuple[str, int]]:
    """Guesses from the wording of the thoughts that were worked on."""
    thoughts = [thought for each in records if isinstance(thought := each.answers.get("thought"), str)]
    return _labelled((key for each in thoughts[-MOST_TEXTS:] for key in likely_traps(each, None)), script)


def _labelled(keys: Iterable[str], script: Script) -> list[tuple[str, int]]:
    labels = {trap.key: trap.label for trap in script.traps}
    return Counter(labels[key] for key in keys if key in labels).most_common()
