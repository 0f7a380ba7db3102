"""The forecast of a person's next check-in, where it is kind to show them. Nobody else sees it."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from bot.mood.points import MoodPoint, Source
from emotion_model.conversation.check_in_forecast import HISTORY, WEIGHTS, Forecast, forecast

_STALE_AFTER = timedelta(days=30)
_QUIET_AFTER_SAFETY = timedelta(days=7)
_LOW = 0.4


def outlook(
    points: Sequence[MoodPoint], safety_talks: Sequence[datetime], now: datetime
) -> dict[str, Forecast]:
    """By dimension. Nobody is told that they will stay low, or given numbers just after a crisis."""
    if any(now - at < _QUIET_AFTER_SAFETY for at in safety_talks):
        return {}
    rated = [each for each in points if each.source is Source.SELF_RATING and now - each.at <= HISTORY]
    found = {}
    for name, weights in WEIGHTS.items():
        own = [each for each in rated if getattr(each, name) is not None]
        ahead = forecast([getattr(each, name) for each in own], weights)
        if ahead and now - own[-1].at < _STALE_AFTER:
            found[name] = ahead
    return found if "valence" in found and found["valence"].expected >= _LOW else {}
