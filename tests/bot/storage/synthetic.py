"""Makes the small synthetic database of this schema that later versions must open whole.

After adding a migration, run `python -m tests.bot.storage.synthetic` and commit the new file.
"""

import sqlite3
import tempfile
from contextlib import closing
from datetime import timedelta
from pathlib import Path

from bot.accounts.model import Role
from bot.retention import Retention
from bot.settings import Settings, load_settings
from bot.storage.database import FILE_NAME, HEAD, Database
from bot.storage.inbox import AlertBook, Inbox
from bot.storage.leases import Lease
from bot.web.address import Address
from bot.web.app import build_app
from bot.web.site import Site
from bot.wiring import wire
from emotion_model.estimator import EstimatorChoice
from tests.bot.people import DISCLOSURE
from tests.bot.web.clinic.helpers import EVERYTHING, Clinician, ago, give, scored
from tests.bot.web.members import Member, Stranger
from tests.bot.web.studying import Running

DATABASES = Path(__file__).with_name("databases")
CLIENT, OTHER_CLIENT, CLINICIAN = "Synthetic Zoë", "Synthetic Ødön", "Synthetic clinician"
WORDS = "I am sad that the “crème brûlée” burnt 😞 100% \\ 'twice'"


def fill(app):
    """Through the real routes, until every table has a row."""
    site, admin = app.state.site, Member(app, Role.ADMIN, "Synthetic admin")
    _ok(admin.post("/api/admin/invitations", json={"role": "person"}))
    Stranger(app).sign_in(admin.name, "not the password")
    _clinic(app, site)
    Lease(site.database, "synthetic", timedelta(minutes=1)).take()
    Retention(site.database, site.script, 365).prune(ago(0))
    study = Running(app, researcher=Member(app, Role.RESEARCHER, "Synthetic researcher"), title="Synthetic")
    site.studies.add_codes(site.studies.by_uid(study.id), ["SYNTHETIC"])
    for person in study.one_in_each_arm(free_text=True).values():
        _ok(person.check_in().answer(5, 4, 5))
    site.conversations.drop_seals(timedelta(0))


def _clinic(app, site):
    clinician = Clinician(app, CLINICIAN)
    client, other = (Member(app, name=name).onboard() for name in (CLIENT, OTHER_CLIENT))
    address = "/api" + clinician.take_on(client, *EVERYTHING)
    clinician.take_on(other, "scores")
    clinician.invitation()
    give(client, [scored(site.script, "phq9", 3, 12)])
    client.check_in(WORDS).say("stop", "thought record", "A synthetic exam")
    other.say(DISCLOSURE, "no")
    inbox, book = Inbox(site.database), AlertBook(site.database)
    (disclosure,) = inbox.of_clinician(clinician.account, ago(1))
    inbox.acknowledge(disclosure.share, disclosure.event.id, 2, "Synthetic: rang them.", ago(0))
    other.say("no")
    book.set_address(clinician.account, "synthetic@example.org")
    book.mark_sent(*book.owed())
    _ok(clinician.post(f"{address}/assignments", json={"module": "gad7", "every_days": 7}))
    _ok(clinician.post(f"{address}/notes", json={"note": "A synthetic note."}))


def _ok(response):
    assert response.is_success, response.text


def main():
    with tempfile.TemporaryDirectory() as home:
        settings = Settings(Path(home), load_settings().cache, EstimatorChoice.LEXICON)
        with wire(settings) as companion, closing(Database(settings.home / FILE_NAME)) as database:
            fill(build_app(Site(companion, database, Address(), settings)))
        with closing(sqlite3.connect(settings.home / FILE_NAME)) as connection:
            connection.executescript("PRAGMA journal_mode = DELETE; PRAGMA page_size = 512")
            connection.execute("VACUUM INTO ?", [str(DATABASES / f"{HEAD}.sqlite")])
        with closing(sqlite3.connect(DATABASES / f"{HEAD}.sqlite")) as connection:
            connection.execute("PRAGMA journal_mode = WAL")


if __name__ == "__main__":
    main()
