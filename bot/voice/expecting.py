"""Lets the open question help with short answers, where a recogniser has least to go on."""

from dataclasses import replace

from bot.voice.hypotheses import Transcript
from dialogue.engine.prompt import Prompt
from dialogue.understanding import Option, parse_choice, parse_number
from dialogue.understanding.spoken import is_any_command, sound_alike
from dialogue.understanding.words import plain

_SHORT = 4
# How likely a rival must be, beside the best, to be preferred because it answers the question.
_ODDS_AT_A_CLOSED_QUESTION, _ODDS_AT_AN_OPEN_ONE = 0.1, 0.2


def number_in(text: str, prompt: Prompt) -> int | None:
    return parse_number(text, *map(int, prompt.options)) if prompt.expects == "number" else None


def fits(text: str, prompt: Prompt) -> bool:
    """Whether the words are a command, or one of the answers on offer."""
    if is_any_command(text) or number_in(text, prompt) is not None:
        return True
    if prompt.expects != "choice":
        return plain(text) in map(plain, prompt.options)
    rows = zip(prompt.options, prompt.shortcuts, strict=False)
    return parse_choice(text, [Option(label, label, (shortcut,)) for label, shortcut in rows]) is not None


def in_light_of(prompt: Prompt, transcript: Transcript) -> Transcript:
    if not transcript.caught or len(transcript.text.split()) > _SHORT:
        return transcript
    needed = _ODDS_AT_AN_OPEN_ONE if prompt.expects == "text" else _ODDS_AT_A_CLOSED_QUESTION
    best = transcript.hypotheses[0]
    for each in transcript.hypotheses:
        meant = sound_alike(each.text)
        text = f"{meant.capitalize()}." if meant and fits(meant, prompt) else each.text
        if each.odds >= needed and fits(text, prompt):
            chosen = replace(each, text=text, confidence=best.confidence)
            others = (other for other in transcript.hypotheses if other is not each)
            return replace(transcript, hypotheses=(chosen, *others))
    return transcript
