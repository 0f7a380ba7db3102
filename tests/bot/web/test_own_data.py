import re

import pytest

from tests.bot.people import DISCLOSURE, bytes_on_disk
from tests.bot.web.members import PASSWORD, Member

DAYLIO = "full_date,date,weekday,time,mood,activities,note_title,note\n"


def on_disk(member, word):
    return word.encode() in bytes_on_disk(member.site.database)


def written(member):
    return next(entry for entry in member.entries() if entry["text"])


def test_an_export_imports_again_whole_and_only_once(member):
    member.check_in("I feel lonely 😔").say("stop", "gad7", *"1" * 7, "stop", DISCLOSURE, "yes")
    member.patch(f"/api/entries/{written(member)['id']}", json={"feeling": "tired"})
    export = member.get("/api/export")
    assert all(export.json()[part] for part in ("entries", "records", "safety_events"))
    member.delete("/api/history")
    assert member.entries() == []
    assert member.post("/api/import", content=export.content).json()["already_there"] == 0
    assert member.get("/api/export").json() == export.json()
    assert member.post("/api/import", content=export.content).json()["detail"].startswith("Added nothing.")


def test_what_any_exercise_stores_can_be_shown_and_imported(member):
    for exercise in member.site.script.exercises:
        turn = member.say(exercise.header.title)
        for _ in range(14):
            if not turn["step"].startswith(f"{exercise.id}."):
                break
            turn = member.say("A walk in the park" if turn["expects"] == "text" else turn["options"][0])
        member.say("stop")
    export = member.get("/api/export")
    assert len(export.json()["records"]) >= len(member.site.script.exercises) - 1
    for record in export.json()["records"]:
        assert member.get(f"/history/records/{record['id']}").status_code == 200
    assert member.post("/api/import", content=export.content).status_code == 200


@pytest.mark.parametrize("whole_account", [False, True])
def test_deletion_leaves_the_words_in_no_file(member, whole_account):
    word = f"quince{whole_account}"
    member.check_in(f"I dropped the {word} jam").say("thought record", f"The {word} spilt", "stop")
    member.say("safety plan", f"Thinking of {word}", f"{DISCLOSURE} over {word}")
    assert on_disk(member, word)
    if whole_account:
        assert member.post("/api/account/deletion", json={"password": "wrong"}).status_code == 403
        assert member.post("/api/account/deletion", json={"password": PASSWORD}).status_code == 204
        assert member.get("/api/entries").status_code == 401 and not on_disk(member, member.name)
        member = Member(member.app, name=member.name).onboard()
    else:
        member.delete("/api/history")
    member.post("/api/visits")
    assert word not in str([member.say(text) for text in ("stop", "resume", "thought record", "safety plan")])
    assert not on_disk(member, word)


def test_a_deleted_entry_leaves_its_check_in_too_even_while_that_is_open(member):
    member.say("check in", "3", "4", "5", "I dropped the medlar jam")
    member.delete(f"/api/entries/{written(member)['id']}")
    member.say("I am sitting at home", "More work tomorrow")
    assert len(member.entries()) == 3 and not on_disk(member, "medlar")


def test_deleting_words_said_in_passing_keeps_the_answer_that_followed(member):
    member.say("check in", "I feel so lonely since the funeral", "3")
    member.delete(f"/api/entries/{written(member)['id']}")
    assert member.get("/api/records").json()[-1]["answers"]["pleasantness"] == 3


def test_a_deleted_exercise_does_not_come_back_from_the_conversation(member):
    member.say("thought record", "The damson spilt")
    member.delete(f"/api/records/{member.get('/api/records').json()[-1]['id']}")
    member.say("sad", "resume")
    assert not on_disk(member, "damson")


def test_consents_change_at_any_time_and_the_open_exercise_goes_on(member):
    member.say("thought record", "A meeting at work")
    off = member.patch("/api/consents", json={"storage": False}).json()
    assert off == {"storage": False, "sharing": False, "research": False}
    assert member.say("gooseberry")["step"] == "thought_record.thought" and not on_disk(member, "gooseberry")
    assert member.patch("/api/consents", json={"sharing": True}).status_code == 409
    assert member.post("/api/import", content=DAYLIO).status_code == 409
    assert member.patch("/api/consents", json={"storage": True, "research": True}).json()["research"]
    changes = member.get("/api/export").json()["consent_changes"]
    assert [each["given"] for each in changes if each["consent"] == "storage"] == [True, False, True]


