"""Moves that leave the open question where it is: help, side questions, repairs and courtesies."""

from dialogue.engine import mood, offers, sittings
from dialogue.engine.cues import beyond_me
from dialogue.engine.turn import Turn
from dialogue.engine.walk import carry_on, home_of
from dialogue.script.module import HOME, REPAIR, SUGGESTION
from dialogue.understanding import Intent

_COURTESIES = {Intent.GREET: "greeted", Intent.THANK: "thanked", Intent.YES: "go_on", Intent.NO: "stopped"}


def show_help(turn: Turn) -> None:
    turn.journal.referred = True
    turn.phrase("help_lines")
    if not turn.state.emergency:
        turn.phrase("help_words" if home_of(turn) == HOME else "help_words_outside")


def repeat(turn: Turn) -> None:
    sittings.recap(turn)


def explain_question(turn: Turn) -> None:
    turn.say([turn.question.why or turn.module.header.why])
    if turn.module.is_exercise and not turn.question.required:
        turn.phrase("may_skip")


def explain_self(turn: Turn) -> None:
    turn.phrase("am_i_real")


def explain_privacy(turn: Turn) -> None:
    profile = turn.state.profile
    clinicians = " and ".join(turn.journal.memory.clinicians()) if profile.sharing else ""
    if "asks_who_is_told" in turn.message.screening.cues or turn.state.concerns_in_play:
        turn.phrase("tells_clinician" if clinicians else "tells_nobody", clinicians=clinicians)
    turn.phrase("privacy_stored" if profile.storage else "privacy_unstored")
    if profile.storage:
        turn.phrase("privacy_period")
        sharing = "privacy_shared" if clinicians else "privacy_unlinked"
        turn.phrase(sharing if profile.sharing else "privacy_unshared", clinicians=clinicians)
        turn.phrase("privacy_research" if profile.research else "privacy_no_research")
    if home_of(turn) == HOME and not turn.in_safety:
        turn.phrase("privacy_change")


def give_local_lines(turn: Turn) -> None:
    turn.journal.referred = True
    turn.phrase("local_lines", country=turn.script.helplines.of(turn.state.profile.country).name)


def state_limits(turn: Turn) -> None:
    turn.phrase(beyond_me(turn.message.text) or "no_advice")
    turn.state.hushed = turn.sitting.module == HOME


def repair_mishearing(turn: Turn) -> None:
    turn.voice(turn.reflector.repair(Intent.MISHEARD, turn.used_lines))
    mood.disown_cause(turn)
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


def hear_verdict_on_cause(turn: Turn) -> None:
    if offers.confirms_cause(turn.state, turn.message.text):
        turn.phrase("guess_confirmed")
    else:
        mood.disown_cause(turn)
        turn.phrase("guess_dropped")
    turn.state.reflected = None


def small_talk(turn: Turn) -> None:
    intent = turn.message.meaning.intent
    key = _COURTESIES[intent]
    if turn.sitting.module == HOME:
        turn.phrase("greeted_at_home" if intent is Intent.GREET else key)
    else:
        turn.phrase(key if intent in (Intent.GREET, Intent.THANK) else "stopped_outside")
    turn.state.hushed = turn.sitting.module == HOME or intent is Intent.NO


def ask_for_words(turn: Turn) -> None:
    turn.phrase("only_symbols" if turn.message.text else "empty")


def _withdraw_suggestion(turn: Turn) -> None:
    """It rested on the reading that the person has just rejected."""
    if turn.sitting.module == SUGGESTION:
        sittings.close(turn, turn.sitting)
