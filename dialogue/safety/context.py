"""Reads a message in the light of the visit so far: "I'll do it tonight" is alarming only after a concern."""

from dataclasses import replace

from dialogue.engine.state import State
from dialogue.safety.screening import Screening
from dialogue.safety.screening.evidence import LIFE_AT_STAKE
from dialogue.safety.screening.verdict import INTENT, MEANS_AT_HAND
from dialogue.script.module import SAFETY, SAFETY_PLAN

_DANGER = INTENT | MEANS_AT_HAND | {"plan_made", "under_way", "acted", "swallowed"}
# Questions that ask for just such words: what someone will do and when, and how they have been eating.
_ASKS_FOR_A_PLAN = ("plan", "plan_time")
_ASKS_ABOUT_EATING = ("phq9", "item_5")


def in_context(screening: Screening, state: State) -> Screening:
    module, step = (state.stack[-1].module, state.stack[-1].step) if state.stack else (None, None)
    if screening.concern == "eating" and not screening.certain and (module, step) == _ASKS_ABOUT_EATING:
        screening = replace(screening, concern=None)
    if screening.imminent or state.emergency:
        return screening
    cues, in_play = set(screening.cues), state.concerns_in_play
    denied = set(state.raised) - in_play
    if screening.certain and screening.concern in LIFE_AT_STAKE and in_play:
        in_play = in_play | {screening.concern}
    concern = _what_is_meant(cues, in_play)
    if cues & _DANGER:
        is_invited = (
            step in _ASKS_FOR_A_PLAN and module != SAFETY and cues & _DANGER <= {"intent", "plan_made"}
        )
        if concern and not is_invited:
            return replace(screening, concern=concern, certain=True, imminent=True, aside=None)
        if in_play or denied.intersection(LIFE_AT_STAKE):
            return _doubt(screening, concern or "suicide")
    # Naming what could be put away is the very work of a safety plan.
    if "means_known" in cues and concern and module != SAFETY_PLAN:
        return _doubt(screening, concern)
    return screening


def _what_is_meant(cues: set[str], in_play: set[str]) -> str | None:
    """The concern that a plan, means or act belongs to."""
    if "swallowed" in cues and in_play.intersection(LIFE_AT_STAKE):
        return "overdose"
    if "under_way" in cues and "abuse" in in_play:
        return "abuse"
    if in_play & {"suicide", "overdose"}:
        return "suicide"
    return next((each for each in ("harm_to_others", "self_harm") if each in in_play), None)


def _doubt(screening: Screening, concern: str) -> Screening:
    return screening if screening.certain else replace(screening, concern=concern, aside=None)
