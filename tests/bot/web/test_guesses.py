"""Causes, readings in context and the forecast on pages and in files, and who may see them."""

import csv
import io
import json

import pytest

from tests.bot.following import AGAIN, EVENT, UPSET, ScriptedReader
from tests.bot.people import DISCLOSURE, bytes_on_disk
from tests.bot.web.clinic.helpers import EVERYTHING, Clinician, give, rated
from tests.bot.web.members import Member
from tests.bot.web.studying import Running, app_reading_with

TRIGGERS, OUTLOOK = "What tends to set this off", "Your next check-in"


@pytest.fixture
def app(make_site):
    return app_reading_with(make_site, ScriptedReader())


@pytest.fixture
def sam(member):
    member.say("check in", "5", "5", "5", UPSET, AGAIN)
    return member


def test_the_history_lists_a_cause_once_and_links_to_the_marked_words(sam):
    page, source = sam.get("/history").text, sam.entries()[1]
    card = page[page.index(TRIGGERS) : page.index("Questionnaires")]
    assert card.count(EVENT) == 1 and f"/history/entries/{source['id']}" in card
    assert f"<mark>{EVENT}</mark>" in sam.get(f"/history/entries/{source['id']}").text
    leaning = sam.get(f"/history/entries/{sam.entries()[2]['id']}").text
    assert "By itself it" in leaning and "an earlier message" in leaning


@pytest.mark.parametrize("place", [1, 2])
def test_a_guess_can_be_removed_from_either_entry(sam, place):
    assert sam.delete(f"/api/entries/{sam.entries()[place]['id']}/cause").status_code == 204
    assert [entry["cause"] for entry in sam.entries()] == [None] * 3
    assert TRIGGERS not in sam.get("/history").text
    assert EVENT not in str(sam.say("thought record"))


def test_deleting_the_words_deletes_every_guess_and_trace_of_them(sam):
    sam.delete(f"/api/entries/{sam.entries()[1]['id']}")
    assert [entry["cause"] for entry in sam.entries()] == [None] * 2
    stored = bytes_on_disk(sam.site.database)
    assert b"deadline" not in stored and b"trace-" not in stored


def test_both_readings_and_the_cause_are_exported_and_come_back(sam, app):
    other = Member(app).onboard()
    assert other.post("/api/import", content=sam.get("/api/export").content).status_code == 200
    assert other.entries() == sam.entries() and other.entries()[2]["cause"]["text"] == EVENT
    row = list(csv.DictReader(io.StringIO(sam.get("/api/export?format=csv").text)))[-1]
    assert (row["valence"], row["valence_alone"], row["cause"]) == ("0.2", "0.5", EVENT)
    bundle = sam.get("/api/export?format=fhir").text
    assert "valence_alone" in bundle and EVENT not in bundle


def test_an_imported_cause_that_points_nowhere_is_no_cause(sam, app):
    export, other = sam.get("/api/export").json(), Member(app).onboard()
    export["entries"][1]["cause"] |= {"start": 900, "end": 950}
    export["entries"][2]["cause"]["entry"] = "gone"
    assert other.post("/api/import", content=json.dumps(export)).status_code == 200
    assert [entry["cause"] for entry in other.entries()] == [None] * 3


@pytest.mark.parametrize("scopes", [EVERYTHING, ("scores", "exercises"), ("words",)])
def test_a_clinician_sees_causes_only_with_words_and_scores_and_never_an_entrys_own_id(sam, app, scopes):
    clinician = Clinician(app)
    address = clinician.take_on(sam, *scopes)
    page, export = clinician.get(address).text, clinician.get(f"/api{address}/export")
    entries = export.json()["entries"]
    assert (TRIGGERS in page) == any(each["cause"] for each in entries) == (scopes == EVERYTHING)
    assert any(each["reading_alone"] for each in entries) == (scopes == EVERYTHING)
    assert sam.entries()[1]["id"] not in page + export.text
    if scopes == EVERYTHING:
        assert "<mark>" in clinician.get(f"{address}/entries/{entries[2]['cause']['entry']}").text


def test_no_arm_of_a_running_study_is_followed(make_site, albert, monkeypatch):
    scripted = ScriptedReader()
    monkeypatch.setattr(albert, "conversation", scripted)
    arms = [{"id": name, "estimator": name, "modules": ["check_in"]} for name in ("albert", "lexicon")]
    scripted.follow = lambda *given: scripted.windows.append(given)
    for person in Running(app_reading_with(make_site, albert), arms=arms).one_in_each_arm().values():
        assert person.arrive().say("5", "5", "5", UPSET, AGAIN)["emotion_alone"] is None
        assert not any(entry["cause"] or entry["reading_alone"] for entry in person.entries())
    assert scripted.windows == []


def test_the_forecast_is_the_persons_alone_and_is_withheld_when_low_or_after_a_crisis(member, app):
    give(member, [rated(days, 0.7) for days in range(1, 6)])
    page, clinician = member.get("/history").text, Clinician(app)
    assert OUTLOOK in page and "Same as last time" in page and "Your average" in page
    assert OUTLOOK not in clinician.get(clinician.take_on(member, *EVERYTHING)).text
    member.say(DISCLOSURE)
    low = Member(app).onboard()
    give(low, [rated(days, 0.1) for days in range(1, 9)])
    assert OUTLOOK not in member.get("/history").text + low.get("/history").text
