"""What a turn must know of a message that was spoken, and which answers are too weighty to guess at."""

from dataclasses import dataclass

from dialogue.engine.choosing import picked
from dialogue.engine.prompt import offered_options, open_question
from dialogue.engine.state import State
from dialogue.safety.fallback import plain_phrase
from dialogue.script.library import Script
from dialogue.script.module import SAFETY
from dialogue.script.steps import Choice, YesNo
from dialogue.script.templates import fill
from dialogue.understanding import Intent
from dialogue.understanding.spoken import is_any_command

MOST_ALTERNATIVES = 12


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
