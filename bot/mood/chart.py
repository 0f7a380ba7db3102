"""A small text chart of daily mood. A day without an entry is a gap."""

from collections.abc import Sequence
from datetime import date, timedelta

from bot.mood.points import MoodPoint
from bot.mood.series import daily_means

RATED, READ, BOTH = "●", "○", "◉"
_ROWS = ("pleasant", "", "", "neutral", "", "", "unpleasant")
_MARGIN = max(map(len, _ROWS))


def mood_chart(points: Sequence[MoodPoint], days: int) -> list[str]:
    """The `days` up to the last entry, each by the calendar that the person lived it in."""
    last = max(point.at.date() for point in points)
    span = [last - timedelta(days=back) for back in reversed(range(days))]
    rated, read = _rows_by_day(points, rated=True), _rows_by_day(points, rated=False)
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


def _rows_by_day(points: Sequence[MoodPoint], rated: bool) -> dict[date, int]:
    means = daily_means(points, "valence", rated)
    return {day: round((1 - mean) * (len(_ROWS) - 1)) for day, mean in means.items()}
