"""Reflecting on what the person wrote, and entering it in their mood history."""

import hashlib
from datetime import datetime

from dialogue.engine.journal import MoodEntry
from dialogue.engine.state import Reflected
from dialogue.engine.turn import Turn
from dialogue.reflections import Frame, corrected_reading
from dialogue.script.steps import Number, Text
from emotion_model.reading import Reading

_WORDS_WORTH_KEEPING = 4


def take_in(turn: Turn, step: Text, text: str, reading: Reading | None, reflect: bool) -> None:
    sitting = turn.sitting
    stored = reading.to_json() if reading and (step.mood or step.reflect) else None
    sitting.readings.pop(step.id, None)
    if stored:
        sitting.readings[step.id] = stored
    entry_id = None
    if step.mood and not (reading and reading.unsure and len(text.split()) < _WORDS_WORTH_KEEPING):
        entry_id = _entry_id(sitting.id, step.id, text)
        turn.journal.entries[entry_id] = MoodEntry(
            entry_id, turn.now, f"{sitting.module}.{step.id}", text, reading
        )
    if step.reflect and reflect:
        turn.voice(turn.reflector.reflect(text, reading, Frame(step.reflect), turn.used_lines))
        turn.state.reflected = Reflected(sitting.id, step.id, entry_id, stored)


def take_in_held(turn: Turn, step: Text) -> None:
    stored = turn.sitting.readings.get(step.id)
    take_in(turn, step, turn.sitting.held or "", Reading.from_json(stored) if stored else None, reflect=False)


def self_rating(turn: Turn) -> dict[str, float]:
    answers = turn.sitting.answers
    return {
        step.rates: (answers[step.id] - step.low) / (step.high - step.low)
        for step in turn.module.questions
        if isinstance(step, Number) and step.rates and isinstance(answers.get(step.id), int)
    }


def enter_rating(turn: Turn, step: Number) -> None:
    """The ratings of one sitting make one entry, dated by the first of them."""
    sitting = turn.sitting
    at = datetime.fromisoformat(sitting.notes.setdefault("rated_at", turn.now.isoformat()))
    entry_id = _entry_id(sitting.id, "rating")
    turn.journal.entries[entry_id] = MoodEntry(
        entry_id, at, f"{sitting.module}.rating", rating=self_rating(turn)
    )


def correct(turn: Turn, feeling: str) -> None:
    reflected = turn.state.reflected
    turn.voice(turn.reflector.accept_correction(feeling, turn.used_lines))
    if reflected is None:
        return
    reading = corrected_reading(feeling, Reading.from_json(reflected.reading) if reflected.reading else None)
    turn.journal.corrections[reflected.entry or ""] = reading
    for sitting in turn.state.stack:
        if sitting.id == reflected.sitting:
            sitting.readings[reflected.step] = reading.to_json()


def _entry_id(*parts: str) -> str:
    """The same words given again to the same question replace their entry and do not double it."""
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:32]
