"""Reads a message in the light of those just before it, and keeps that window within its bounds."""

import logging
from dataclasses import dataclass
from datetime import timedelta

from dialogue.engine.following import PastTurn, Recent
from dialogue.engine.journal import Cause
from dialogue.engine.turn import Turn
from dialogue.reflections import is_hard, is_harmless, may_quote, quotable_span
from dialogue.script.module import HOME, REPAIR, SAFETY, SUGGESTION
from emotion_model.conversation.first_person import PLEASANT
from emotion_model.conversation.understanding import CAUSE_LOOK_BACK, LOOK_BACK, Understanding
from emotion_model.reading import Reading

logger = logging.getLogger(__name__)

# After this much silence, "it happened again" may be about anything.
LONGEST_SILENCE = timedelta(minutes=30)
_LONGEST_TEXT_KEPT = 1500
_DOUBTFUL = 0.45
_TALK = (HOME, SUGGESTION, REPAIR)


@dataclass(frozen=True)
class Guess:
    """What may have set a hard feeling off: the words `start` to `end` of one turn."""

    source: PastTurn
    start: int
    end: int
    earlier: bool

    @property
    def words(self) -> str:
        return " ".join(self.source.text[self.start : self.end].split())

    @property
    def cause(self) -> Cause | None:
        return Cause(self.source.entry, self.start, self.end) if self.source.entry else None


@dataclass(frozen=True)
class Followed:
    reading: Reading | None
    # The plain reading, where `reading` is another.
    alone: Reading | None = None
    guess: Guess | None = None
    # This message's place in the window.
    place: PastTurn | None = None


def follow(turn: Turn) -> Followed:
    """For a message that is taken as the person's own words. It joins the window."""
    keep_in_bounds(turn)
    recent, plain, features = turn.state.recent, turn.message.reading, turn.following.features
    understanding = _understood(turn) if recent.scope else None
    if understanding is None:
        recent.turns = []
        return Followed(plain)
    place = PastTurn(understanding.trace, _quotable_text(turn) if features.causes else "")
    turns = [*recent.turns, place]
    leans = features.context and understanding.leans and not _brightens(plain, understanding.reading)
    reading = understanding.reading if leans else plain
    guess = _guess(turn, understanding, turns) if is_hard(reading) else None
    recent.turns = turns[-LOOK_BACK:]
    for old in recent.turns[:-CAUSE_LOOK_BACK]:
        old.text = ""
    turn.journal.in_context = reading if leans else None
    turn.journal.distress_rises = features.pause and understanding.distress_rises and len(turns) > 1
    return Followed(reading, plain if leans else None, guess, place)


def keep_in_bounds(turn: Turn) -> None:
    state, scope = turn.state, _scope(turn)
    in_safety = state.emergency or any(sitting.module == SAFETY for sitting in state.stack)
    if in_safety or abs(turn.now.timestamp() - state.seen) > LONGEST_SILENCE.total_seconds():
        state.forget_recent()
    if state.recent.scope != scope or in_safety:
        state.recent = Recent(None if in_safety else scope)


def _brightens(plain: Reading | None, in_context: Reading) -> bool:
    """After good news, "it happened again" may well be bad news, and cheer at that costs too much."""
    return plain is not None and not plain.unsure and plain.valence < _DOUBTFUL and in_context.valence > 0.5


def _scope(turn: Turn) -> str | None:
    """Grounding and the safety plan are not followed: their answers are lists, and may be about risk."""
    if turn.module.is_exercise:
        return None if turn.module.header.anytime else turn.sitting.id
    return HOME if all(sitting.module in _TALK for sitting in turn.state.stack) else None


def _understood(turn: Turn) -> Understanding | None:
    try:
        return turn.following.follow([each.trace for each in turn.state.recent.turns])
    except Exception as error:
        # Only the kind of error: its message could quote what the person wrote.
        logger.warning(
            "The conversation model failed (%s), so a message was read alone.", type(error).__name__
        )
        return None


def _quotable_text(turn: Turn) -> str:
    screening, text = turn.message.screening, turn.message.text
    touches_risk = screening.concern or screening.aside or screening.signs or screening.cues
    # A thought is not an event, and is only ever said back as a thought.
    is_thought = getattr(turn.question, "reflect", None) == "thought"
    reading = turn.message.reading
    is_pleasant = reading is not None and not reading.unsure and reading.valence > PLEASANT
    return "" if touches_risk or is_thought or is_pleasant or len(text) > _LONGEST_TEXT_KEPT else text


def _guess(turn: Turn, understanding: Understanding, turns: list[PastTurn]) -> Guess | None:
    trigger, state = understanding.trigger, turn.state
    if trigger is None or trigger.turns_back >= len(turns) or state.in_distress or state.concerns_in_play:
        return None
    source, text = turns[-1 - trigger.turns_back], turns[-1].text
    if not (text and source.text and all(map(may_quote, {text, source.text}))):
        return None
    span = quotable_span(source.text, trigger.start, trigger.end)
    guess = Guess(source, *span, earlier=trigger.turns_back > 0) if span else None
    return None if guess is None or is_harmless(guess.words) else guess
