"""Carries out steps that need no answer, until a question has the floor."""

from dataclasses import asdict
from datetime import timedelta

from dialogue.engine import mood, sittings
from dialogue.engine.cues import is_panicking
from dialogue.engine.facts import FACTS, last_total
from dialogue.engine.prompt import offered_options
from dialogue.engine.turn import Turn
from dialogue.questionnaires.scoring import score
from dialogue.safety import emergency
from dialogue.script import steps
from dialogue.script.module import HOME, ONBOARDING, REPAIR, SAFETY, SUGGESTION, UNDER_18
from dialogue.script.steps import END, Choice, Question, Step

_MOST_STEPS = 1000
_DEEPEST_STACK = 20


class EndlessScript(RuntimeError):
    pass


def carry_on(turn: Turn) -> None:
    for _ in range(_MOST_STEPS):
        if _age_is_due(turn):
            sittings.reopen_age(turn)
        if not turn.state.stack:
            sittings.begin(turn, home_of(turn))
        sitting, module = turn.sitting, turn.module
        if sitting.step == END:
            finish(turn)
            continue
        step = module.steps[sitting.step]
        if not turn.applies(step):
            # A choice left from a path that the person went back on must not steer this one.
            if isinstance(step, Choice) and not step.among and not turn.in_safety:
                sitting.answers.pop(step.id, None)
            sitting.step = module.below(step)
        elif isinstance(step, Question) and not _answers_itself(turn, step):
            sittings.save(turn, sitting)
            return
        else:
            sitting.step = module.after(step)
            _perform(turn, step)
        if len(turn.state.stack) > _DEEPEST_STACK:
            break
    raise EndlessScript("modules run one another without asking anything")


def home_of(turn: Turn) -> str:
    profile = turn.state.profile
    if not profile.onboarded:
        return ONBOARDING
    return HOME if profile.adult else UNDER_18


def finish(turn: Turn) -> None:
    was_brief = turn.sitting.module == REPAIR
    sittings.close(turn, turn.sitting)
    if turn.state.stack and turn.sitting.asked and not was_brief and not _age_is_due(turn):
        come_back(turn)


def come_back(turn: Turn) -> None:
    """Say where we are, on returning to a question that was interrupted."""
    if turn.module.is_exercise:
        turn.phrase("back_to_exercise", title=turn.module.header.title)
        sittings.recap(turn)
    sitting = turn.sitting
    question = turn.module.steps.get(sitting.step)
    if sitting.held and sitting.module == HOME and isinstance(question, steps.Text):
        # No question is waiting for these words, so they only need their place in the history.
        mood.take_in_held(turn, question)
        words, sitting.held = sitting.held, None
        if is_panicking(words) and not turn.state.emergency:
            sittings.offer_grounding(turn)
    elif sitting.held:
        turn.phrase("held")
    elif turn.in_safety and isinstance(question, steps.YesNo):
        turn.phrase("back_to_questions")


def _age_is_due(turn: Turn) -> bool:
    state = turn.state
    return state.age_doubted and not state.emergency and all(each.module != SAFETY for each in state.stack)


def _answers_itself(turn: Turn, question: Question) -> bool:
    if not (isinstance(question, Choice) and question.among):
        return False
    options = offered_options(turn.script, turn.state, turn.sitting, question)
    if len(options) > 1:
        return False
    turn.sitting.answers[question.id] = options[0].key if options else None
    return True


def _perform(turn: Turn, step: Step) -> None:
    sitting = turn.sitting
    if isinstance(step, steps.Say):
        turn.say(step.text)
    elif isinstance(step, steps.Set):
        # A value named after a text step stands as its answer, and so goes into the record.
        for name, value in step.values.items():
            is_answer = isinstance(turn.module.steps.get(name), steps.Text)
            (sitting.answers if is_answer else sitting.notes)[name] = turn.fill(value)
        if turn.in_safety and "concern" in step.values:
            turn.journal.concern = sitting.notes["concern"]
        if turn.in_safety and "needs" in step.values:
            emergency.update(turn, step.values["needs"])
    elif isinstance(step, steps.Run):
        _run(turn, step)
    elif isinstance(step, steps.Recall):
        (sitting.answers if step.keep else sitting.notes)[step.id] = _recall(turn, step)
    elif isinstance(step, steps.Compare):
        (sitting.answers if step.keep else sitting.notes)[step.id] = _compare(turn, step)
    elif isinstance(step, steps.Log):
        row = {name: turn.value(name) for name in step.of}
        sitting.answers = {name: value for name, value in sitting.answers.items() if name not in step.of}
        sitting.answers[step.id] = [*(sitting.answers.get(step.id) or []), row]
    elif isinstance(step, steps.Score):
        result = score(turn.script.questionnaires[sitting.module], sitting.answers, last_total(turn))
        sitting.answers[step.id] = asdict(result)
        sittings.save(turn, sitting)


def _run(turn: Turn, step: steps.Run) -> None:
    module = turn.script.modules.get(turn.fill(step.module) or "")
    values = {name: text for name, value in step.values.items() if (text := turn.fill(value))}
    if turn.sitting.step == END:
        sittings.close(turn, turn.sitting)
    if module is None or (module.id == SUGGESTION and turn.state.emergency):
        return
    if module.is_exercise and not turn.state.offers(module.id):
        return
    if module.is_exercise:
        turn.state.wish = None
        sittings.take_up(turn, module.id)
        turn.sitting.notes.update(values)
    else:
        sittings.begin(turn, module.id, values)
    if module.id == SAFETY and "concern" in values:
        turn.journal.concern = values["concern"]


def _recall(turn: Turn, step: steps.Recall) -> object:
    found = FACTS[step.fact](turn, step)
    if not found or not step.every_hours or found.get("urgent"):
        return found
    mention = f"recalled:{step.fact}:{found.get('module', '')}"
    if turn.journal.used_within(mention, timedelta(hours=step.every_hours), turn.now):
        return None
    turn.journal.use_lines([mention], turn.now)
    return found


def _compare(turn: Turn, step: steps.Compare) -> str | None:
    value, against = (
        int(name) if name.isdecimal() else turn.value(name) for name in (step.value, step.against)
    )
    if not (isinstance(value, int) and isinstance(against, int)):
        return None
    if abs(value - against) < step.margin:
        return "same"
    return "higher" if value > against else "lower"
