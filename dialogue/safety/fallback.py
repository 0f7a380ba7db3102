"""What is said when a turn cannot be taken. It needs neither Rasa, a model nor the database."""

from dialogue.engine.state import State
from dialogue.safety.screening import Screening
from dialogue.script.library import Script
from dialogue.script.templates import fill


def plain_phrase(script: Script, key: str, country: str | None, **values: str) -> str:
    known = script.helplines.of(country).dict(include={"call", "other_route", "emergency"}) | values
    return fill(script.phrases[key][0], known.get) or ""


def care_reply(script: Script, state: State, screening: Screening, country: str | None) -> list[str]:
    """For someone who needs emergency care, by this message or an earlier one."""
    if state.emergency:
        return [plain_phrase(script, f"urge_{state.emergency}", country)]
    return [plain_phrase(script, "medical_now", country)] if "medical" in screening.cues else []


def crisis_reply(script: Script, screening: Screening, country: str | None) -> list[str]:
    """It asks nothing, because an answer could not be followed up."""
    keys = [f"fallback_{screening.concern}" if screening.certain else "fallback_doubt", "fallback_lines"]
    if screening.imminent:
        keys.insert(1, "fallback_imminent")
    return [plain_phrase(script, key, country) for key in keys]
