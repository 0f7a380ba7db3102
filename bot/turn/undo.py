"""Takes back a spoken message that was misheard, with whatever it stored."""

from dataclasses import dataclass, replace

from dialogue.engine.journal import Journal, MoodEntry, Record, SafetyNote
from dialogue.engine.prompt import open_question
from dialogue.engine.state import State
from dialogue.script.library import Script


@dataclass(frozen=True)
class Undo:
    before: State
    # What the message wrote.
    entries: list[MoodEntry]
    records: list[Record]
    safety: list[SafetyNote]

    @classmethod
    def of(cls, before: State, after: State, wrote: Journal) -> "Undo | None":
        """A concern that was raised is asked about and never undone, and a consent has its own way back."""
        known = {sitting.id for sitting in before.stack}
        raised = wrote.concern or after.emergency != before.emergency or not known.issuperset(wrote.safety)
        lasting = wrote.erase or wrote.corrections or after.profile != before.profile
        if raised or lasting:
            return None
        return cls(before, [*wrote.entries.values()], [*wrote.records.values()], [*wrote.safety.values()])

    def reverse(self, script: Script, journal: Journal) -> State:
        """Fills the journal with what puts the rows back, and returns the state to go on from."""
        journal.undoes = True
        sittings = {each.id: each for each in (*self.before.stack, *self.before.paused)}
        rated = getattr(open_question(script, self.before), "rates", None)
        for entry in self.entries:
            if earlier := {name: value for name, value in (entry.rating or {}).items() if name != rated}:
                journal.entries[entry.id] = replace(entry, rating=earlier)
            else:
                journal.withdrawn.add(entry.id)
        for record in self.records:
            sitting = sittings.get(record.id)
            if sitting and sitting.trail:
                journal.records[record.id] = replace(record, answers=dict(sitting.answers), finished=False)
            elif sitting:
                journal.records.pop(record.id, None)
                journal.withdrawn.add(record.id)
        for note in self.safety:
            journal.safety[note.id] = replace(note, answers=dict(sittings[note.id].answers))
        return self.before
