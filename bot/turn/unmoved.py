"""The replies that leave a conversation where it stood. They need neither Rasa, a model nor the database."""

from bot.turn.intake import LONGEST_MESSAGE
from bot.turn.reply import Reply
from bot.turn.spoken import Doubt
from bot.voice.failures import VoiceFailure
from dialogue.engine.prompt import Prompt, prompt_of
from dialogue.engine.state import State
from dialogue.safety.fallback import care_reply, crisis_reply, plain_phrase
from dialogue.safety.screening import Screening
from dialogue.script.library import Script
from dialogue.script.module import SAFETY

_NO_QUESTION = Prompt("talk.unavailable", "text")
_CRISIS_WITHOUT_DIALOGUE = Prompt(f"{SAFETY}.fallback", "text")


def refused(script: Script, state: State, reason: str, screening: Screening, text: str | None) -> Reply:
    """`reason` is the key of the phrase that gives it."""
    stated = script.helplines.country_stated(text or "") if screening.concern else None
    country = stated or state.profile.country
    urging = care_reply(script, state, screening, country)
    if screening.concern:
        unsaved = plain_phrase(script, "fallback_unsaved", country)
        replies = [*urging, *crisis_reply(script, screening, country), unsaved]
        return Reply(
            replies, _CRISIS_WITHOUT_DIALOGUE, concern=screening.concern, saved=False, refusal=reason
        )
    prompt = prompt_of(script, state) or _NO_QUESTION
    # The message may be a bare "yes" to a question about suicide.
    lines = [plain_phrase(script, "fallback_lines", country)] if prompt.step.startswith(f"{SAFETY}.") else []
    notice = plain_phrase(script, reason, country, limit=f"{LONGEST_MESSAGE:,}")
    return Reply([*urging, *lines, notice], prompt, saved=False, refusal=reason)


def asked_again(script: Script, state: State, screening: Screening, doubt: Doubt, again: bool) -> Reply:
    replies = [
        *care_reply(script, state, screening, state.profile.country),
        *doubt.replies(script, state, again),
    ]
    prompt = prompt_of(script, state) or _NO_QUESTION
    return Reply(replies, prompt, saved=False, refusal=VoiceFailure.DOUBTFUL)
