"""A repeating calendar event, so that the person's own calendar does the reminding."""

from datetime import datetime, time, timedelta, timezone
from enum import Enum

from dialogue.engine.state import new_id

_FOLD_AT = 74


class Repeat(str, Enum):
    DAILY = "daily"
    WEEKDAYS = "weekdays"
    WEEKLY = "weekly"


_RULES = {
    Repeat.DAILY: "FREQ=DAILY",
    Repeat.WEEKDAYS: "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR",
    Repeat.WEEKLY: "FREQ=WEEKLY",
}
# Calendars are shared and shown on lock screens, so it does not say what the moment is for.
_TITLE = "A moment for myself"


def reminder_calendar(at: time, repeat: Repeat, now: datetime, url: str) -> str:
    day = now.date()
    while repeat is Repeat.WEEKDAYS and day.weekday() > 4:
        day += timedelta(days=1)
    alarm = ["BEGIN:VALARM", "ACTION:DISPLAY", f"DESCRIPTION:{_TITLE}", "TRIGGER:PT0S", "END:VALARM"]
    event = [
        f"UID:{new_id()}",
        f"DTSTAMP:{now.astimezone(timezone.utc):%Y%m%dT%H%M%SZ}",
        # With no zone, it rings at this time wherever the person is.
        f"DTSTART:{day:%Y%m%d}T{at:%H%M}00",
        "DURATION:PT5M",
        f"RRULE:{_RULES[repeat]}",
        f"SUMMARY:{_TITLE}",
        f"URL:{url}/",
        "CLASS:PRIVATE",
        "TRANSP:TRANSPARENT",
    ]
    lines = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Moodwell//Reminder//EN", "BEGIN:VEVENT"]
    return "".join(_folded(line) for line in [*lines, *event, *alarm, "END:VEVENT", "END:VCALENDAR"])


def _folded(line: str) -> str:
    return "\r\n ".join(line[at : at + _FOLD_AT] for at in range(0, len(line), _FOLD_AT)) + "\r\n"
