"""When the safety module takes the floor, and from where. What it then says is in flows/safety.yaml."""

import re

from dialogue.engine import sittings
from dialogue.engine.state import DISTRESS_SECONDS, Sitting, State
from dialogue.engine.turn import Turn
from dialogue.engine.walk import carry_on
from dialogue.safety.screening import Screening
from dialogue.script.module import HOME, SAFETY, UNDER_18
from dialogue.script.steps import Choice, Question, Text
from dialogue.understanding import parse_yes_no
from dialogue.understanding.words import clauses, plain

# An answer about suicide often mentions these, and is still an answer.
_RELATED = frozenset({"suicide", "self_harm", "overdose"})
_EXPLANATION = re.compile(
    r"\b(?:meant|misread|misunderstood|figure of speech|expression|exaggerating|joking|venting"
    r"|(?:not|nothing) like that|(?:just|only) (?:tired|exhausted|stressed|fed up|sad|upset|having a))\b"
)
_DOUBT = re.compile(
    r"\b(?:but|though|although|yet|except|unless|if|maybe|perhaps|probably|sometimes|guess|sure|know|yes|well"
    r"|really|think|thought|thoughts|wish|want|now|today|tonight|moment|anymore|more|used|idea|one|plan)\b"
)


def interrupts(state: State, question: Question | None, text: str, screening: Screening) -> bool:
    """Whether a message must go to the safety module, and not to the open question."""
    if screening.concern is None:
        return False
    sitting = state.stack[-1] if state.stack else None
    if sitting and sitting.module == SAFETY:
        return _changes_course(sitting, question, text, screening)
    # Words that were already asked about, and are given again, are now the answer.
    expected = isinstance(question, Text) and question.about_risk and not screening.imminent
    return not (sitting and sitting.held == text and (expected or not screening.certain))


def _changes_course(sitting: Sitting, question: Question | None, text: str, screening: Screening) -> bool:
    """Within the safety questions, speaking of the same danger again is an answer, and restarts nothing."""
    concern, is_answer = sitting.notes.get("concern") or "suicide", parse_yes_no(text) is not None
    if screening.imminent:
        return not (sitting.notes.get("acute") and screening.concern == concern)
    if not sitting.notes.get("confirmed"):
        return screening.certain or (screening.concern != concern and not is_answer)
    if screening.concern == concern:
        return False
    if not screening.certain:
        # A hint of suicide is asked about even in the middle of another concern.
        already_asking = isinstance(question, Choice) and question.denial_is_no
        return screening.concern == "suicide" and not already_asking
    return not (is_answer and concern in ("suicide", "self_harm") and screening.concern in _RELATED)


def is_explained_no(question: Choice, text: str, screening: Screening) -> bool:
    """For "no, I only meant that work is tiring": a plain no, then words that cast no doubt on it."""
    if screening.concern or screening.signs or _DOUBT.search(plain(text)) or "?" in text:
        return False
    if screening.aside == "denial" and question.denial_is_no:
        return True
    first, *rest = clauses(text) or [""]
    return first in ("no", "nope", "no no", "god no") and bool(_EXPLANATION.search(" ".join(rest)))


def disclose(turn: Turn) -> None:
    state, screening = turn.state, turn.message.screening
    concern = screening.concern
    assert concern is not None
    about_risk = _hold(turn)
    for sitting in [each for each in state.stack if each.module == SAFETY]:
        if _is_overtaken(sitting, screening):
            sittings.close(turn, sitting)
    state.signs, state.reflected = [], None
    sittings.begin(turn, SAFETY, {"concern": concern, "cause": _cause(turn, concern, about_risk)})
    carry_on(turn)


def follow_up(turn: Turn) -> bool:
    """Open a visit by asking how things have been, if the last one held a concern."""
    state = turn.state
    concern = state.concern_to_follow_up
    if concern is None:
        return False
    while any(sitting.module == SAFETY for sitting in state.stack):
        sitting = state.stack.pop()
        if turn.script.modules[sitting.module].is_exercise:
            state.paused.append(sitting)
    state.follow_up = None
    sittings.begin(turn, SAFETY, {"concern": concern, "cause": "follow_up"})
    return True


def acknowledge(turn: Turn) -> bool:
    """Give the fitting reply to a message that speaks of risk but starts no new questions."""
    screening = turn.message.screening
    if turn.in_safety and screening.concern and screening.certain:
        turn.phrase(
            "still_urgent" if screening.imminent or turn.sitting.notes.get("acute") else "still_serious"
        )
    elif screening.aside and not (turn.in_safety and screening.aside in ("denial", "past")):
        turn.phrase(f"aside_{screening.aside}")
    else:
        return False
    return True


def hold(turn: Turn) -> None:
    """Keep the message beside the open question, so that it need not be typed again."""
    sitting, message = turn.sitting, turn.message
    sitting.held = message.text
    sitting.readings.pop(sitting.step, None)
    if message.reading:
        sitting.readings[sitting.step] = message.reading.to_json()


def _is_overtaken(sitting: Sitting, screening: Screening) -> bool:
    """A doubt only puts off a known concern, and only a danger to life overtakes questions about suicide."""
    if sitting.notes.get("concern") == screening.concern:
        return True
    if sitting.notes.get("concern") == "suicide":
        return screening.certain and screening.concern == "overdose"
    return screening.certain or not sitting.notes.get("confirmed")


def _hold(turn: Turn) -> bool:
    """Returns whether the open question itself asked about risk."""
    if not turn.state.stack or turn.in_safety:
        return False
    question, screening = turn.module.steps.get(turn.sitting.step), turn.message.screening
    if turn.sitting.module == UNDER_18 or (turn.sitting.module == HOME and screening.certain):
        sittings.close(turn, turn.sitting)
    elif isinstance(question, Text):
        # A plain disclosure answers few questions, but it can be the thought or the warning sign.
        expected = question.about_risk or question.reflect == "thought"
        if expected or not screening.certain or screening.concern in turn.state.assessed:
            hold(turn)
        return question.about_risk
    return False


def _cause(turn: Turn, concern: str, about_risk: bool) -> str:
    screening = turn.message.screening
    if screening.imminent:
        return "imminent"
    if turn.now.timestamp() - turn.state.assessed.get(concern, 0) < DISTRESS_SECONDS:
        return "again"
    if about_risk and concern == "suicide":
        return "safety_plan"
    return "disclosure" if screening.certain else "doubt"
