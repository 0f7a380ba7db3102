"""What holds on every turn, whichever move the message makes."""

from dialogue.engine import sittings
from dialogue.engine.asides import explain_privacy
from dialogue.engine.cues import is_panicking, says_adult, says_under_age
from dialogue.engine.message import Move
from dialogue.engine.turn import Turn
from dialogue.safety import emergency
from dialogue.script.module import HOME, SUGGESTION, UNDER_18


def take_note(turn: Turn) -> None:
    """Before the reply: a country, an age or news of care can come inside any message in a crisis."""
    state, message = turn.state, turn.message
    cues = message.screening.cues
    if not (state.concerns_in_play or state.emergency or message.screening.concern or "medical" in cues):
        return
    state.profile.country = turn.script.helplines.country_stated(message.text) or state.profile.country
    if message.meaning.move is not Move.RESTATE_AGE and (turn.in_safety or message.screening.concern):
        if state.profile.adult is False:
            state.age_doubted |= says_adult(message.text)
        elif state.profile.adult:
            state.age_doubted |= says_under_age(message.text)
    if state.emergency and "in_care" in cues:
        emergency.update(turn, "nothing")
    elif state.emergency and "help_called" in cues:
        emergency.update(turn, "waiting")


def add_what_must_be_said(turn: Turn) -> None:
    """After the reply and before its question, so that no branch of a script can leave these out."""
    state, journal, message = turn.state, turn.journal, turn.message
    screening = message.screening
    if state.emergency:
        emergency.press(turn)
        state.hushed |= turn.sitting.module in (HOME, UNDER_18)
    elif not journal.number_given:
        if screening.imminent:
            turn.phrase("still_urgent")
        elif screening.concern and "means_known" in screening.cues and _means_went_unanswered(turn):
            turn.phrase("means_heard")
        elif is_panicking(message.text) and (turn.in_safety or turn.sitting.module == SUGGESTION):
            if turn.in_safety and not screening.concern:
                turn.phrase("panic_in_safety")
            turn.phrase("panic_or_medical")
    is_aside = message.meaning.move is Move.ASK_PRIVACY
    if "asks_who_is_told" in screening.cues and state.concerns_in_play and not is_aside:
        explain_privacy(turn)
    journal.number_given = journal.pressed = False
    # A side question is part of the event too.
    if turn.in_safety:
        sittings.save(turn, turn.sitting)


def _means_went_unanswered(turn: Turn) -> bool:
    if not (turn.in_safety and turn.sitting.notes.get("confirmed")):
        return False
    return turn.sitting.trail[-1:] != ["means"]
