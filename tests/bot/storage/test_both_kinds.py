"""The same use, through the real routes, gives the same results on SQLite and on PostgreSQL."""

import json
from contextlib import closing
from dataclasses import replace
from datetime import datetime, timedelta, timezone

import pytest

from bot.accounts.model import Role
from bot.storage.archive import Archive, add_archive, read_archive
from bot.storage.caseload import Wanted, read_caseload
from bot.storage.database import FILE_NAME, Database
from bot.storage.history import History, UnknownPerson
from bot.storage.url import PostgresUrl
from tests.bot.people import bytes_on_disk
from tests.bot.storage.helpers import app_on, contents, signed_in
from tests.bot.storage.synthetic import CLIENT, CLINICIAN, OTHER_CLIENT, WORDS, fill
from tests.bot.web.clinic.helpers import Clinician, ago, rated, scored
from tests.bot.web.members import PASSWORD, Member, Stranger


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def app(request, tmp_path_factory, companion, settings):
    url = request.param == "postgres" and request.getfixturevalue("postgres").new_database()
    path = tmp_path_factory.mktemp("both") / FILE_NAME
    with closing(Database(path, PostgresUrl.parse(url) if url else None)) as database:
        fill(made := app_on(database, companion, settings))
        yield made


def test_a_clinician_and_a_researcher_read_what_was_written(app):
    clinician = signed_in(app, CLINICIAN)
    caseload = clinician.get("/clinic").text
    assert caseload.index(OTHER_CLIENT) < caseload.index(CLIENT)
    assert "Synthetic: rang them." in clinician.get("/clinic/inbox").text
    share = signed_in(app, CLIENT.upper()).get("/api/sharing").json()[0]["id"]
    assert "A synthetic note." in clinician.get(f"/clinic/clients/{share}").text
    (study,) = app.state.site.studies.all()
    assert "I feel lonely today" in app.state.site.studies.words(study, False).values()
    app.state.site.studies.close(study)
    assert signed_in(app, "Synthetic researcher").get(f"/api/research/studies/{study.uid}/export").is_success


def test_an_export_imports_again_whole(app):
    export = signed_in(app, CLIENT).get("/api/export").json()
    assert WORDS in [entry["text"] for entry in export["entries"]]
    other = Member(app).onboard()
    for _ in range(2):
        assert other.post("/api/import", content=json.dumps(export)).is_success
    again = other.get("/api/export").json()
    assert again["entries"] == export["entries"] and all(x in again["records"] for x in export["records"])


def test_values_come_back_as_they_went_in(app):
    database, zones = app.state.site.database, [timezone(timedelta(minutes=m)) for m in (840, 345, -720)]
    times = [datetime(2024, 3, 31, 2, 30, 0, 1 if n else 0, zone) for n, zone in enumerate(zones)]
    texts = ["😞" * 10_000, "%s %(a)s :b ? \\ '", ""]
    entries = [replace(rated(0, 0.1 + 0.2), at=at, text=text) for at, text in zip(times, texts, strict=True)]
    answers = {"z": [1, 1.0, True, None], "a": {"é": "\\u0000 \u2028"}, "": 10**30}
    record = replace(scored(app.state.site.script, "gad7", 0, 1), module="other", answers=answers)
    add_archive(database, "İpek ẞ", Archive(entries[::-1], [record]))
    archive = read_archive(database, "İPEK ß")
    assert archive.entries == entries and repr(archive.records[0].answers) == repr(answers)
    assert [each.at.isoformat() for each in archive.entries] == [each.isoformat() for each in times]
    with pytest.raises(UnknownPerson):
        History(database, "_pek %")


def test_accounts_are_listed_without_regard_to_case(app):
    admin = signed_in(app, "Synthetic admin")
    for name in ("é", "B", "a"):
        Member(app, Role.RESEARCHER, name)
    names = [each["name"] for each in admin.get("/api/admin/accounts").json()]
    assert [name for name in names if len(name) == 1] == ["a", "B", "é"]


def test_a_nul_breaks_no_look_up_and_no_caseload(app):
    site, clinician = app.state.site, Clinician(app)
    odd = [scored(site.script, "phq9", days, total) for days, total in ((9, 20), (2, 7))]
    odd[0].answers["note"] = "a\0b"
    client = clinician.has_had("odd", 10, odd)
    (glance,) = read_caseload(site.database, clinician.account, Wanted(["phq9"], ["sleep"], ago(30), ago(0)))
    assert [each.value for each in glance.totals["phq9"]] == [20, 7]
    assert site.studies.by_uid("a\0") is None and History(site.database, client.name).entry("\0") is None
    assert Stranger(app).sign_in("a\0").status_code < 500


@pytest.mark.parametrize("change", [{"total": 5.0}, {"total": True}, {"module": "m"}])
def test_an_import_cannot_store_what_only_one_kind_would_read(app, change):
    client = signed_in(app, CLIENT)
    export = client.get("/api/export").json()
    record = next(each for each in export["records"] if each["module"] == "phq9")
    if "total" in change:
        record["answers"]["result"] |= change
    else:
        record["module"] *= 1000
    assert client.post("/api/import", content=json.dumps(export)).status_code == 422


def test_deleting_an_entry_and_then_an_account_leaves_nothing(app):
    database = app.state.site.database
    member = Member(app, name="Leaving soon").onboard().check_in("My marzipan melted and I am upset")
    Clinician(app).take_on(member, "words")
    (entry,) = (each for each in member.entries() if "marzipan" in (each["text"] or ""))
    assert b"marzipan" in bytes_on_disk(database)
    assert member.delete(f"/api/entries/{entry['id']}").is_success
    assert b"marzipan" not in bytes_on_disk(database)
    assert member.post("/api/account/deletion", json={"password": PASSWORD}).is_success
    rows = [row for table in contents(database).values() for row in table]
    assert all(row.get("person_id") != member.account.id for row in rows) and "Leaving" not in repr(rows)
