"""Takes an answer. At a safety step, a person's own words are never forced into an option or dropped."""

from dataclasses import replace

from dialogue.engine import answers
from dialogue.engine.prompt import offered_options
from dialogue.engine.turn import Turn
from dialogue.safety import protocol
from dialogue.script.steps import Choice, Text, YesNo
from dialogue.understanding import parse_yes_no


def take_answer(turn: Turn) -> None:
    question, message = turn.question, turn.message
    if turn.in_safety and message.screening.concern and parse_yes_no(message.text) is None:
        # A veiled answer to the routine question is recorded, whatever is said next.
        turn.sitting.notes.setdefault("concern", message.screening.concern)
    if question.id != "means":
        protocol.note_means(turn)
    if not turn.in_safety:
        answers.take_answer(turn)
    elif isinstance(question, YesNo) and set(question.yes_if).intersection(message.screening.cues):
        answers.take_answer(replace(turn, message=replace(message, text="yes")))
    elif isinstance(question, Choice) and _is_talk_at_a_menu(turn, question):
        # The words answer the open question that the menu would have led to.
        turn.sitting.step = str(question.otherwise)
        answers.take_answer(turn)
    else:
        answers.take_answer(turn)


def _is_talk_at_a_menu(turn: Turn, menu: Choice) -> bool:
    if not isinstance(turn.module.steps.get(menu.otherwise or ""), Text):
        return False
    return not protocol.picks(turn.message.text, offered_options(turn.script, turn.state, turn.sitting, menu))
