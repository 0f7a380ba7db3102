"""Reflecting on what the person wrote, and entering it in their mood history."""

import hashlib
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from dialogue.engine.journal import MoodEntry
from dialogue.engine.recent import Followed, Guess
from dialogue.engine.state import Reflected
from dialogue.engine.turn import Turn
from dialogue.reflections import Frame, Reflection, corrected_reading, is_anguished, too_bright
from dialogue.script.module import Module
from dialogue.script.steps import Number, Text
from emotion_model.reading import Reading, unsure_reading

_WORDS_WORTH_KEEPING = 4
_WORDS_BESIDE_A_CAUSE = 2
_RATING_HOLDS = timedelta(hours=3)
_LOW_MOOD = 0.4


def take_in(turn: Turn, step: Text, text: str, followed: Followed, reflect: bool) -> None:
    sitting, reading = turn.sitting, followed.reading
    stored = reading.to_json() if reading and (step.mood or step.reflect) else None
    sitting.readings.pop(step.id, None)
    if stored:
        sitting.readings[step.id] = stored
    entry_id = None
    if step.mood and not (reading and reading.unsure and len(text.split()) < _WORDS_WORTH_KEEPING):
        entry_id = _entry_id(sitting.id, step.id, text)
        _enter(turn, entry_id, step.id, text, followed)
    if step.reflect and reflect:
        turn.voice(reflection_on(turn, text, reading, Frame(step.reflect), followed.guess))
        turn.state.reflected = Reflected(sitting.id, step.id, entry_id, stored)
    elif reflect and _is_a_cry(turn, text):
        turn.voice(reflection_on(turn, text, reading, Frame.THOUGHT))


def reflection_on(
    turn: Turn, text: str, reading: Reading | None, frame: Frame, guess: Guess | None = None
) -> Reflection:
    cause = guess.words if guess and _worth_saying(turn, guess, frame) else None
    reflection = turn.reflector.reflect(text, reading, frame, turn.used_lines, _is_low(turn), cause)
    if guess and reflection.quotes_cause:
        guess.source.quoted = turn.state.recent.turns[-1].quoted = True
    return reflection


def disown_cause(turn: Turn) -> None:
    """The last reflection missed, so what was guessed along with it goes too."""
    state = turn.state
    state.forget_recent()
    if state.reflected and state.reflected.entry:
        turn.journal.disowned.add(state.reflected.entry)


def keep_aside(turn: Turn) -> None:
    """Enter words that were shared in place of an answer, and let their reading be corrected."""
    sitting, message = turn.sitting, turn.message
    entry_id = _entry_id(sitting.id, sitting.step, message.text)
    _enter(turn, entry_id, sitting.step, message.text, Followed(message.reading))
    stored = message.reading.to_json() if message.reading else None
    turn.state.reflected = Reflected(sitting.id, sitting.step, entry_id, stored)


def take_in_held(turn: Turn, step: Text) -> None:
    stored = turn.sitting.readings.get(step.id)
    followed = Followed(Reading.from_json(stored) if stored else None)
    take_in(turn, step, turn.sitting.held or "", followed, reflect=False)


def self_rating(turn: Turn) -> dict[str, float]:
    return _ratings(turn.module, turn.sitting.answers)


def recent_rating(turn: Turn) -> dict[str, float]:
    """The ratings of this sitting, or else the latest of the last few hours."""
    if turn.state.stack and (rated := self_rating(turn)):
        return rated
    modules = turn.script.modules
    rating_modules = [
        module.id
        for module in modules.values()
        if any(isinstance(step, Number) and step.rates for step in module.steps.values())
    ]
    for record in turn.journal.recall(rating_modules, limit=1):
        if turn.now - record.updated < _RATING_HOLDS:
            return _ratings(modules[record.module], record.answers)
    return {}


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
    # The window holds the reading that was wrong.
    turn.state.forget_recent()
    if reflected is None:
        return
    reading = corrected_reading(feeling, Reading.from_json(reflected.reading) if reflected.reading else None)
    # A word implies an energy and a sense of control, but the person has told us theirs.
    rated: dict[str, Any] = {name: it for name, it in recent_rating(turn).items() if name != "valence"}
    reading = replace(reading, **rated)
    turn.journal.corrections[reflected.entry or ""] = reading
    for sitting in turn.state.stack:
        if sitting.id == reflected.sitting:
            sitting.readings[reflected.step] = reading.to_json()


def _ratings(module: Module, answers: Mapping[str, Any]) -> dict[str, float]:
    return {
        step.rates: (answers[step.id] - step.low) / (step.high - step.low)
        for step in module.questions
        if isinstance(step, Number) and step.rates and isinstance(answers.get(step.id), int)
    }


def _is_low(turn: Turn) -> bool:
    return recent_rating(turn).get("valence", 1) <= _LOW_MOOD


def _is_a_cry(turn: Turn, text: str) -> bool:
    """Despair or a self-attack, where an exercise asked for something else and would go straight on."""
    if not turn.module.is_exercise or turn.module.header.anytime or len(text.split()) < _WORDS_WORTH_KEEPING:
        return False
    return is_anguished(text)


def _worth_saying(turn: Turn, guess: Guess, frame: Frame) -> bool:
    """Never twice, in two replies running, or as a whole message handed straight back."""
    if guess.source.quoted or any(each.quoted for each in turn.state.recent.turns[-2:]):
        return False
    if guess.earlier:
        return frame is not Frame.FUTURE
    return len(guess.source.text.split()) - len(guess.words.split()) >= _WORDS_BESIDE_A_CAUSE


def _enter(turn: Turn, entry_id: str, step_id: str, text: str, followed: Followed) -> None:
    reading, guess = followed.reading, followed.guess
    if followed.place:
        followed.place.entry = entry_id
    if guess:
        turn.state.situation = guess.words
    if reading and too_bright(text, reading, _is_low(turn)):
        reading = unsure_reading(reading)
    step = f"{turn.sitting.module}.{step_id}"
    turn.journal.entries[entry_id] = MoodEntry(
        entry_id, turn.now, step, text, reading, alone=followed.alone, cause=guess.cause if guess else None
    )


def _entry_id(*parts: str) -> str:
    """The same words given again to the same question replace their entry and do not double it."""
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:32]
