"""Moves that change where the conversation is: start, stop, back, skip, menu and resume."""

from dialogue.engine import sittings
from dialogue.engine.answers import pass_over
from dialogue.engine.non_answers import meet
from dialogue.engine.turn import Turn
from dialogue.engine.walk import carry_on, come_back, finish, home_of
from dialogue.safety import emergency, protocol
from dialogue.script.module import HOME, MENU, ONBOARDING, PRIVACY, UNDER_18
from dialogue.script.steps import Choice, Text
from dialogue.understanding.words import plain


def start(turn: Turn) -> None:
    module = turn.script.modules[turn.message.meaning.module or MENU]
    if module.is_exercise and not turn.state.offers(module.id):
        turn.phrase("not_in_study", title=module.header.title)
        return
    if module.header.anytime:
        sittings.drop_passing_talk(turn)
    elif not ((module.id == PRIVACY and home_of(turn) == UNDER_18) or _admitted(turn)):
        turn.state.wish = module.id if module.is_exercise and home_of(turn) == ONBOARDING else None
        return
    else:
        paused = sittings.leave(turn, through_safety=True)
        if paused and not turn.state.paused[-1].trail:
            turn.state.paused.pop()
        elif paused and paused is not module:
            turn.phrase("set_aside", title=paused.header.title)
    sittings.take_up(turn, module.id)
    carry_on(turn)


def start_again(turn: Turn) -> None:
    if turn.module.is_exercise:
        module_id = turn.state.stack.pop().module
        turn.phrase("started_again")
        sittings.begin(turn, module_id)
        carry_on(turn)
    else:
        turn.phrase("nothing_to_restart")


def resume(turn: Turn) -> None:
    state = turn.state
    # At a question, "carry on" may well mean with the questions.
    if turn.in_safety and isinstance(turn.question, Text):
        turn.sitting.step = protocol.LEAVING
    elif turn.in_safety and turn.sitting.open_concern and plain(turn.message.text) == "resume":
        sittings.say_on_leaving_safety(turn, bool(turn.sitting.notes.get("acute")))
        finish(turn)
    elif turn.in_safety or turn.module.is_exercise or turn.sitting.module == ONBOARDING:
        return
    elif state.paused:
        sittings.drop_passing_talk(turn)
        state.stack.append(state.paused.pop())
        come_back(turn)
    elif turn.sitting.module in (HOME, UNDER_18):
        turn.phrase("nothing_paused")
    carry_on(turn)


def stop(turn: Turn) -> None:
    _break_off(turn, "stopped")


def goodbye(turn: Turn) -> None:
    if turn.state.emergency:
        emergency.press(turn)
    elif any(sitting.notes.get("acute") for sitting in turn.state.stack):
        turn.phrase("safety_goodbye")
    else:
        # Where suicide is in question, a goodbye is not returned.
        at_risk = turn.in_safety and "suicide" in turn.state.concerns_in_play
        _break_off(turn, "stopped" if at_risk else "goodbye")


def back(turn: Turn) -> None:
    sitting = turn.sitting
    if not sitting.trail or sitting.module in (HOME, UNDER_18):
        turn.phrase("nothing_before")
        return
    sitting.step = sitting.trail.pop()
    if isinstance(turn.module.steps[sitting.step], Text):
        # The answer that is being replaced must not colour its replacement.
        turn.state.recent.turns = turn.state.recent.turns[:-1]
        turn.state.situation = None
    sitting.asked, sitting.misses, sitting.held = False, 0, None
    earlier = (
        None if isinstance(turn.module.steps[sitting.step], Choice) else turn.fill(f"{{{sitting.step}}}")
    )
    turn.phrase("went_back", words=earlier or "")
    carry_on(turn)


def skip(turn: Turn) -> None:
    if turn.question.required:
        turn.phrase("cannot_skip")
    elif turn.sitting.module in (HOME, UNDER_18):
        turn.phrase("nothing_to_skip")
        turn.state.hushed = True
    else:
        turn.state.reflected = None
        pass_over(turn)


def panic(turn: Turn) -> None:
    if isinstance(turn.question, Text):
        protocol.hold(turn)
    meet(turn)
    sittings.offer_grounding(turn)
    carry_on(turn)


def ask_age_again(turn: Turn) -> None:
    sittings.reopen_age(turn)
    carry_on(turn)


def _admitted(turn: Turn) -> bool:
    home = home_of(turn)
    if home != HOME:
        turn.phrase("onboarding_first" if home == ONBOARDING else "adults_only")
        turn.state.hushed = turn.sitting.module == UNDER_18
    return home == HOME


def _break_off(turn: Turn, phrase: str) -> None:
    paused = sittings.leave(turn, through_safety=turn.in_safety or phrase == "goodbye")
    if turn.in_safety:
        # Only the grounding or safety plan was left. The safety conversation stays open.
        carry_on(turn)
        return
    if paused:
        turn.phrase("paused" if turn.state.profile.storage else "paused_unstored", title=paused.header.title)
    if phrase == "goodbye":
        turn.phrase(phrase)
    elif not (turn.replies or turn.state.emergency):
        turn.phrase(phrase if home_of(turn) == HOME else "stopped_outside")
    age_is_asked = turn.state.age_doubted
    carry_on(turn)
    turn.state.hushed = not age_is_asked
