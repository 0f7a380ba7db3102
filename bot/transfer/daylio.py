"""Daylio's CSV, in its three layouts, also after a spreadsheet has saved it again."""

import hashlib
import re
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo

from bot.mood.points import DAYLIO_STEP, MoodPoint, Source
from bot.sheet import BadSheet, NoHeader, read_sheet
from bot.transfer.formats import YEARS, BadFile, UnknownMoods
from bot.turn.intake import without_controls

LEVELS = {"awful": 1, "bad": 2, "meh": 3, "good": 4, "rad": 5}
_HEADER = "full_date (or year and date), time and mood"
_MOST_MOODS = 100
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_TIME = re.compile(r"([0-9]{1,2})[:.]([0-9]{2})(?::([0-9]{2}))?\s*(?:([ap])\.?\s*m\.?)?")

# A spreadsheet cell that has lost its format: the days since this one.
_DAY_ZERO = date(1899, 12, 30)
_SERIAL_DAY = re.compile(r"[3-6][0-9]{4}")


@dataclass(frozen=True)
class _Row:
    line: int
    cells: Mapping[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    def mistake(self, problem: str) -> BadFile:
        return BadFile(f"Line {self.line}: {problem}. Nothing was imported.")


def read_daylio(text: str, own_levels: Mapping[str, int], zone: tzinfo | None) -> list[MoodPoint]:
    rows = _rows(text)
    moments = [datetime.combine(day, _time(row)) for row, day in zip(rows, _days(rows), strict=True)]
    levels = LEVELS | {_mood_key(mood): level for mood, level in own_levels.items()}
    for row in rows:
        if not row["mood"]:
            raise row.mistake("the mood is empty")
    if unknown := sorted({_mood_key(row["mood"]) for row in rows} - set(levels)):
        raise UnknownMoods(unknown[:_MOST_MOODS])
    seen: Counter[str] = Counter()
    points = []
    for row, moment in zip(rows, moments, strict=True):
        mood = _mood_key(row["mood"])
        note = "\n".join(filter(None, (row["note_title"], re.sub(r"<br\s*/?>|\r\n?", "\n", row["note"]))))
        # Named by its wall-clock time, so that importing it again in another zone adds nothing.
        identity = f"{moment.isoformat()}\n{mood}\n{note}"
        seen[identity] += 1
        uid = hashlib.sha256(f"{seen[identity]}\n{identity}".encode()).hexdigest()[:32]
        at = moment.replace(tzinfo=zone) if zone else moment.astimezone()
        activities = tuple(filter(None, map(str.strip, row["activities"].split("|"))))
        rating = (levels[mood] - 1) / 4, None, None
        points.append(
            MoodPoint(uid, at, Source.SELF_RATING, DAYLIO_STEP, note or None, *rating, None, None, activities)
        )
    # Daylio lists the newest first, which settles the order within a minute.
    return points[::-1]


def named_level(option: str) -> tuple[str, int]:
    """Reads "irritable=2", or "irritable=bad"."""
    mood, _, level = option.rpartition("=")
    known = LEVELS | {str(number): number for number in LEVELS.values()}
    if not mood.strip() or _mood_key(level) not in known:
        raise BadFile("Give a mood's level like irritable=2, from 1 (awful) to 5 (rad).")
    return mood, known[_mood_key(level)]


def _mood_key(mood: str) -> str:
    return " ".join(mood.split()).casefold()


def _rows(text: str) -> list[_Row]:
    def is_header(columns: list[str]) -> bool:
        return {"time", "mood"} <= set(columns) and (
            "full_date" in columns or {"year", "date"} <= set(columns)
        )

    try:
        sheet = read_sheet(text, is_header, _HEADER, lambda cell: without_controls(cell).strip())
    except NoHeader:
        raise BadFile(
            f"This is neither a Moodwell JSON export nor a Daylio CSV, whose header has {_HEADER}."
        ) from None
    except BadSheet as error:
        raise BadFile(f"{error} Nothing was imported.") from None
    return [_Row(row.line, dict(zip(sheet.columns, row.cells, strict=True))) for row in sheet.rows]


def _days(rows: list[_Row]) -> list[date]:
    """A file writes all its dates one way, so any row can settle whether the day or the month is first."""
    orders: dict[bool, list[date]] = {True: [], False: []}
    for row in rows:
        days = {day_first: _day(row, day_first) for day_first in orders}
        if len(set(days.values())) > 1 and (weekday := row["weekday"][:3].lower()) in _WEEKDAYS:
            days = {order: day for order, day in days.items() if day and _WEEKDAYS[day.weekday()] == weekday}
        orders = {order: kept for order, kept in orders.items() if days.get(order)}
        if not orders:
            raise row.mistake("the date cannot be read. Write it like 2024-05-18")
        for order, kept in orders.items():
            kept.append(days[order] or date.min)
    for row, one, other in zip(rows, orders.get(True, []), orders.get(False, []), strict=False):
        if one != other:
            raise row.mistake("the day and the month could be either way round. Write dates like 2024-05-18")
    return next(iter(orders.values()))


def _day(row: _Row, day_first: bool) -> date | None:
    if _SERIAL_DAY.fullmatch(row["full_date"]):
        return _DAY_ZERO + timedelta(int(row["full_date"]))
    written = (row["full_date"] or f"{row['date']} {row['year']}").lower().removesuffix(" 00:00:00")
    digits = re.findall(r"[0-9]+", written)
    named = [_MONTHS.index(word[:3]) + 1 for word in re.findall(r"[a-z]{3,}", written) if word[:3] in _MONTHS]
    if not row["full_date"] and len(digits) + len(named) == 4:
        # A spreadsheet has given "18 May" a year of its own.
        del digits[0 if len(digits[0]) == 4 else -2]
    with suppress(ValueError, OverflowError, IndexError):
        numbers = list(map(int, digits))
        year_first = len(digits[0]) == 4
        year = numbers.pop(0 if year_first else -1)
        day, month = [*numbers, *named] if named or (day_first and not year_first) else numbers[::-1]
        found = date(year + 2000 if year < 100 else year, month, day)
        return found if found.year in YEARS else None
    return None


def _time(row: _Row) -> time:
    if match := _TIME.fullmatch(row["time"].lower()):
        hour, minute, second = (int(part or 0) for part in match.groups()[:3])
        if not (match[4] == "a" and hour > 12) and hour < 24 and max(minute, second) < 60:
            return time(hour % 12 + 12 * (match[4] == "p") if match[4] else hour, minute, second)
    raise row.mistake("the time cannot be read. Write it like 14:00 or 02:00 PM")
