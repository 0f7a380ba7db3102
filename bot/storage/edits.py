"""A person's own changes to their stored rows."""

from collections.abc import Collection, Mapping

from sqlalchemy import delete, select, update

from bot.mood.points import MoodPoint
from bot.storage import journal_rows, study_rows
from bot.storage.database import Database
from bot.storage.tables import in_utc, mood_entries, records, safety_events, safety_exchanges
from emotion_model.reading import Reading


class Edits:
    def __init__(self, database: Database, person_id: int) -> None:
        self._database, self._person_id = database, person_id

    def correct(self, entry_id: str, reading: Reading) -> None:
        with self._database.writing(self._person_id) as connection:
            journal_rows.correct(connection, self._person_id, entry_id, reading)

    def rate_again(self, entry_id: str, rating: Mapping[str, float | None]) -> None:
        own = update(mood_entries).where(mood_entries.c.person_id == self._person_id)
        with self._database.writing(self._person_id) as connection:
            connection.execute(own.where(mood_entries.c.uid == entry_id), dict(rating))

    def drop_cause(self, entry_id: str) -> None:
        with self._database.writing() as connection:
            journal_rows.drop_causes(connection, self._person_id, [entry_id])

    def delete_entry(self, entry: MoodPoint, module: str, steps: Collection[str]) -> None:
        """With its copies: the answers of the sitting that it came from, and any safety conversation's."""
        at, person_id = in_utc(entry.at), self._person_id
        sittings = select(records).where(
            records.c.person_id == person_id,
            records.c.module == module,
            records.c.started <= at,
            records.c.updated >= at,
        )
        with self._database.writing(self._person_id) as connection:
            own = mood_entries.c.person_id == person_id
            connection.execute(delete(mood_entries).where(own, mood_entries.c.uid == entry.id))
            journal_rows.drop_causes(connection, person_id, [entry.id])
            study_rows.forget_entry(connection, person_id, entry.id)
            for row in connection.execute(sittings).all():
                answers = row.answers | dict.fromkeys(entry.copies_among(row.answers, steps))
                connection.execute(update(records).where(records.c.id == row.id), {"answers": answers})
            if entry.text:
                events = select(safety_events.c.id).where(safety_events.c.person_id == person_id)
                copies = safety_exchanges.c.event_id.in_(events), safety_exchanges.c.said == entry.text
                connection.execute(update(safety_exchanges).where(*copies), {"said": None})
        self._database.scrub()

    def delete_record(self, record_id: str) -> None:
        with self._database.writing(self._person_id) as connection:
            own = records.c.person_id == self._person_id
            connection.execute(delete(records).where(own, records.c.uid == record_id))
        self._database.scrub()
