"""What a person may do with their own data. The open conversation is kept in step with each change."""

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any

from bot.accounts.model import Account
from bot.companion import Companion
from bot.mood.points import MoodPoint, Source
from bot.storage.database import Database
from bot.storage.edits import Edits
from bot.storage.history import History, SafetyEvent
from data_merge.errors import MoodwellError
from dialogue.engine.journal import Journal, Record
from dialogue.engine.state import State
from dialogue.reflections import corrected_reading
from dialogue.script.steps import Number
from dialogue.understanding.feelings import feeling_words


class NotThere(MoodwellError):
    pass


class CannotChange(MoodwellError):
    pass


def feelings() -> list[str]:
    """One word for each family of feelings that a reading can be corrected to."""
    words = feeling_words()
    return sorted(name for name in words.families if name in words.entries)


class OwnData:
    def __init__(self, companion: Companion, database: Database, account: Account, now: datetime) -> None:
        self._companion, self._name, self._now = companion, account.name, now
        self._edits = Edits(database, account.id)
        self.history = History(database, account.name)

    def entry(self, entry_id: str) -> MoodPoint:
        if entry := self.history.entry(entry_id):
            return entry
        raise NotThere("There is no such entry in your history.")

    def record(self, record_id: str) -> Record:
        if record := next((each for each in self.history.records() if each.id == record_id), None):
            return record
        raise NotThere("There is no such exercise in your history.")

    def safety_event(self, event_id: str) -> SafetyEvent:
        if event := next((each for each in self.history.safety_events() if each.id == event_id), None):
            return event
        raise NotThere("There is no such conversation in your history.")

    def set_consents(self, wanted: Mapping[str, bool]) -> None:
        def change(state: State, _journal: Journal) -> None:
            profile = state.profile
            if wanted.get("storage", profile.storage) != profile.storage:
                state.forget_recent()
            profile.storage = wanted.get("storage", profile.storage)
            if profile.storage and not profile.adult:
                raise CannotChange("Storing is for adults who have answered the first questions in the chat.")
            if not profile.storage and any(wanted.values()):
                raise CannotChange("Sharing and research need storing to be on.")
            profile.sharing = profile.storage and wanted.get("sharing", profile.sharing)
            profile.research = profile.storage and wanted.get("research", profile.research)

        self._revise(change)

    def name_feeling(self, entry_id: str, feeling: str) -> None:
        entry, word = self.entry(entry_id), feeling.strip().lower()
        if entry.source is Source.SELF_RATING:
            raise CannotChange("This entry is a rating, so correct it with numbers.")
        if word not in feeling_words().entries:
            raise CannotChange(f"That is not a feeling that I know. Try one of: {', '.join(feelings())}.")
        self._revise(lambda state, _journal: state.forget_recent())
        self._edits.correct(entry.id, corrected_reading(word, entry.reading))

    def drop_cause(self, entry_id: str) -> None:
        entry = self.entry(entry_id)
        self._revise(lambda state, _journal: state.forget_recent())
        self._edits.drop_cause(entry.id)

    def rate_again(self, entry_id: str, rating: Mapping[str, float | None]) -> None:
        if self.entry(entry_id).source is not Source.SELF_RATING:
            raise CannotChange("This entry was read from your words, so correct it by naming the feeling.")
        self._edits.rate_again(entry_id, rating)

    def delete_entry(self, entry_id: str) -> None:
        entry = self.entry(entry_id)
        module_id, _, step = entry.step.partition(".")
        steps = {step}
        if entry.source is Source.SELF_RATING and (module := self._companion.script.modules.get(module_id)):
            steps = {each.id for each in module.questions if isinstance(each, Number) and each.rates}

        def forget(state: State, _journal: Journal) -> None:
            state.reflected = None
            for sitting in (*state.stack, *state.paused):
                if sitting.module == module_id and datetime.fromisoformat(sitting.started) <= entry.at:
                    for each in entry.copies_among(sitting.answers, steps):
                        sitting.answers[each] = None
                        sitting.readings.pop(each, None)
            _forget_words(state, {entry.text})

        self._revise(forget)
        self._edits.delete_entry(entry, module_id, steps)

    def delete_record(self, record_id: str) -> None:
        record = self.record(record_id)

        def forget(state: State, _journal: Journal) -> None:
            state.reflected = None
            for sittings in (state.stack, state.paused):
                sittings[:] = [sitting for sitting in sittings if sitting.id != record_id]
            # A single word may be one of the script's own keys.
            _forget_words(
                state, {each for each in record.answers.values() if isinstance(each, str) and " " in each}
            )

        self._revise(forget)
        for entry in self.history.mood():
            if entry.step.startswith(f"{record.module}.") and record.started <= entry.at <= record.updated:
                self._edits.delete_entry(entry, record.module, ())
        self._edits.delete_record(record_id)

    def erase(self) -> None:
        def forget(state: State, journal: Journal) -> None:
            vars(state).update(vars(state.without_words()))
            journal.erase, journal.used_lines = True, {}

        self._revise(forget)

    def _revise(self, change: Callable[[State, Journal], None]) -> None:
        self._companion.revise(self._name, change, self._now)


def _forget_words(state: State, texts: set[str | None]) -> None:
    """An open sitting may have recalled them, to quote."""
    state.forget_recent()

    def without(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: without(each) for key, each in value.items()}
        return None if isinstance(value, str) and value in texts else value

    for sitting in (*state.stack, *state.paused):
        sitting.notes, sitting.held = without(sitting.notes), without(sitting.held)
