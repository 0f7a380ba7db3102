"""Taking a message as the answer to the open question."""

from typing import Any

from dialogue.engine import mood, offers, recent, sittings
from dialogue.engine.choosing import picked, put_off_with_a_reason
from dialogue.engine.cues import feeling_in, says_nothing
from dialogue.engine.non_answers import draws_a_blank, hear_out, meet_blank, reassure
from dialogue.engine.prompt import MISSES_BEFORE_WAY_OUT, offered_options
from dialogue.engine.turn import Turn
from dialogue.engine.walk import carry_on, home_of
from dialogue.reflections import Frame
from dialogue.safety import protocol
from dialogue.script.module import HOME, ONBOARDING
from dialogue.script.steps import OWN_WORDS, TALK, UNKNOWN, Choice, Number, Option, Question, Text
from dialogue.understanding import Intent, parse_number
from dialogue.understanding.blanks import Blank, blank_in

_MISSES_BEFORE_MOVING_ON = 5
_LONGEST_TRAIL = 100
_LONGEST_PLACE = 8
# A rating with this many words round it says something more: "2, I have been so lonely since she left".
_WORDS_BESIDE_A_RATING = 7


def take_answer(turn: Turn) -> None:
    question, text = turn.question, turn.message.text
    if not (isinstance(question, Text) and question.corrects):
        turn.state.reflected = None
    if isinstance(question, Choice):
        _take_choice(turn, question)
    elif offers.guess_at(turn.state, question) and (taken := offers.takes_guess(text)) is not None:
        _settle_guess(turn, question, taken)
    elif offers.asks_for_a_guess(question, text):
        turn.phrase("guess_none")
    elif isinstance(question, Text):
        _take_text(turn, question)
    elif isinstance(question, Number):
        number = parse_number(text, question.low, question.high)
        if number is None:
            _unclear(turn, question)
        else:
            turn.sitting.answers[question.id] = number
            if len(text.split()) >= _WORDS_BESIDE_A_RATING:
                hear_out(turn)
            else:
                protocol.acknowledge(turn)
            if question.rates:
                mood.enter_rating(turn, question)
            _move_on(turn, question)


def use_held(turn: Turn) -> None:
    question, sitting = turn.question, turn.sitting
    assert isinstance(question, Text) and sitting.held
    mood.take_in_held(turn, question)
    sitting.answers[question.id] = sitting.held
    turn.phrase("held_used")
    _move_on(turn, question)


def pass_over(turn: Turn) -> None:
    """Leave the question unanswered. Words or a number given before going back are kept."""
    question, answers = turn.question, turn.sitting.answers
    if isinstance(question, Choice):
        options = offered_options(turn.script, turn.state, turn.sitting, question)
        if fallback := [option for option in options if option.key == question.otherwise]:
            return _choose(turn, question, fallback)
        answers[question.id] = UNKNOWN if question.otherwise == UNKNOWN else None
    answers.setdefault(question.id, None)
    return _move_on(turn, question)


def _settle_guess(turn: Turn, question: Question, taken: bool) -> None:
    if taken:
        turn.sitting.answers[question.id] = turn.state.situation
        turn.phrase("held_used")
        _move_on(turn, question)
    else:
        turn.state.situation = None
        turn.phrase("guess_dropped")


def _take_text(turn: Turn, question: Text) -> None:
    message, sitting = turn.message, turn.sitting
    intent = message.meaning.intent
    if blank_in(message.text) is Blank.APOLOGY and not turn.in_safety and question.reflect != "thought":
        reassure(turn, "apology")
    elif draws_a_blank(turn, question):
        if not meet_blank(turn, question):
            pass_over(turn)
    elif intent is Intent.DONT_KNOW and not turn.in_safety:
        sitting.misses += 1
        if sitting.misses == 1 and not question.optional:
            hint = turn.fill(question.hint) if question.hint else None
            turn.phrase("dont_know", hint=hint or "")
            turn.state.hushed = True
            return
        turn.phrase("left_blank")
        pass_over(turn)
    elif question.optional and (intent is Intent.NO or says_nothing(message.text)):
        pass_over(turn)
    else:
        answered = protocol.acknowledge(turn)
        if question.corrects and (feeling := message.meaning.feeling or feeling_in(message.text)):
            mood.correct(turn, feeling)
        else:
            mood.take_in(turn, question, message.text, recent.follow(turn), reflect=not answered)
        sitting.answers[question.id] = message.text
        _move_on(turn, question)


