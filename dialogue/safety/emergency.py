"""Once someone needs emergency care, that is remembered, and every reply presses for it."""

from dialogue.engine import sittings
from dialogue.engine.turn import Turn
from dialogue.script.module import SAFETY


def update(turn: Turn, needs: str) -> None:
    """`needs` is the kind of emergency, or `waiting` once help is called, or `nothing` once it is over."""
    state = turn.state
    state.help_called = needs == "waiting"
    if needs == "nothing":
        state.emergency = None
    elif needs != "waiting":
        # The script says it in full this time.
        state.emergency, turn.journal.pressed = needs, True
        # Other questions, and any grounding begun from them, would only delay the call.
        waiting = [index for index, each in enumerate(state.stack[:-1]) if each.module == SAFETY]
        for sitting in state.stack[waiting[0] : -1] if waiting else ():
            sittings.close(turn, sitting)


def press(turn: Turn) -> None:
    state, cues = turn.state, turn.message.screening.cues
    if not state.emergency or turn.journal.pressed:
        return
    turn.journal.pressed = True
    if "getting_worse" in cues or "medical" in cues:
        turn.phrase("urge_worse")
    elif state.help_called:
        turn.phrase("urge_waiting")
    else:
        turn.phrase("urge_refused" if "refuses_care" in cues else f"urge_{state.emergency}")
