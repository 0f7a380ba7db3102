"""One try at a turn, on one version of a conversation. It raises `Overtaken` if another got there first."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, replace
from datetime import datetime

from bot.storage.conversations import Conversation, Conversations, FinishedTurn
from bot.storage.journal_rows import Said
from bot.study.treatment import Treater
from bot.turn import unmoved
from bot.turn.held import Held
from bot.turn.intake import Incoming
from bot.turn.pace import Pace
from bot.turn.reply import Reply
from bot.turn.spoken import doubt_about
from bot.turn.undo import Undo
from dialogue.engine.following import Features, Following
from dialogue.engine.journal import Journal
from dialogue.engine.prompt import Prompt, prompt_of
from dialogue.engine.state import State
from dialogue.exchange import Dialogue, Exchange
from dialogue.safety.fallback import crisis_reply, plain_phrase
from dialogue.safety.screening import Screening
from dialogue.script.library import Script
from emotion_model.reader import MessageReader


@dataclass
class Attempt:
    script: Script
    reader: MessageReader
    dialogue: Dialogue
    conversations: Conversations
    features: Features
    key: bytes
    now: datetime
    stored: Conversation
    # Replaced once the turn is committed.
    held: Held
    pace: Pace

    def first_reply(self, message_id: str | None, text: str) -> Reply | None:
        """To the last message, if this is a copy of it."""
        answered = self.held.answered
        if not answered or (answered["id"], answered["text"]) != (message_id, text):
            return None
        return Reply(prompt=self._prompt(self.held.state), **answered["reply"])

    def take(self, incoming: Incoming) -> Reply:
        state = self.held.state
        screening = incoming.screened(state)
        if incoming.id in self.stored.receipts:
            return self._reopen(screening)
        if incoming.refusal == "too_fast":
            return unmoved.refused(self.script, state, incoming.refusal, screening, incoming.text)
        if incoming.refusal and not screening.concern:
            self.conversations.note(self.stored, self.stored.sealed, self.pace)
            return unmoved.refused(self.script, state, incoming.refusal, screening, incoming.text)
        return self._doubt(incoming, screening) or self._move(incoming, screening)

    def revise(self, change: Callable[[State, Journal], None]) -> None:
        state, journal = deepcopy(self.held.state), self.held.journal(self.conversations.memory(self.stored))
        change(state, journal)
        self._commit(FinishedTurn(state, journal, Said(self.now, None, None, [])), Held.after(state, journal))

    def _move(self, incoming: Incoming, screening: Screening) -> Reply:
        script, place, undo = self.script, self.stored.place, self.held.undo
        state, journal = self.held.state, self.held.journal(self.conversations.memory(self.stored))
        opening = []
        if incoming.takes_back:
            opening = [plain_phrase(script, "voice_taken_back" if undo else "voice_too_late", None)]
            state = undo.reverse(script, journal) if undo else state
        exchange = Exchange(state, journal, self.now, incoming.text, incoming.perception, screening)
        # Only ALBERT can be followed, so in a study it would set one arm apart and give it away.
        if not (place and place.blind):
            parts = self.features, self.reader.conversation, incoming.perception, bool(incoming.spoken)
            exchange = replace(exchange, following=Following(*parts))
        if place:
            treater = Treater(script, self.reader, self.dialogue)
            outcome, observed = treater.respond(place, exchange, spoken=bool(incoming.spoken))
        else:
            outcome, observed = self.dialogue.respond(exchange), None
        alone = incoming.perception.reading
        emotion = None if opening else next(iter(journal.corrections.values()), journal.in_context or alone)
        reply = Reply(
            [*opening, *outcome.replies],
            self._prompt(outcome.state),
            emotion,
            screening.concern or journal.concern,
            taken_back=journal.undoes,
            turn=self.stored.version + 1,
            storing=outcome.state.profile.storage,
            emotion_alone=alone if journal.in_context else None,
        )
        if place and place.blind:
            reply = replace(reply, emotion=None, rate=observed.uid if observed and observed.sampled else None)
        held = Held.after(outcome.state, journal)
        if incoming.spoken and not screening.concern:
            held = replace(held, undo=Undo.of(state, outcome.state, journal))
        if incoming.id:
            fields = {name: value for name, value in vars(reply).items() if name != "prompt"}
            held = replace(held, answered={"id": incoming.id, "text": incoming.sent, "reply": fields})
        asked = prompt_of(script, state)
        said = Said(
            self.now, asked.step if asked else None, None if opening else incoming.text, reply.replies
        )
        turn = FinishedTurn(outcome.state, journal, said, incoming.id, None if opening else observed)
        self._commit(turn, held)
        return reply

    def _reopen(self, screening: Screening) -> Reply:
        """For a message that was taken before, and whose reply is no longer held."""
        country = self.held.state.profile.country
        urgent = crisis_reply(self.script, screening, country) if screening.concern else []
        again = self.take(Incoming())
        return replace(again, replies=[*urgent, *again.replies], concern=screening.concern)

    def _doubt(self, incoming: Incoming, screening: Screening) -> Reply | None:
        """Asks again, unless this is the second time running that the same answer was heard."""
        state, before = self.held.state, self.held.doubted
        if not incoming.spoken or "medical" in screening.cues or incoming.screened_alone(state).concern:
            return None
        doubt = doubt_about(self.script, state, incoming.text or "", incoming.spoken, bool(screening.concern))
        if doubt is None:
            return None
        # A copy of the same message is no second hearing.
        again = before is not None and not (incoming.id and incoming.id == before["id"])
        if before and again and tuple(before["answer"]) == doubt.answer:
            return None
        held = replace(self.held, undo=None, doubted={"id": incoming.id, "answer": doubt.answer})
        self.conversations.note(self.stored, held.sealed(self.stored.version, self.key), self.pace)
        reply = unmoved.asked_again(self.script, state, screening, doubt, again)
        return replace(reply, turn=self.stored.version, storing=state.profile.storage)

    def _commit(self, turn: FinishedTurn, held: Held) -> None:
        sealed = held.sealed(self.stored.version + 1, self.key)
        self.conversations.commit(self.stored, replace(turn, sealed=sealed, pace=self.pace))
        self.held = held

    def _prompt(self, state: State) -> Prompt:
        prompt = prompt_of(self.script, state)
        assert prompt is not None
        return prompt
