"""Two offers that stand beside a question and never in its way: a guess at its answer, and a pause."""

import re
from datetime import timedelta

from dialogue.engine.state import State
from dialogue.script.steps import Choice, Question, Text
from dialogue.understanding import parse_yes_no
from dialogue.understanding.words import plain

USE_GUESS, DROP_GUESS, TAKE_PAUSE = "Use that", "Something else", "Pause"
PAUSE_EVERY = timedelta(hours=12)
# The note on a sitting in which a pause has been offered.
PAUSE_OFFERED = "pause_offered"

_LONGEST_YES_OR_NO = 3
_USES = re.compile(
    r"(?:(?:yes|yeah|okay|sure) )?(?:(?:let us |please )?(?:use|keep) (?:it|that|this)(?: one)?"
    r"|that(?: one| is it| is right| is the one)?)(?: please)?"
)
_DROPS = re.compile(
    r"(?:no )?(?:(?:it (?:is|was) )?something (?:else|different)|(?:a different|another) one"
    r"|(?:(?:that|it) (?:is|was) )?(?:not (?:it|that|that one|right)|wrong))"
)
_CONFIRMS_CAUSE = re.compile(
    r"(?:(?:yes|yeah|yep) )?(?:that|it) (?:is|was) (?:it|right|why|that)(?: exactly)?"
)
_DENIES_CAUSE = re.compile(
    r"(?:no |not really )?(?:(?:it|that) (?:is|was) not (?:really )?(?:about |because of )?that"
    r"|(?:it|that) (?:is|was) not (?:why|the (?:reason|cause|problem))"
    r"|(?:\w+ ){1,5}nothing to do with (?:it|this|that)"
    r"|(?:it|that) (?:is|was) something else)|no (?:it|that) (?:was (?:good|fine|nice|lovely|great)|helped)"
)
_PAUSES = re.compile(
    r"(?:(?:yes|yeah|okay) )?(?:let us |please |can we |i (?:need|want|would like) (?:to )?)?"
    r"(?:(?:take )?a )?(?:pause|break)(?: please| first| for a (?:bit|moment|minute))?"
)
_GOES_ON = re.compile(
    r"(?:no )?(?:no (?:thanks|thank you|pause)|(?:let us |i will |i can )?(?:keep going|go on|carry on))"
)


def guess_at(state: State, question: Question | None) -> str | None:
    return state.situation if isinstance(question, Text) and question.offers_situation else None


def takes_guess(text: str) -> bool | None:
    """None when the message is no reply to the guess, and so the person's own answer."""
    said = plain(text)
    if _USES.fullmatch(said) or _DROPS.fullmatch(said):
        return not _DROPS.fullmatch(said)
    return _brief_yes_or_no(text)


def asks_for_a_guess(question: Question, text: str) -> bool:
    return isinstance(question, Text) and question.offers_situation and bool(_USES.fullmatch(plain(text)))


def confirms_cause(state: State, text: str) -> bool | None:
    """None unless the last reflection quoted a cause, and this says whether that was right."""
    if not (state.reflected and state.recent.turns and state.recent.turns[-1].quoted):
        return None
    said = plain(text)
    return True if _CONFIRMS_CAUSE.fullmatch(said) else False if _DENIES_CAUSE.fullmatch(said) else None


def takes_pause(state: State, question: Question, text: str) -> bool | None:
    """The word works for the rest of the exercise. A bare yes or no counts only straight after the offer."""
    if state.stack[-1].notes.get(PAUSE_OFFERED) and _PAUSES.fullmatch(plain(text)):
        return True
    if not state.pause_offered or isinstance(question, Choice):
        return None
    return False if _GOES_ON.fullmatch(plain(text)) else _brief_yes_or_no(text)


def _brief_yes_or_no(text: str) -> bool | None:
    return parse_yes_no(text) if len(text.split()) <= _LONGEST_YES_OR_NO else None