def _take_choice(turn: Turn, question: Choice) -> None:
    message = turn.message
    options = offered_options(turn.script, turn.state, turn.sitting, question)
    chosen = picked(message.text, message.meaning.intent, question, options)
    if (
        chosen is None
        and turn.in_safety
        and protocol.is_explained_no(question, message.text, message.screening)
    ):
        chosen = [option for option in options if option.key == "no"] or None
    shared = message.meaning.intent is Intent.SHARE
    if chosen is not None:
        if not turn.in_safety or message.screening.aside:
            protocol.acknowledge(turn)
        _choose(turn, question, chosen)
    elif question.otherwise == OWN_WORDS and shared and _could_be_own_words(message.text):
        protocol.acknowledge(turn)
        turn.sitting.answers[question.id] = message.text
        _move_on(turn, question)
    elif question.otherwise == TALK and (put_off := put_off_with_a_reason(message.text, options)):
        hear_out(turn)
        _choose(turn, question, [put_off])
    elif question.otherwise == TALK and shared and _may_change_subject(turn):
        sittings.drop_passing_talk(turn)
        sittings.begin(turn, HOME)
        carry_on(turn)
        take_answer(turn)
    elif turn.in_safety and question.otherwise:
        if not protocol.acknowledge(turn) and question.otherwise == UNKNOWN:
            told = shared and len(message.text.split()) > 2
            turn.phrase("safety_heard" if told else "safety_unclear")
        pass_over(turn)
    elif question.options_from == "countries" and shared and _could_be_a_place(turn):
        _ask_country_again(turn)
    elif question.otherwise in {option.key for option in options} and shared and not _is_sharing(turn):
        pass_over(turn)
    else:
        _unclear(turn, question)


def _could_be_own_words(text: str) -> bool:
    return not text.strip().isdecimal() and blank_in(text) is None


def _could_be_a_place(turn: Turn) -> bool:
    """By the words alone, because a model reads a mood into any place name."""
    text = turn.message.text
    return len(text.split()) <= _LONGEST_PLACE and turn.reflector.reflect(text, None).tone == "neutral"


def _ask_country_again(turn: Turn) -> None:
    """Once, because a place that we don't know would otherwise cost the person their help line."""
    turn.sitting.misses += 1
    if turn.sitting.misses == 1:
        reassure(turn, "which_country")
    else:
        pass_over(turn)


def _is_sharing(turn: Turn) -> bool:
    message = turn.message
    if len(message.text.split()) > 5:
        return True
    return turn.reflector.reflect(message.text, message.reading, Frame.OPEN).tone != "neutral"


def _may_change_subject(turn: Turn) -> bool:
    busy = any(turn.script.modules[each.module].is_exercise or each.open_concern for each in turn.state.stack)
    return home_of(turn) == HOME and not busy and (len(turn.message.text.split()) > 2 or _is_sharing(turn))


def _choose(turn: Turn, question: Choice, chosen: list[Option]) -> None:
    sitting = turn.sitting
    values: list[Any] = [option.key if option.value is None else option.value for option in chosen]
    sitting.answers[question.id] = values if question.several else values[0]
    sitting.taken_options += [f"{question.id}.{option.key}" for option in chosen if option.once]
    if question.sets and chosen:
        _change_setting(turn, question.sets, chosen[0].key)
    for option in chosen:
        turn.say(option.say)
    _move_on(turn, question, next((option.next for option in chosen if option.next), None))


def _change_setting(turn: Turn, setting: str, key: str) -> None:
    profile = turn.state.profile
    if setting == "erase":
        turn.journal.erase = key == "yes"
        if turn.journal.erase:
            turn.state.paused, turn.state.signs, turn.journal.used_lines = [], [], {}
            turn.state.forget_recent()
    else:
        setattr(profile, setting, key if setting == "country" else key == "yes")
    if setting == "storage":
        turn.state.forget_recent()
    profile.storage = profile.storage and bool(profile.adult)
    profile.sharing, profile.research = (
        profile.sharing and profile.storage,
        profile.research and profile.storage,
    )


def _move_on(turn: Turn, question: Question, to: str | None = None) -> None:
    sitting = turn.sitting
    if offers.guess_at(turn.state, question):
        turn.state.situation = None
    sitting.trail = [*sitting.trail, question.id][-_LONGEST_TRAIL:]
    sitting.step = to or turn.module.after(question)
    sitting.asked, sitting.misses, sitting.held = False, 0, None
    sittings.save(turn, sitting)
    carry_on(turn)


def _unclear(turn: Turn, question: Question) -> None:
    sitting, message = turn.sitting, turn.message
    is_number, blank = isinstance(question, Number), blank_in(message.text)
    if blank is Blank.APOLOGY:
        return reassure(turn, "apology")
    # "Low" is an attempt at a rating, and not yet something to reflect on.
    attempt = is_number and len(message.text.split()) < 3 and feeling_in(message.text) in (None, "low")
    if not attempt and blank is not Blank.CANNOT and hear_out(turn, stories=True):
        # Being understood is no miss, so it never leads to "I'm not following".
        if sitting.module == ONBOARDING:
            return turn.phrase("onboarding_first")
        return reassure(turn, "number_can_wait" if is_number else "choice_can_wait")
    sitting.misses += 1
    stuck = message.meaning.intent is Intent.DONT_KNOW or blank is not None
    if sitting.misses >= _MISSES_BEFORE_MOVING_ON and not question.required:
        turn.phrase("left_blank")
        pass_over(turn)
    elif sitting.misses >= MISSES_BEFORE_WAY_OUT:
        turn.phrase("way_out_required" if question.required else "way_out")
    elif is_number and stuck:
        reassure(turn, "rough_number")
    elif isinstance(question, Number):
        turn.phrase("unclear_number", low=str(question.low), high=str(question.high))
    elif stuck and not (question.required or question.hint):
        turn.phrase("dont_know_which")
    elif question.hint:
        turn.say([question.hint])
    else:
        turn.phrase("unclear_choice")
    return None