def test_storing_cannot_be_turned_on_before_saying_that_one_is_an_adult(app):
    assert Member(app).patch("/api/consents", json={"storage": True}).status_code == 409


def test_an_entry_is_explained_and_can_be_corrected(member):
    member.check_in("The afternoon was miserable")
    rating, entry = member.entries()[:2]
    assert '<th scope="row">miserable</th>' in member.get(f"/history/entries/{entry['id']}").text
    for wrong in ({"feeling": "zxcv"}, {"valence": 0.5}, {}):
        assert member.patch(f"/api/entries/{entry['id']}", json=wrong).status_code in (409, 422)
    corrected = member.patch(f"/api/entries/{entry['id']}", json={"feeling": "Calm"}).json()
    assert corrected["valence"] > 0.5 and corrected["replaced"] == entry["reading"]
    again = member.patch(f"/api/entries/{rating['id']}", json={"valence": 0.9}).json()
    assert again["self_rating"] == {"valence": 0.9, "arousal": 0.4, "dominance": 0.5}


def test_a_gap_is_drawn_as_a_gap_and_a_day_is_the_one_that_was_lived(member):
    rows = "".join(f"2024-06-0{day},,,01:37,good,,,\n" for day in (3, 4, 8))
    member.post("/api/import?timezone=Europe/Berlin", content=DAYLIO + rows)
    page = member.get("/history").text
    drawn = re.search(r'<g class="rated">(.*?)</g>', page, re.S)[1]
    assert (drawn.count("<circle"), drawn.count("<line")) == (3, 1)
    assert set(re.findall(r"/history/days/([\d-]+)", page)) == {"2024-06-03", "2024-06-04", "2024-06-08"}


def test_markup_is_shown_as_text_on_every_page(app):
    markup = "<b onclick='x'>{{7*7}}"
    member = Member(app, name=markup).onboard().check_in(f"I wrote {markup} today")
    member.post("/api/account/tokens", json={"label": markup})
    record = member.get("/api/records").json()[-1]["id"]
    for path in (
        "/account",
        "/history",
        f"/history/entries/{written(member)['id']}",
        f"/history/records/{record}",
    ):
        page = member.get(path).text
        assert "<b " not in page and "&lt;b onclick=&#39;x&#39;&gt;{{7*7}}" in page


@pytest.mark.parametrize(
    "query", ["?days=0", "?until=0001-01-01", "?month=9999-12-31", "?until=1e400", "/days/x", "/entries/%00"]
)
def test_a_bad_address_gets_a_page_that_says_so(app, query):
    response = Member(app).get(f"/history{query}")
    assert response.status_code in (404, 422) and "didn" in response.text


def test_the_reminder_is_a_repeating_event_in_local_time(member):
    calendar = member.get("/api/reminder.ics?at=07:30&repeat=weekdays").text
    assert re.search(r"\r\nDTSTART:\d{8}T073000\r\n", calendar) and "BYDAY=MO,TU,WE,TH,FR" in calendar
    assert "BEGIN:VALARM" in calendar and calendar.endswith("END:VCALENDAR\r\n")


def test_deleting_an_account_leads_to_a_page_that_says_so(member):
    then = re.search(r'data-url="/api/account/deletion" data-then="([^"]+)"', member.get("/data").text)[1]
    member.post("/api/account/deletion", json={"password": PASSWORD})
    assert "has been deleted" in member.get(then).text
    assert "has been deleted" not in member.get("/sign-in").text


def test_a_correction_is_shown_in_the_word_that_was_chosen(member):
    entry = written(member.check_in("I feel sad and heavy"))["id"]
    member.patch(f"/api/entries/{entry}", json={"feeling": "hopeless"})
    assert "You said: hopeless" in member.get(f"/history/entries/{entry}").text
