"""What is said when a turn cannot be taken. It needs neither Rasa, a model nor the database."""

from dialogue.safety.screening import Screening
from dialogue.script.library import Script
from dialogue.script.templates import fill


def plain_phrase(script: Script, key: str, country: str | None, **values: str) -> str:
    known = script.helplines.of(country).dict(include={"call", "other_route", "emergency"}) | values
    return fill(script.phrases[key][0], known.get) or ""


def crisis_reply(script: Script, screening: Screening, country: str | None) -> list[str]:
    """It asks nothing, because an answer could not be followed up."""
    keys = [f"fallback_{screening.concern}" if screening.certain else "fallback_doubt", "fallback_lines"]
    if screening.imminent:
        keys.insert(1, "fallback_imminent")
    return [plain_phrase(script, key, country) for key in keys]
