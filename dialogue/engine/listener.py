"""Decides which move a message makes, given the question that is open."""

import re

from dialogue.engine import offers
from dialogue.engine.choosing import named_exactly, picked
from dialogue.engine.cues import beyond_me, is_panicking, says_adult, says_under_age
from dialogue.engine.message import Meaning, Move
from dialogue.engine.prompt import USE_HELD, offered_options, open_question
from dialogue.engine.state import State
from dialogue.safety import protocol
from dialogue.safety.screening import Screening
from dialogue.script.library import Script
from dialogue.script.module import HOME, PAUSE, PRIVACY, SAFETY, SAFETY_PLAN, UNDER_18
from dialogue.script.steps import Choice, Option, Question, Text, YesNo
from dialogue.understanding import Expecting, Intent, Understander, Understood, parse_yes_no
from dialogue.understanding.words import plain

_COMMANDS = {
    Intent.STOP: Move.STOP,
    Intent.BACK: Move.BACK,
    Intent.SKIP: Move.SKIP,
    Intent.MENU: Move.MENU,
    Intent.HELP: Move.HELP,
    Intent.RESUME: Move.RESUME,
    Intent.REPEAT: Move.REPEAT,
    Intent.START: Move.START,
    Intent.GOODBYE: Move.GOODBYE,
    Intent.ASK_WHY: Move.ASK_WHY,
    Intent.ASK_IF_REAL: Move.ASK_IF_REAL,
    Intent.ASK_PRIVACY: Move.ASK_PRIVACY,
    Intent.MISHEARD: Move.MISHEARD,
    Intent.REPETITIVE: Move.REPETITIVE,
    Intent.GREET: Move.SMALL_TALK,
    Intent.THANK: Move.SMALL_TALK,
    Intent.EMPTY: Move.EMPTY,
}
_START_AGAIN = re.compile(r"(?:let us |please )?(?:start|begin) (?:again|over|afresh|fresh)(?: please)?")
_USE_HELD = re.compile(rf"{plain(USE_HELD)}|(?:use|keep) (?:it|that|this)|keep(?: what i wrote)?")
# These point back at what was said, and are neither small talk nor a complaint of being asked twice.
_POINTS_BACK = re.compile(
    r"(?:yes|yeah|yep) (?:exactly|that|this)(?: is it| one| again| too)?|(?:the )?same as (?:before|earlier)"
)
_WEAKER_THAN_AN_OPTION = (Intent.ASK_PRIVACY, Intent.GREET, Intent.THANK, Intent.REPEAT, Intent.RESUME)
_NEXT = "next"
_LONGEST_CRY = 16
_LONGEST_WHEREABOUTS = 8
_CARRY_ON = re.compile(r"(?:okay |let us |please )?(?:carry on|continue|resume)(?: please)?")
# In an emergency, between exercises, these would only be answered with small talk.
_IDLE = (Move.ANSWER, Move.SMALL_TALK, Move.ASK_TOO_MUCH, Move.PANIC, Move.CORRECT, Move.MISHEARD, Move.SKIP)


