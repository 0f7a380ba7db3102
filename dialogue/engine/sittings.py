"""Opening, pausing, recording and closing the sittings on the stack."""

from collections.abc import Mapping
from datetime import datetime

from dialogue.engine.journal import LINE_MEMORY, Record, SafetyNote
from dialogue.engine.message import Move
from dialogue.engine.routes import GROUNDING
from dialogue.engine.state import MEANS_NOTE, Sitting
from dialogue.engine.turn import Turn
from dialogue.script.module import ONBOARDING, SAFETY, SUGGESTION, Module
from dialogue.script.steps import END, Text


def begin(turn: Turn, module_id: str, values: Mapping[str, str] | None = None) -> None:
    module = turn.script.modules[module_id]
    sitting = Sitting(module_id, module.first, turn.now.isoformat(), notes=dict(values or {}))
    if module.header.living and (kept := turn.journal.recall([module_id], limit=1)):
        texts = {step.id for step in module.questions if isinstance(step, Text)}
        sitting.id, sitting.started = kept[0].id, kept[0].started.isoformat()
        sitting.answers = {
            step: answer
            for step, answer in kept[0].answers.items()
            if step in texts or step not in module.steps
        }
    turn.state.stack.append(sitting)
    if module.is_exercise and not sitting.answers:
        _introduce(turn, module)


def _introduce(turn: Turn, module: Module) -> None:
    """Once a month is enough, except where the reason is also what steadies someone."""
    line_id = f"why:{module.id}"
    if module.header.anytime or not turn.journal.used_within(line_id, LINE_MEMORY, turn.now):
        turn.journal.use_lines([line_id], turn.now)
        turn.say([module.header.why])


def take_up(turn: Turn, module_id: str) -> None:
    """Go on with an unfinished sitting of the module, or else begin one."""
    header = turn.script.modules[module_id].header
    earlier = set_aside(turn, module_id)
    # Someone who needs grounding now wants all of it, not the end of last week's.
    if earlier and earlier.trail and (header.living or not header.anytime):
        turn.state.stack.append(earlier)
        turn.phrase("taken_up", title=header.title)
        recap(turn)
    else:
        begin(turn, module_id)


def set_aside(turn: Turn, module_id: str) -> Sitting | None:
    for sittings in (turn.state.stack, turn.state.paused):
        for sitting in sittings:
            if sitting.module == module_id:
                sittings.remove(sitting)
                return sitting
    return None


def recap(turn: Turn) -> None:
    if turn.module.header.recap:
        turn.say([turn.module.header.recap])


def save(turn: Turn, sitting: Sitting, finished: bool = False) -> None:
    module = turn.script.modules[sitting.module]
    if concern := sitting.module == SAFETY and sitting.notes.get("concern"):
        note = SafetyNote(sitting.id, concern, sitting.notes.get("cause", ""), dict(sitting.answers))
        turn.journal.safety[sitting.id] = note
    elif sitting.trail and (module.is_exercise or module.header.recorded):
        started, version = datetime.fromisoformat(sitting.started), module.source.version
        record = Record(sitting.id, module.id, version, started, turn.now, finished, dict(sitting.answers))
        turn.journal.records[sitting.id] = record


def close(turn: Turn, sitting: Sitting) -> None:
    state = turn.state
    state.stack.remove(sitting)
    save(turn, sitting, finished=sitting.step == END)
    if sitting.module == ONBOARDING:
        state.profile.onboarded = True
    if sitting.module == SAFETY and sitting.notes.get("cleared") and "concern" in sitting.notes:
        state.raised.setdefault(sitting.notes["concern"], False)
    if concern := sitting.open_concern:
        state.follow_up_unclear = sitting.only_unclear and state.only_unclear
        state.follow_up, state.raised[concern] = concern, True
        if sitting.notes.get("confirmed"):
            state.assessed[concern] = turn.now.timestamp()


def leave(turn: Turn, through_safety: bool) -> Module | None:
    """Clear the stack down to whatever may not be left. Returns the exercise paused last, if any."""
    state = turn.state
    kept_from, left = len(state.paused), []
    while state.stack and turn.sitting.module != ONBOARDING and (through_safety or not turn.in_safety):
        sitting = turn.sitting
        if sitting.open_concern:
            left.append(sitting)
        if turn.module.is_exercise:
            state.paused.insert(kept_from, state.stack.pop())
        else:
            close(turn, sitting)
    if any(MEANS_NOTE in each.notes and not each.notes.get("confirmed") for each in left):
        turn.phrase("means_left")
    if left:
        say_on_leaving_safety(turn, any(each.notes.get("acute") for each in left))
    return turn.script.modules[state.paused[-1].module] if len(state.paused) > kept_from else None


def say_on_leaving_safety(turn: Turn, acute: bool) -> None:
    """In an emergency the reply presses for the call, which "if you're in danger" would only weaken."""
    if not turn.state.emergency:
        turn.phrase("safety_left_acute" if acute else "safety_left")


def reopen_age(turn: Turn) -> None:
    state = turn.state
    turn.phrase("age_doubted" if state.profile.adult else "age_corrected")
    leave(turn, through_safety=True)
    # Someone who has not been through the consents still has to be.
    values = {"again": "yes"} if state.profile.adult and state.profile.onboarded else {}
    state.stack, state.profile.onboarded, state.age_doubted = [], False, False
    begin(turn, ONBOARDING, values)


def offer_grounding(turn: Turn) -> None:
    if turn.sitting.module == SUGGESTION:
        close(turn, turn.sitting)
    title, reason = turn.script.modules[GROUNDING].header.title, turn.script.phrases["panic_reason"][0]
    begin(turn, SUGGESTION, {"module": GROUNDING, "title": title, "reason": reason})


def drop_passing_talk(turn: Turn) -> None:
    """Close the menus and offers on top of the stack, which nobody wants to come back to."""
    while (
        turn.state.stack and not turn.module.is_exercise and turn.sitting.module not in (SAFETY, ONBOARDING)
    ):
        close(turn, turn.sitting)


def fit_to_script(turn: Turn) -> None:
    """After a change of script, find each sitting a place to go on from. No answer is dropped."""
    state = turn.state
    for sittings in (state.stack, state.paused):
        # The answers of a module that is gone are already in its record.
        sittings[:] = [sitting for sitting in sittings if sitting.module in turn.script.modules]
        for sitting in sittings:
            module = turn.script.modules[sitting.module]
            questions = {question.id for question in module.questions}
            sitting.trail = [step for step in sitting.trail if step in questions]
            if sitting.step != END and sitting.step not in module.steps:
                if sitting in state.stack[-1:]:
                    _keep_message_in_flight(turn, sitting)
                last = module.steps[sitting.trail[-1]] if sitting.trail else None
                sitting.step = module.after(last) if last else module.first
                sitting.asked, sitting.held = False, None


def _keep_message_in_flight(turn: Turn, sitting: Sitting) -> None:
    if turn.message.text and turn.message.meaning.move is Move.ARRIVE:
        sitting.answers[sitting.step] = turn.message.text
