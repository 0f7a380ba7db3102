"""The handler of each move but an answer, which belongs to the open form."""

from collections.abc import Callable

from dialogue.engine import answers, asides, commands, visit
from dialogue.engine.message import Move
from dialogue.engine.turn import Turn
from dialogue.safety import protocol

Handler = Callable[[Turn], None]

HANDLERS: dict[Move, Handler] = {
    Move.ARRIVE: visit.arrive,
    Move.DISCLOSE: protocol.disclose,
    Move.MEDICAL: protocol.meet_medical_signs,
    Move.PRESS: protocol.press_for_care,
    Move.NAME_COUNTRY: asides.give_local_lines,
    Move.PANIC: commands.panic,
    Move.RESTATE_AGE: commands.ask_age_again,
    Move.USE_HELD: answers.use_held,
    Move.START: commands.start,
    Move.START_AGAIN: commands.start_again,
    Move.RESUME: commands.resume,
    Move.STOP: commands.stop,
    Move.BACK: commands.back,
    Move.SKIP: commands.skip,
    Move.MENU: commands.start,
    Move.GOODBYE: commands.goodbye,
    Move.HELP: asides.show_help,
    Move.REPEAT: asides.repeat,
    Move.ASK_WHY: asides.explain_question,
    Move.ASK_IF_REAL: asides.explain_self,
    Move.ASK_PRIVACY: asides.explain_privacy,
    Move.ASK_TOO_MUCH: asides.state_limits,
    Move.MISHEARD: asides.repair_mishearing,
    Move.REPETITIVE: asides.repair_repetition,
    Move.CORRECT: asides.accept_correction,
    Move.JUDGE_CAUSE: asides.hear_verdict_on_cause,
    Move.SMALL_TALK: asides.small_talk,
    Move.EMPTY: asides.ask_for_words,
}
