"""What a participant does once they have joined: answer, rate, agree again, and leave."""

from collections.abc import Sequence
from datetime import datetime

from bot.accounts.model import Account
from bot.companion import Companion
from bot.storage.participants import Participants
from bot.study.allocation import arm_in_blocks, stratum_key
from bot.study.codes import new_code
from bot.study.conduct import Conduct
from bot.study.enrolment import Agreement
from bot.study.errors import NoSuchStudy, NotNow, StudyError
from bot.study.instruments import Answers, Instrument
from bot.study.model import Case, Place
from bot.study.protocol import BASELINE, Method
from bot.study.schedule import Next, Stage, what_next
from dialogue.engine.journal import Journal, SafetyNote
from dialogue.engine.state import Sitting, State
from dialogue.script.module import SAFETY

CONCERN, _CAUSE = "suicide", "questionnaire"


class Participation:
    def __init__(
        self,
        conduct: Conduct,
        participants: Participants,
        companion: Companion,
        account: Account,
        now: datetime,
    ) -> None:
        self._conduct, self._participants, self._companion = conduct, participants, companion
        self._account, self._now = account, now
        self.place = self._load()

    def next(self) -> Next:
        forms, check_ins = self._participants.progress(self.place.participant, self._account)
        return what_next(self.place, forms, check_ins, self._now)

    def advance(self) -> Next:
        """Randomise someone who is ready for it, and give the completion code to someone who is done."""
        stage = self.next().stage
        if stage is Stage.WAITING:
            self._randomise()
        elif stage is Stage.COMPLETE:
            code = self.place.study.protocol.completion_code or new_code(2)
            self._participants.complete(self.place.participant, code)
        self.place = self._load()
        return self.next()

    def is_concerning(self, instrument_id: str, answers: Answers) -> bool:
        instrument = self.place.study.protocol.known_instruments.get(instrument_id)
        return instrument is not None and instrument.raises_concern(answers)

    def open_safety_questions(self) -> None:
        """The chat then begins with them, as it does after the same answer to a questionnaire of its own."""

        def ask(state: State, journal: Journal) -> None:
            if not (state.stack and state.stack[-1].open_concern == CONCERN):
                first, notes = (
                    self._companion.script.modules[SAFETY].first,
                    {"concern": CONCERN, "cause": _CAUSE},
                )
                state.stack.append(sitting := Sitting(SAFETY, first, self._now.isoformat(), notes=notes))
                journal.safety[sitting.id] = SafetyNote(sitting.id, CONCERN, _CAUSE, {})

        self._companion.revise(self._account.name, ask, self._now)

    def answer(self, timepoint: str, instrument_id: str, answers: Answers) -> Next:
        measure = self.next().measure
        if measure is None or (measure.timepoint, measure.instrument.id) != (timepoint, instrument_id):
            raise NotNow("These questions aren't open now. They may have been answered already.")
        _check(measure.instrument, answers)
        self._participants.add_form(self.place, measure, answers)
        return self.advance()

    def rate(self, turn: str, rating: Sequence[float]) -> None:
        if not (self.place.observed and self._participants.rate(self.place.participant, turn, rating)):
            raise NoSuchStudy("No message of yours is waiting for this rating.")

    def agree(self, agreement: Agreement) -> Next:
        if self.next().stage is not Stage.CONSENT:
            raise NotNow("There is nothing new to agree to.")
        agreement.check(self.place.study.protocol)
        who = self.place.participant
        self._participants.agree(who, agreement.version, agreement.inference, agreement.free_text)
        self.place = self._load()
        return self.advance()

    def share_words(self, wanted: bool) -> None:
        self._participants.share_words(self.place.participant, wanted)

    def new_return_code(self) -> str:
        code = new_code(4)
        self._participants.set_return_code(self.place.participant, code)
        return code

    def withdraw(self) -> None:
        """Committing this is what withdraws them, just as if they had changed the setting in the chat."""

        def leave(state: State, _journal: Journal) -> None:
            state.profile.research = False

        self._companion.revise(self._account.name, leave, self._now)

    def _load(self) -> Place:
        if place := self._participants.place_of(self._account):
            return place
        raise NoSuchStudy("You aren't in a study.")

    def _randomise(self) -> None:
        study, who = self.place.study, self.place.participant
        protocol = study.protocol
        case = Case(who, forms=self._participants.progress(who, self._account)[0])
        scores = {each.instrument.id: case.score(each) for each in protocol.measures_at(BASELINE)}
        for criterion in protocol.eligibility:
            if criterion.score and not criterion.admits(scores[criterion.score]):
                return self._participants.exclude(who, criterion.id)
        if not who.rehearsal and self._conduct.drift(study):
            return None
        levels = [
            level or 1 + ((score := scores[each.score or ""]) is not None and score >= (each.high_from or 0))
            for each, level in zip(protocol.randomisation.strata, who.levels, strict=True)
        ]
        stratum = stratum_key(levels)
        from_table = protocol.randomisation.method is Method.TABLE and not who.rehearsal
        # A rehearsal has a sequence of its own, so it neither uses up the real one nor gives it away.
        seed = study.rehearsal_link if who.rehearsal else study.seed
        table = (self._conduct.studies.allocation_table(study) or {}) if from_table else None

        def arm_at(position: int) -> str | None:
            if table is None:
                return arm_in_blocks(protocol, seed, stratum, position)
            return next(iter(table[stratum][position:]), None)

        return self._participants.randomise(self.place, levels, arm_at, self._now)


def _check(instrument: Instrument, answers: Answers) -> None:
    if len(answers) != len(instrument.items):
        raise StudyError(f"answers: there should be {len(instrument.items)}, with null for one left blank.")
    for number, answer in enumerate(answers, 1):
        if answer is not None and answer not in instrument.values:
            low, high = instrument.values[0], instrument.values[-1]
            raise StudyError(f"answers, item {number}: should be from {low} to {high}. Nothing was stored.")
