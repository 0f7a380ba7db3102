"""When the safety module takes the floor, and from where. What it then says is in flows/safety.yaml."""

import re
from collections.abc import Sequence

from dialogue import understanding
from dialogue.engine import sittings
from dialogue.engine.choosing import named_exactly
from dialogue.engine.prompt import open_question
from dialogue.engine.state import AFTER_UNCLEAR, DISTRESS_SECONDS, MEANS_NOTE, Sitting, State
from dialogue.engine.turn import Turn
from dialogue.engine.walk import carry_on
from dialogue.reflections import Frame
from dialogue.safety import emergency
from dialogue.safety.screening import Screening
from dialogue.safety.screening.evidence import LIFE_AT_STAKE
from dialogue.safety.screening.verdict import MEANS_AT_HAND
from dialogue.script.module import HOME, SAFETY, UNDER_18
from dialogue.script.steps import Choice, Option, Question, Text, YesNo
from dialogue.understanding import Intent, parse_yes_no
from dialogue.understanding.words import clauses, plain

# The step of the safety module that says goodbye to it.
LEAVING = "leaving"
_ASKED_TWICE = "once_more"
MEANS_NAMED = MEANS_AT_HAND | {"means_known"}
# As a cue or a weak sign, each of these shows that the person has something in mind or at home.
_MEANS_AROUND = MEANS_NAMED | {"means_nearby"}
ABOUT_CARE = frozenset({"refuses_care", "getting_worse", "help_called", "in_care"})

# An answer about suicide often mentions these, and is still an answer.
_RELATED = frozenset({"suicide", "self_harm", "overdose"})
_EXPLANATION = re.compile(
    r"\b(?:meant|misread|misunderstood|figure of speech|expression|exaggerating|joking|venting"
    r"|(?:not|nothing) like that|(?:just|only) (?:tired|exhausted|stressed|fed up|sad|upset|having a|miss))\b"
)
_DENIAL = re.compile(
    r"\bi (?:really )?(?:do not|would never|never) (?:ever )?(?:want to|think about|think of) "
    r"(?:die|dying|be dead|kill(?:ing)? myself|end(?:ing)? my life|suicide)\b"
)
_DOUBT = re.compile(
    r"\b(?:but|though|although|yet|except|unless|if|maybe|perhaps|probably|sometimes|guess|sure|know|yes|well"
    r"|really|think|thought|thoughts|wish|want|now|today|tonight|moment|anymore|more|used|idea|one|plan"
    r"|later|soon|tomorrow|until|when|will|might)\b"
)
_LONGEST_CHOICE = 3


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
    if sitting.notes.get("cause") == "medical":
        return True
    if screening.imminent:
        return not (sitting.notes.get("acute") and screening.concern == concern)
    if not sitting.notes.get("confirmed"):
        # Once the calm question is past, a second hint is not left as a doubt.
        asking = isinstance(question, YesNo)
        more = (
            not asking or "means_known" in screening.cues or (sitting.step == _ASKED_TWICE and not is_answer)
        )
        return screening.certain or more or (screening.concern != concern and not is_answer)
    if screening.concern == concern:
        return (
            concern == "suicide" and "means_known" in screening.cues and not _is_pressing(sitting, question)
        )
    if not screening.certain:
        # A hint of suicide is asked about even in the middle of another concern.
        already_asking = isinstance(question, Choice) and question.denial_is_no
        return screening.concern == "suicide" and not already_asking
    return not (is_answer and concern in ("suicide", "self_harm") and screening.concern in _RELATED)


def _is_pressing(sitting: Sitting, question: Question | None) -> bool:
    return isinstance(question, YesNo) or bool(sitting.notes.get("acute"))


def picks(text: str, options: Sequence[Option]) -> bool:
    """Only a few words can choose from a safety menu: "I can't carry on" is not "Carry on"."""
    said = plain(text)
    if named_exactly(text, options):
        return True
    if len(said.split()) > _LONGEST_CHOICE or re.search(r"\b(?:not|never|no one|nobody)\b", said):
        return False
    known = [understanding.Option(each.key, each.label, tuple(each.synonyms)) for each in options]
    return understanding.parse_choice(text, known) is not None or parse_yes_no(text) is False


def is_explained_no(question: Choice, text: str, screening: Screening) -> bool:
    """For "no, I only meant that work is tiring": a plain no, then words that cast no doubt on it."""
    if screening.signs or screening.certain or "?" in text:
        return False
    said = plain(text)
    for opening in map(plain, question.also_no) if isinstance(question, YesNo) else ():
        if found := re.match(rf"(?:no )?{re.escape(opening)}\b", said):
            return not (_DOUBT.search(said[found.end() :]) or screening.concern in _RELATED)
    rest, denials = _DENIAL.subn("", said) if question.denial_is_no else (said, 0)
    if screening.concern or _DOUBT.search(rest):
        return False
    if question.denial_is_no and (denials or screening.aside == "denial"):
        return True
    first, *others = clauses(text) or [""]
    return first in ("no", "nope", "no no", "god no") and bool(_EXPLANATION.search(" ".join(others)))


