"""Suggestions that follow from how the person feels. None of them is ever imposed."""

from dataclasses import replace
from typing import Any

from dialogue.engine.cues import is_panicking
from dialogue.engine.mood import recent_rating, self_rating
from dialogue.engine.turn import Turn
from dialogue.reflections import is_grave, likely_traps, suggest_route
from dialogue.script.steps import Recall
from emotion_model.reading import Reading, Scale

GROUNDING, ACTIVATION = "grounding", "activation"
_MIDDLE, _HIGH = 0.5, 0.6


def written(turn: Turn, step: Recall) -> dict[str, str]:
    return {name: text for name in step.of if isinstance(text := turn.sitting.answers.get(name), str)}


def route(turn: Turn, step: Recall) -> dict[str, Any] | None:
    texts = written(turn, step)
    if any(map(is_panicking, texts.values())):
        reason = turn.script.phrases["panic_reason"][0]
        return _offer(turn, GROUNDING, reason) | {"urgent": True}
    # A loss told in one answer still holds in the next: "numb" is then no cue to get busy.
    texts = {name: text for name, text in texts.items() if is_grave(text)} or texts
    for name, text in texts.items() or [("", "")]:
        found = suggest_route(text, _as_rated(turn, _reading(turn, name)))
        if found and may_offer(turn, found.module) and not _rated_otherwise(turn, found.module):
            return _offer(turn, found.module, found.reason)
    return None


def next_tool(turn: Turn, step: Recall) -> dict[str, Any] | None:
    """Whichever of the step's modules has gone unoffered for longest."""
    candidates = [module for module in step.modules if may_offer(turn, module)]
    if not candidates:
        return None
    module = min(candidates, key=lambda each: turn.journal.used_lines.get(f"tool:{each}", 0))
    turn.journal.use_lines([f"tool:{module}"], turn.now)
    return _offer(turn, module, None)


def traps(turn: Turn, step: Recall) -> dict[str, Any] | None:
    known = {trap.key: trap for trap in turn.script.traps}
    for name, text in written(turn, step).items():
        if likely := [known[key] for key in likely_traps(text, _reading(turn, name)) if key in known]:
            return {"names": " or ".join(f"{trap.label.lower()} ({trap.detail})" for trap in likely)}
    return None


def may_offer(turn: Turn, module_id: str) -> bool:
    module = turn.script.modules.get(module_id)
    if module is None or not turn.state.offers(module_id):
        return False
    if not module.header.calm_only:
        return True
    return not turn.state.in_distress and recent_rating(turn).get("valence", 1) >= _MIDDLE


def _rated_otherwise(turn: Turn, module_id: str) -> bool:
    """Someone who has just rated their mood or energy as high must not be told that it is low."""
    rated = self_rating(turn)
    feels_good, has_energy = (rated.get(name, 0) >= _HIGH for name in ("valence", "arousal"))
    return (feels_good and module_id in (GROUNDING, ACTIVATION)) or (has_energy and module_id == ACTIVATION)


def _offer(turn: Turn, module_id: str, reason: str | None) -> dict[str, Any]:
    header = turn.script.modules[module_id].header
    return {"module": module_id, "title": header.title, "about": header.about, "reason": reason}


def _reading(turn: Turn, step_id: str) -> Reading | None:
    stored = turn.sitting.readings.get(step_id)
    return Reading.from_json(stored) if stored else None


def _as_rated(turn: Turn, reading: Reading | None) -> Reading | None:
    """The person's own ratings beat the estimator's, and stand in for it when it is off or unsure."""
    rated: dict[str, Any] = dict(self_rating(turn))
    if not rated:
        return reading
    if reading is None or reading.unsure:
        reading = Reading(0.5, 0.5, 0.5, "neutral", "person", "1", Scale.FELT, uncertainty=0.0)
    return replace(reading, **rated)
