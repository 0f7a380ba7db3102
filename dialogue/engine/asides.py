"""Moves that leave the open question where it is: help, side questions, repairs and courtesies."""

from dialogue.engine import mood, sittings
from dialogue.engine.turn import Turn
from dialogue.engine.walk import carry_on, home_of
from dialogue.script.module import HOME, REPAIR, SUGGESTION, UNDER_18
from dialogue.understanding import Intent

_COURTESIES = {Intent.GREET: "greeted", Intent.THANK: "thanked", Intent.YES: "go_on", Intent.NO: "stopped"}


def show_help(turn: Turn) -> None:
    turn.journal.referred = True
    turn.phrase("help_lines")
    turn.phrase("help_words" if home_of(turn) == HOME else "help_words_outside")


def repeat(turn: Turn) -> None:
    sittings.recap(turn)


def explain_question(turn: Turn) -> None:
    said = len(turn.replies)
    turn.say([turn.question.why or turn.module.header.why])
    if not turn.question.required and not turn.in_safety and len(turn.replies) > said:
        turn.phrase("may_skip")


def explain_self(turn: Turn) -> None:
    turn.phrase("am_i_real")


def explain_privacy(turn: Turn) -> None:
    profile = turn.state.profile
    turn.phrase("privacy_stored" if profile.storage else "privacy_unstored")
    if profile.storage:
        turn.phrase("privacy_shared" if profile.sharing else "privacy_unshared")
        turn.phrase("privacy_research" if profile.research else "privacy_no_research")
    if home_of(turn) == HOME:
        turn.phrase("privacy_change")


def repair_mishearing(turn: Turn) -> None:
    turn.voice(turn.reflector.repair(Intent.MISHEARD, turn.used_lines))
    if turn.state.reflected and turn.sitting.module != REPAIR and not turn.in_safety:
        _withdraw_suggestion(turn)
        sittings.begin(turn, REPAIR)
        carry_on(turn)


def repair_repetition(turn: Turn) -> None:
    turn.voice(turn.reflector.repair(Intent.REPETITIVE, turn.used_lines))


def accept_correction(turn: Turn) -> None:
    mood.correct(turn, turn.message.meaning.feeling or "")
    _withdraw_suggestion(turn)
    carry_on(turn)


def small_talk(turn: Turn) -> None:
    at_home = turn.sitting.module in (HOME, UNDER_18)
    intent = turn.message.meaning.intent
    key = _COURTESIES[intent]
    turn.phrase("stopped_outside" if key == "stopped" and home_of(turn) != HOME else key)
    turn.state.hushed = at_home and intent is not Intent.GREET


def ask_for_words(turn: Turn) -> None:
    turn.phrase("only_symbols" if turn.message.text else "empty")


def _withdraw_suggestion(turn: Turn) -> None:
    """It rested on the reading that the person has just rejected."""
    if turn.sitting.module == SUGGESTION:
        sittings.close(turn, turn.sitting)