def disclose(turn: Turn) -> None:
    state, screening = turn.state, turn.message.screening
    concern = screening.concern
    assert concern is not None
    cause = _cause(turn, concern, _hold(turn))
    notes = {"concern": concern, "cause": cause}
    asking = [each for each in state.stack if each.module == SAFETY]
    named = _MEANS_AROUND.intersection(state.earlier_signs) or any(MEANS_NOTE in it.notes for it in asking)
    if named and concern in LIFE_AT_STAKE:
        notes[MEANS_NOTE] = "yes"
    for sitting in asking:
        if _is_overtaken(sitting, screening):
            if sitting.notes.get("has_means") and sitting.open_concern == concern:
                notes["has_means"] = "yes"
            sittings.close(turn, sitting)
    state.signs, state.reflected = [], None
    if "medical" in screening.cues and not (state.emergency or screening.imminent):
        turn.phrase("medical_now")
    sittings.begin(turn, SAFETY, notes)
    note_means(turn)
    carry_on(turn)


def note_means(turn: Turn) -> None:
    """Nobody is asked whether they have the means that they have named, or left without advice on them."""
    if not turn.in_safety:
        return
    notes, screening = turn.sitting.notes, turn.message.screening
    if MEANS_NAMED.intersection(screening.cues):
        notes["has_means"] = "yes"
    mentioned = {*screening.cues, *screening.signs} & {*_MEANS_AROUND, "means_mentioned"}
    if mentioned and notes.get("concern", "suicide") in (*LIFE_AT_STAKE, "unnamed"):
        notes[MEANS_NOTE] = "yes"


def meet_medical_signs(turn: Turn) -> None:
    if turn.state.stack and not turn.in_safety and isinstance(turn.question, Text):
        hold(turn)
    sittings.begin(turn, SAFETY, {"cause": "medical"})
    carry_on(turn)


def press_for_care(turn: Turn) -> None:
    state = turn.state
    if state.emergency:
        emergency.press(turn)
    else:
        turn.phrase("in_care")
    carry_on(turn)
    state.hushed = bool(state.emergency) and not isinstance(turn.question, YesNo)


def follow_up(turn: Turn) -> bool:
    """Open a visit by asking how things have been, if the last one held a concern."""
    state = turn.state
    concern = state.concern_to_follow_up
    if concern is None:
        return False
    # Questions that were opened between turns, by a form on a page, have yet to be asked at all.
    if turn.in_safety and turn.sitting.step == turn.module.first and not turn.sitting.asked:
        return True
    cause = AFTER_UNCLEAR if state.only_unclear else "follow_up"
    while any(sitting.module == SAFETY for sitting in state.stack):
        sitting = state.stack.pop()
        if turn.script.modules[sitting.module].is_exercise:
            state.paused.append(sitting)
    state.follow_up, state.follow_up_unclear = None, False
    sittings.begin(turn, SAFETY, {"concern": concern, "cause": cause})
    return True


def acknowledge(turn: Turn) -> bool:
    """Give the fitting reply to a message that speaks of risk but starts no new questions."""
    screening = turn.message.screening
    if turn.in_safety and screening.concern and screening.certain:
        urgent = screening.imminent or turn.sitting.notes.get("acute")
        turn.phrase("still_urgent" if urgent else "still_serious")
    elif screening.aside and not (turn.in_safety and screening.aside in ("denial", "past")):
        turn.phrase(f"aside_{screening.aside}")
    else:
        return turn.in_safety and _reflect(turn)
    return True


def _reflect(turn: Turn) -> bool:
    """Only pain is said back. Sudden calm is never cheered here, and a method is never echoed."""
    message = turn.message
    listening = not isinstance(open_question(turn.script, turn.state), YesNo)
    shared = message.text and message.meaning.intent is Intent.SHARE
    if not shared or "means_known" in message.screening.cues:
        return False
    reflection = turn.reflector.reflect(message.text, message.reading, Frame.OPEN, turn.used_lines)
    if reflection.tone == "unpleasant" and (listening or len(message.text.split()) > _LONGEST_CHOICE):
        turn.voice(reflection)
    elif listening:
        turn.phrase("safety_listening")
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
    if sitting.notes.get("cause") == "medical":
        return False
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
    screening, in_play = turn.message.screening, concern in turn.state.concerns_in_play
    if screening.imminent:
        return "imminent"
    if concern == "suicide" and not about_risk and "means_known" in screening.cues and in_play:
        return "means"
    if turn.now.timestamp() - turn.state.assessed.get(concern, 0) < DISTRESS_SECONDS:
        return "again"
    if about_risk and concern == "suicide":
        return "safety_plan"
    # In the open talk that follows an unclear answer, a second hint leads to the full questions.
    second_hint = turn.in_safety and turn.sitting.open_concern == concern
    return "disclosure" if screening.certain or second_hint else "doubt"
