"""Picks up to two thinking traps worth offering for a thought. The person decides whether they fit."""

import re
from dataclasses import dataclass
from functools import cache

from dialogue.reflections.cues import cue
from dialogue.reflections.hearing import hear
from dialogue.understanding.content import read_content
from dialogue.understanding.feelings import Tone
from emotion_model.reading import Reading

_MOST_OFFERED = 2


@dataclass(frozen=True)
class _Traps:
    cue_weight: float
    offered_from: float
    cues: dict[str, re.Pattern[str]]


@cache
def _traps() -> _Traps:
    content = read_content("reflections/traps")
    cues = {trap: cue(patterns) for trap, patterns in content["cues"].items()}
    return _Traps(content["cue_weight"], content["offered_from"], cues)


def likely_traps(text: str, reading: Reading | None) -> tuple[str, ...]:
    heard, traps = hear(text, reading), _traps()
    # Grief and abuse are not distortions.
    if heard.grave or heard.tone is Tone.PLEASANT:
        return ()
    from_model = reading.traps if reading else {}
    scores = {
        trap: from_model.get(trap, 0.0) + (traps.cue_weight if pattern.search(heard.passage) else 0.0)
        for trap, pattern in traps.cues.items()
    }
    ranked = sorted(scores, key=lambda trap: -scores[trap])
    return tuple(trap for trap in ranked[:_MOST_OFFERED] if scores[trap] >= traps.offered_from)