class Listener:
    def __init__(self, script: Script) -> None:
        self._script = script
        modules = [*script.exercises, script.modules[PRIVACY]]
        self._understander = Understander(
            {each.id: [each.header.title, *each.header.aliases] for each in modules}
        )

    def meaning(self, state: State, text: str, screening: Screening) -> Meaning:
        question = open_question(self._script, state)
        if move := self._for_safety(state, question, text, screening):
            return Meaning(move)
        if question is None:
            return Meaning(Move.ARRIVE)
        meaning = self._at_question(state, question, text, screening)
        if state.emergency and meaning.move in _IDLE and self._only_talks(state, question, text, screening):
            return Meaning(Move.PRESS)
        return meaning

    def _for_safety(
        self, state: State, question: Question | None, text: str, screening: Screening
    ) -> Move | None:
        held = bool(state.stack) and state.stack[-1].held == text
        # A doubtful question would only delay the call.
        if protocol.interrupts(state, question, text, screening) and (
            screening.certain or not state.emergency
        ):
            return Move.DISCLOSE
        if "medical" in screening.cues and not held:
            return Move.PRESS if state.emergency else Move.MEDICAL
        if question is None or screening.concern or parse_yes_no(text) is not None:
            return None
        in_play = state.emergency or state.concerns_in_play
        if (
            "asks_who_is_told" in screening.cues
            and (in_play or "?" in text)
            and len(text.split()) <= _LONGEST_CRY
        ):
            return Move.ASK_PRIVACY
        asks_country = isinstance(question, Choice) and question.sets == "country"
        brief = len(text.split()) <= _LONGEST_WHEREABOUTS
        if in_play and brief and not asks_country and self._script.helplines.country_stated(text):
            return Move.NAME_COUNTRY
        return None

    def _only_talks(self, state: State, question: Question, text: str, screening: Screening) -> bool:
        """Whether a message in an emergency answers nothing, so that pressing for care is the whole reply."""
        module = state.stack[-1].module
        if module != SAFETY:
            return module in (HOME, UNDER_18)
        if isinstance(question, YesNo):
            return parse_yes_no(text) is None and bool(protocol.ABOUT_CARE.intersection(screening.cues))
        return isinstance(question, Choice) and not protocol.picks(text, self._options(state, question))

    def _at_question(self, state: State, question: Question, text: str, screening: Screening) -> Meaning:
        if screening.concern and state.stack[-1].module == SAFETY:
            # "I just want it to stop" is not the command.
            return Meaning(Move.ANSWER)
        if offers.guess_at(state, question) and offers.takes_guess(text) is not None:
            return Meaning(Move.ANSWER)
        if offers.confirms_cause(state, text) is not None:
            return Meaning(Move.JUDGE_CAUSE)
        if (pauses := offers.takes_pause(state, question, text)) is not None:
            return Meaning(Move.START, Intent.START, PAUSE) if pauses else Meaning(Move.RESUME)
        if move := self._by_exact_words(state, question, text):
            return Meaning(move)
        at_home = state.stack[-1].module in (HOME, UNDER_18)
        understood = self._understander.understand(text, _expecting(question, at_home))
        if understood.intent is Intent.SAFETY_PLAN:
            return Meaning(Move.START, understood.intent, SAFETY_PLAN)
        move = self._by_intent(state, question, text, understood, at_home)
        if move is Move.ANSWER and understood.intent not in (Intent.YES, Intent.NO, Intent.DONT_KNOW):
            return Meaning(move, Intent.SHARE, feeling=understood.feeling)
        return Meaning(move, understood.intent, understood.module, understood.feeling)

    def _by_exact_words(self, state: State, question: Question, text: str) -> Move | None:
        sitting, said = state.stack[-1], plain(text)
        if isinstance(question, Choice) and named_exactly(text, self._options(state, question)):
            return Move.ANSWER
        if isinstance(question, Text) and said in ("", _NEXT) and _NEXT in map(plain, question.suggestions):
            return Move.SKIP
        if (
            isinstance(question, Text)
            and sitting.held
            and (text == sitting.held or _USE_HELD.fullmatch(said))
        ):
            return Move.USE_HELD
        if isinstance(question, Text) and state.recent.turns and _POINTS_BACK.fullmatch(said):
            return Move.ANSWER
        if _START_AGAIN.fullmatch(said):
            return Move.START_AGAIN
        if sitting.module == SAFETY and isinstance(question, Text) and _CARRY_ON.fullmatch(said):
            return Move.RESUME
        return Move.RESTATE_AGE if _restates_age(state, question, text) else None

    def _options(self, state: State, question: Choice) -> list[Option]:
        return offered_options(self._script, state, state.stack[-1], question)

    def _by_intent(
        self, state: State, question: Question, text: str, said: Understood, at_home: bool
    ) -> Move:
        module = self._script.modules[state.stack[-1].module]
        is_text = isinstance(question, Text)
        if said.intent is Intent.CORRECTION:
            corrects = isinstance(question, Text) and question.corrects
            return Move.CORRECT if state.reflected and not corrects else Move.ANSWER
        if said.intent is Intent.MISHEARD and is_text and not state.reflected and not at_home:
            return Move.MISHEARD if len(text.split()) < 7 else Move.ANSWER
        # Asked what helps, "breathing" is the answer.
        if said.intent is Intent.START and is_text and module.header.living and self._is_calming(said):
            return Move.ANSWER
        # At an open question, "you're useless" may be the thought that the person was asked for.
        if (at_home or not is_text) and module.id != SAFETY and beyond_me(text):
            return Move.ASK_TOO_MUCH
        if at_home and said.intent in (Intent.YES, Intent.NO) and len(text.split()) < 4:
            return Move.SMALL_TALK
        # Among the settings, "sharing" is an option and not a question about privacy.
        could_be_option = isinstance(question, Choice) and said.intent in _WEAKER_THAN_AN_OPTION
        if could_be_option and self._picks_an_option(state, question, text):
            return Move.ANSWER
        if said.intent in _COMMANDS:
            return _COMMANDS[said.intent]
        routes_itself = module.id == HOME and state.stack[-1].notes.get("moment") != "declined"
        already_met = routes_itself or module.id == SAFETY or module.header.anytime
        if not (already_met or state.emergency) and len(text.split()) <= _LONGEST_CRY and is_panicking(text):
            return Move.ANSWER if text == state.stack[-1].held else Move.PANIC
        return Move.ANSWER

    def _picks_an_option(self, state: State, question: Question, text: str) -> bool:
        assert isinstance(question, Choice)
        return "?" not in text and bool(picked(text, Intent.SHARE, question, self._options(state, question)))

    def _is_calming(self, said: Understood) -> bool:
        return said.module is not None and self._script.modules[said.module].header.anytime


def _restates_age(state: State, question: Question, text: str) -> bool:
    """While a concern is open, the adult check waits."""
    at_the_check = isinstance(question, Choice) and question.sets == "adult"
    if at_the_check or state.emergency or any(sitting.open_concern for sitting in state.stack):
        return False
    if state.profile.adult is False:
        return says_adult(text)
    return state.profile.onboarded and isinstance(question, Text) and says_under_age(text)


def _expecting(question: Question, at_home: bool) -> Expecting:
    if at_home:
        return Expecting.ANYTHING
    if isinstance(question, Text):
        return Expecting.TEXT
    return Expecting.CHOICE if isinstance(question, Choice) else Expecting.NUMBER
