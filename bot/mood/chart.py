"""A small text chart of daily mood. A day without an entry is a gap."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, timedelta
from statistics import fmean

from bot.mood.points import MoodPoint, Source

RATED, READ, BOTH = "●", "○", "◉"
_ROWS = ("pleasant", "", "", "neutral", "", "", "unpleasant")
_MARGIN = max(map(len, _ROWS))


def mood_chart(points: Sequence[MoodPoint], days: int) -> list[str]:
    """The `days` up to the last entry, each by the calendar that the person lived it in."""
    last = max(point.at.date() for point in points)
    span = [last - timedelta(days=back) for back in reversed(range(days))]
    rated = _rows_by_day([point for point in points if point.source is Source.SELF_RATING])
    read = _rows_by_day([point for point in points if point.source is not Source.SELF_RATING])
    lines = []
    for row, label in enumerate(_ROWS):
        blank = "·" if label == "neutral" else " "
        marks = [
            (blank, READ, RATED, BOTH)[2 * (rated.get(day) == row) + (read.get(day) == row)] for day in span
        ]
        lines.append(f"{label:>{_MARGIN}} │ {' '.join(marks)}".rstrip())
    first_label, last_label = (f"{day.day} {day:%b}" for day in (span[0], last))
    return [
        *lines,
        f"{'':>{_MARGIN}} └{'─' * 2 * days}",
        f"{'':>{_MARGIN}}   {first_label}{last_label:>{2 * days - 1 - len(first_label)}}",
        f"{'':>{_MARGIN}}   {RATED} your rating   {READ} read from your words   {BOTH} both",
    ]


def _rows_by_day(points: Sequence[MoodPoint]) -> dict[date, int]:
    valences = defaultdict(list)
    for point in points:
        if point.valence is not None:
            valences[point.at.date()].append(point.valence)
    return {day: round((1 - fmean(values)) * (len(_ROWS) - 1)) for day, values in valences.items()}
