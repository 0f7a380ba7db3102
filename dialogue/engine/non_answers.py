"""Meeting a message that does not answer the open question, but should not be brushed aside."""

from dialogue.engine import mood
from dialogue.engine.cues import says_nothing
from dialogue.engine.turn import Turn
from dialogue.reflections import Frame
from dialogue.safety import protocol
from dialogue.script.steps import Text
from dialogue.understanding import Intent
from dialogue.understanding.blanks import Blank, blank_in

# This many words are someone telling us something, whatever their tone.
_WORDS_OF_A_STORY = 8


def reassure(turn: Turn, occasion: str) -> None:
    turn.voice(turn.reflector.reassure(occasion, turn.used_lines))


def meet(turn: Turn, stories: bool = False) -> bool:
    """Answer something that the person shared in place of an answer. False if it holds no feeling."""
    if protocol.acknowledge(turn):
        return True
    message = turn.message
    if message.meaning.intent is not Intent.SHARE or not message.text:
        return False
    reflection = mood.reflection_on(turn, message.text, message.reading, Frame.OPEN)
    legible = not (message.reading and message.reading.unsure)
    is_story = stories and legible and len(message.text.split()) >= _WORDS_OF_A_STORY
    if reflection.tone == "neutral" and not is_story:
        return False
    turn.voice(reflection)
    return True


def hear_out(turn: Turn, stories: bool = False) -> bool:
    """As `meet`, and the words go into the mood history, since no question will keep them."""
    met = meet(turn, stories)
    if met and not turn.in_safety:
        mood.keep_aside(turn)
    return met


def draws_a_blank(turn: Turn, question: Text) -> bool:
    """Whether an exercise's question got "I can't" or the like, which must not be built on as an answer."""
    if not turn.module.is_exercise or question.reflect:
        return False
    blank = blank_in(turn.message.text)
    if blank is Blank.BLEAK:
        return bool(question.hint or question.optional)
    # Where there is no hint to offer, "nothing" is a fair answer: "What did you do next?"
    needs_something = _is_calming(turn) or (bool(question.hint) and not question.optional)
    return blank is Blank.CANNOT or (needs_something and says_nothing(turn.message.text))


def meet_blank(turn: Turn, question: Text) -> bool:
    """Returns whether the question stays open, which it does once, with its hint."""
    header, blank = turn.module.header, blank_in(turn.message.text)
    turn.sitting.misses += 1
    if blank is Blank.BLEAK:
        mood.keep_aside(turn)
    # Nobody is pressed to look on the bright side, or to try harder at calming down.
    press_on = turn.sitting.misses == 1 and not header.calm_only and not _is_calming(turn)
    if not protocol.acknowledge(turn):
        if blank is Blank.BLEAK:
            reassure(turn, "bleak")
        else:
            reassure(turn, ("cannot" if blank else "nothing") if press_on else "passing_over")
    if press_on:
        turn.say([question.hint] if question.hint else [])
        reassure(turn, "way_on")
        turn.state.hushed = True
    return press_on


def _is_calming(turn: Turn) -> bool:
    return turn.module.header.anytime and not turn.module.header.living
