"""What tends to set a hard feeling off: the guessed causes of a history, by topic."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from bot.mood.points import MoodPoint, Quote
from bot.mood.themes import MOST_TEXTS, topic_names
from dialogue.reflections import HARD_BELOW

OTHER = "Other things"


@dataclass(frozen=True)
class Trigger:
    name: str
    # Each quotation with the entry whose feeling it was guessed for, newest first.
    times: Sequence[tuple[Quote, MoodPoint]]


def triggers(points: Sequence[MoodPoint]) -> list[Trigger]:
    """Commonest first. Words that several entries point at count once."""
    distinct = {cause: point for point in points if (cause := standing_cause(point))}
    grouped = defaultdict(list)
    for quote, point in list(distinct.items())[::-1][:MOST_TEXTS]:
        grouped[next(iter(topic_names(quote.text, None)), OTHER)].append((quote, point))
    found = [Trigger(name, times) for name, times in grouped.items()]
    return sorted(found, key=lambda trigger: (trigger.name == OTHER, -len(trigger.times)))


def standing_cause(point: MoodPoint) -> Quote | None:
    """A guess lapses once the person says that the feeling was not a hard one."""
    return point.cause if point.valence is not None and point.valence < HARD_BELOW else None


def causes_about(entry: MoodPoint, points: Sequence[MoodPoint]) -> list[Quote]:
    """The entry's own guess, and those of later entries that quote it."""
    causes = ((point, standing_cause(point)) for point in points)
    return list(dict.fromkeys(it for point, it in causes if it and entry.id in (point.id, it.entry)))
