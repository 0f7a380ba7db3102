"""Joining, randomisation, the schedule, amendments and leaving."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from itertools import islice

import pytest
from sqlalchemy import text

from bot.study.allocation import sequence
from bot.study.model import Step
from bot.study.participation import Participation
from bot.web.app import build_app
from tests.bot.people import bytes_on_disk
from tests.bot.web.members import Stranger
from tests.bot.web.studying import PROTOCOL, WITH_BASELINE, Joiner, Running, protocol_text, rows

CALM = [1] * 8 + [0]
TABLE = "redcap_randomization_group\n2\n2\n1\n"


def planned(study, count, stratum=""):
    stored = study.site.studies.by_uid(study.id)
    return list(islice(sequence(stored.protocol, stored.seed, stratum), count))


def test_from_consent_to_a_completion_code(app):
    study = Running(app, timepoints=WITH_BASELINE)
    person = study.join()
    assert person.standing()["questionnaire"]["instrument"] == "phq9" and person.arm is None
    assert person.answer(*CALM).json()["check_ins_left"] == 1 and person.arm
    code = person.check_in().answer(4, None, 5).json()["completion_code"]
    assert (
        code == person.standing()["completion_code"]
        and code in study.researcher.get(f"/research/{study.id}").text
    )
    steps = [Step.ASSESSED, Step.CONSENTED, Step.RANDOMISED, Step.RECEIVED, Step.COMPLETED]
    assert [event.step for event in study.cases()[0].events] == steps


@pytest.mark.parametrize(
    "answers", [[4] + [0] * 8, [-1] + [0] * 8, [0] * 8, [0.5] + [0] * 8, [True] + [0] * 8]
)
def test_an_answer_out_of_range_is_refused_and_not_clipped(app, answers):
    study = Running(app, timepoints=WITH_BASELINE)
    response = study.join().answer(*answers)
    assert response.status_code == 422 and "answers" in response.json()["detail"]
    assert study.cases()[0].forms == {}


def test_those_who_are_turned_away_are_counted_by_reason_and_get_no_account(app):
    criteria = [
        {"id": "english", "ask": "English?", "eligible": True},
        {"id": "mild", "score": "phq9", "at_most": 5},
    ]
    study, stranger = Running(app, eligibility=criteria, timepoints=WITH_BASELINE), Joiner(app)
    for given in ({"consent": None}, {"adult": False}, {"eligibility": {"english": False}}):
        assert stranger.apply(study.key, **given).json()["enrolled"] is False
    assert stranger.apply(study.key).status_code == 422
    assert stranger.apply(study.key, inference=False, eligibility={"english": True}).status_code == 422
    assert not stranger.cookies
    assert study.join(eligibility={"english": True}).answer(*CALM).json()["stage"] == "excluded"
    assert study.counts()["excluded"] == dict.fromkeys(
        ["Declined to take part", "Not eligible: english", "Not eligible: mild", "Under 18"], 1
    )


def test_simultaneous_requests_randomise_each_person_once_and_in_sequence(app):
    study = Running(app, timepoints=WITH_BASELINE, randomisation={})
    people = [study.join() for _ in range(8)]
    body = {"timepoint": "baseline", "instrument": "phq9", "answers": CALM}

    def hand_in(person):
        return person.post("/api/study/answers", json=body).status_code, person.get("/api/study").status_code

    with ThreadPoolExecutor(8) as pool:
        statuses = list(pool.map(hand_in, [person for person in people for _ in range(3)]))
    assert sorted(statuses) == [(200, 200)] * 8 + [(409, 200)] * 16
    with study.site.database.reading() as connection:
        query = "SELECT position, arm FROM study_participants WHERE study_id = :id ORDER BY position"
        given = connection.execute(text(query), {"id": people[0].place.study.id}).all()
    assert given == list(enumerate(planned(study, 8)))


def test_a_request_that_read_the_person_as_unrandomised_cannot_move_them(app):
    person = Running(app).join()
    place = person.place
    person.site.participants.randomise(place, [], lambda _position: "other", place.participant.randomised)
    assert person.arm == place.participant.arm


def test_each_stratum_has_its_own_sequence(app):
    strata = [
        {"id": "site", "ask": "Where?", "options": ["N", "S"]},
        {"id": "phq", "score": "phq9", "high_from": 8},
    ]
    study = Running(app, timepoints=WITH_BASELINE, randomisation={"strata": strata})
    assert Joiner(app).apply(study.key, strata={"site": 3}).status_code == 422
    arms = {"1.2": [], "2.1": []}
    for key in list(arms) * 3:
        person = study.join(strata={"site": int(key[0])})
        person.answer(*(CALM if key == "1.2" else [0] * 9))
        arms[key].append(person.arm)
    assert arms == {key: planned(study, 3, key) for key in arms}


def test_a_table_is_followed_a_rehearsal_leaves_it_alone_and_it_can_only_grow(app):
    study = Running(app, opened=False, randomisation={"method": "table"})

    def upload(table):
        return study.researcher.put(f"{study.url}/allocation-table", json={"table": table}).status_code

    assert study.researcher.post(f"{study.url}/opening").status_code == 409
    assert Joiner(app).apply(study.key).status_code == 409
    assert study.join(key=study.rehearsal_key).arm and upload(TABLE) == 204
    study.do("opening")
    study.join(key=study.rehearsal_key)
    people = [study.join() for _ in range(4)]
    assert [each.arm for each in people] == ["yak", "yak", "zebra", None]
    assert people[3].standing()["stage"] == "waiting"
    assert "has run out" in study.researcher.get(f"/research/{study.id}").text
    assert [upload(TABLE.replace("2", "1") + "2\n"), upload(f"{TABLE}1\n")] == [409, 204]
    assert people[3].standing()["stage"] == "chat" and people[3].arm == "zebra"
    assert (study.counts()["assessed"], study.counts()["version"]) == (4, 2)
    assert [row["synthetic"] for row in rows(study.export(rehearsal=True)["participants.csv"])] == ["1", "1"]


def test_a_code_lets_one_person_in_and_only_their_return_code_lets_them_back(app):
    study, elsewhere = Running(app, enrol_by="code"), Stranger(app)
    code = rows(study.do("codes", count=2).json()["csv"])[1]["code"]
    assert Joiner(app).apply(study.key).status_code == 409
    typed = {"code": f" {code.lower().replace('-', ' ')} "}
    person = study.join(key=elsewhere.post("/api/study/entry", json=typed).json()["page"].split("/")[-1])
    assert person.place.participant.code_number == 2
    assert (
        Joiner(app).apply(code).status_code
        == elsewhere.post("/api/study/entry", json=typed).status_code
        == 404
    )
    assert elsewhere.sign_in(person.name, "").status_code == 403
    returning = person.post("/api/study/return-code").json()
    assert elsewhere.post("/api/study/entry", json=returning).json()["enrolled"]
    assert elsewhere.get("/api/account").json()["name"] == person.name


def test_nobody_joins_twice_from_one_browser_or_panel_id_or_past_the_target(app):
    study = Running(app, target=2, completion_code="PANEL123")
    person = study.join(panel_id="5f3aprolific")
    assert person.apply(study.key).status_code == 409
    assert Joiner(app).apply(study.key, panel_id="5F3Aprolific").status_code == 409
    assert b"prolific" not in bytes_on_disk(study.site.database)
    study.join()
    assert "all the participants" in Joiner(app).apply(study.key).json()["detail"]
    assert person.check_in().answer(3, 3, 3).json()["completion_code"] == "PANEL123"


def test_timepoints_open_and_close_by_the_day(app):
    timepoints = [
        {"id": "week1", "after_days": 7, "open_days": 3, "ask": ["eu"]},
        {"id": "week4", "after_days": 28, "open_days": 3, "ask": ["eu"]},
    ]
    study = Running(app, timepoints=timepoints, primary="week4_eu")
    person, site = study.join(), study.site
    account, start = site.accounts.with_password(person.name)[0], person.place.participant.randomised

    def due(days):
        found = Participation(
            site.conduct, site.participants, site.companion, account, start + timedelta(days)
        ).next()
        return found.measure.name if found.measure else found.stage.value

    assert list(map(due, (6.9, 7, 10, 28, 31))) == ["chat", "week1_eu", "chat", "week4_eu", "closed"]
    early = {"timepoint": "week1", "instrument": "eu", "answers": [3, 3, 3]}
    assert person.post("/api/study/answers", json=early).status_code == 409
    assert study.join(key=study.rehearsal_key).standing()["stage"] == "questionnaire"


def test_drift_stops_enrolment_and_marks_turns_until_it_is_recorded(app, monkeypatch):
    study = Running(app)
    person = study.join().arrive()
    monkeypatch.setattr(study.site.companion.reader._lexicon, "version", "words-new")
    assert "paused" in Joiner(app).apply(study.key).json()["detail"]
    assert "is words-new" in study.counts()["drift"][0]
    person.say("5")
    study.do("amendments", reason="A new word list")
    person.say("5")
    assert [turn.drifted for turn in study.cases()[0].turns] == [False, True, False]
    assert study.join().place.participant.version == 2
    study.do("closing")
    assert "A new word list" in study.export()["report.html"]


def test_an_open_protocol_is_frozen_and_a_new_consent_is_put_to_everyone(app):
    study = Running(app)
    person = study.join().arrive()
    assert study.researcher.put(study.url, json={"protocol": protocol_text(target=5)}).status_code == 409
    assert "`arms` cannot change" in study.amend(arms=PROTOCOL["arms"][::-1]).json()["detail"]
    assert "`version` must change" in study.amend(consent={"version": "1", "text": "New"}).json()["detail"]
    assert study.amend(consent={"version": "2", "text": "New"}).status_code == 204
    assert person.standing()["stage"] == "consent" and Joiner(app).apply(study.key).status_code == 409
    person.say("5")
    assert (
        person.post("/api/study/consent", json={"version": "2", "inference": True}).json()["stage"] == "chat"
    )
    person.say("5")
    (case,) = study.cases()
    assert case.details(Step.CONSENTED) == ["1", "2"] and len(case.turns) == 2


@pytest.mark.parametrize("way", ["page", "consents", "chat"])
def test_withdrawing_keeps_what_was_given_and_collects_no_more(app, way):
    study = Running(app)
    person = study.join().check_in()
    if way == "page":
        person.post("/api/study/withdrawal", json={"erase": False})
    elif way == "consents":
        person.patch("/api/consents", json={"research": False})
    else:
        assert "You're in a study" in str(person.say("settings")["replies"])
        person.say("research", "no")
    kept = len(study.cases()[0].turns)
    person.patch("/api/consents", json={"research": True})
    assert person.say("sleep")["step"].startswith("sleep.")
    assert person.standing()["stage"] == "withdrawn" and len(study.cases()[0].turns) == kept >= 7
    assert study.counts()["everyone"]["discontinued"] == 1


@pytest.mark.parametrize("way", ["withdrawal", "history"])
def test_erasure_leaves_only_a_count_and_the_allocation_stays_used(make_site, way):
    study = Running(build_app(make_site()), timepoints=WITH_BASELINE)
    person = study.join(free_text=True, panel_id="abc")
    person.answer(*CALM)
    record_id = person.check_in().place.participant.record_id
    if way == "withdrawal":
        assert person.post("/api/study/withdrawal", json={"erase": True}).status_code == 204
        assert person.get("/api/study").status_code == 401
    else:
        person.delete("/api/history")
    left = bytes_on_disk(study.site.database)
    assert not any(trace.encode() in left for trace in ("marmalade", record_id, str(CALM), "check_in.past"))
    assert (person.name.encode() in left) == (way == "history")
    following = study.join()
    following.answer(*CALM)
    assert following.arm == planned(study, 2)[1]
    study.do("closing")
    erased = next(row for row in rows(study.export()["participants.csv"]) if row["status"] == "erased")
    assert {name for name, cell in erased.items() if cell} == {
        "record_id",
        "arm",
        "status",
        "synthetic",
        "received",
    }
