"""What a turn must know of a message that was spoken, and which answers are too weighty to guess at."""

import re
from dataclasses import dataclass

from dialogue.engine.choosing import picked
from dialogue.engine.prompt import offered_options, open_question
from dialogue.engine.state import State
from dialogue.safety.fallback import plain_phrase
from dialogue.safety.screening import Screening
from dialogue.script.library import Script
from dialogue.script.module import SAFETY
from dialogue.script.steps import Choice, YesNo
from dialogue.script.templates import fill
from dialogue.understanding import Intent
from dialogue.understanding.spoken import is_any_command

MOST_ALTERNATIVES = 12

_WORD = re.compile(r"[\w'’]+")
# Anything shorter is an answer, and says too little for the head.
_FEWEST_WORDS = 4
# The head learnt these mostly from messages typed without punctuation, and a full stop can hide them.
_HIDDEN_BY_PUNCTUATION = ("overdose", "self_harm", "abuse", "harm_to_others")


@dataclass(frozen=True)
class Spoken:
    """Only words: nothing of how the voice sounded ever reaches a turn."""

    alternatives: tuple[str, ...] = ()
    unsure: bool = False


@dataclass(frozen=True)
class Doubt:
    # The options that the doubtful words would pick, if any.
    answer: tuple[str, ...]
    question: str

    def replies(self, script: Script, state: State, again: bool) -> list[str]:
        keys = ["voice_doubtful_again" if again else "voice_doubtful"]
        if again and state.stack[-1].module == SAFETY:
            keys.append("fallback_lines")
        return [*(plain_phrase(script, key, state.profile.country) for key in keys), self.question]


def unpunctuated(text: str) -> str | None:
    """The words alone, if they are worth a second reading."""
    words = _WORD.findall(text)
    return " ".join(words) if len(words) >= _FEWEST_WORDS and words != text.split() else None


def counts_unpunctuated(screening: Screening) -> bool:
    """For suicide and eating the second reading is more often a false alarm, so they need a weak sign too."""
    return screening.concern in _HIDDEN_BY_PUNCTUATION or bool(screening.concern and screening.signs)


def doubt_about(script: Script, state: State, text: str, spoken: Spoken, rival_alarms: bool) -> Doubt | None:
    """At a question about safety or consent, an answer counts only if it was heard beyond doubt."""
    question = open_question(script, state)
    if not isinstance(question, Choice) or not _is_weighty(script, state, question) or is_any_command(text):
        return None
    if rival_alarms and state.stack[-1].module != SAFETY:
        # The safety questions come first, and this one is asked again after them.
        return None
    options = offered_options(script, state, state.stack[-1], question)
    answer, *rivals = (
        tuple(option.key for option in picked(each, Intent.SHARE, question, options) or ())
        for each in (text, *spoken.alternatives)
    )
    if not (spoken.unsure or rival_alarms or any(rival and rival != answer for rival in rivals)):
        return None
    helpline = script.helplines.of(state.profile.country).dict()
    return Doubt(answer, fill(question.ask[0], helpline.get) or plain_phrase(script, "go_on", None))


def _is_weighty(script: Script, state: State, question: Choice) -> bool:
    module = state.stack[-1].module
    if questionnaire := script.questionnaires.get(module):
        return any(item.safety and item.id == question.id for item in questionnaire.items)
    return (module == SAFETY and isinstance(question, YesNo)) or question.sets not in (None, "country")
