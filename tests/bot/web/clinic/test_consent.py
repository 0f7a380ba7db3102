"""What a clinician can reach, found by following every link of their pages, under every choice of scopes."""

import html
import itertools
import re

import pytest

from bot.accounts.model import Role
from bot.settings import Visibility
from bot.web.app import build_app
from tests.bot.people import DISCLOSURE, bytes_on_disk
from tests.bot.web.clinic.helpers import EVERYTHING, Clinician, own_address
from tests.bot.web.members import PASSWORD, Member, Stranger

DAYLIO = "full_date,time,mood,activities,note\n{},00:00,rad,kayaking,Ate a persimmon\n"
CHOICES = [set(each) for size in range(4) for each in itertools.combinations(EVERYTHING, size)]
# Each sign, and the scopes that it takes.
SIGNS = {
    "marmalade": {"words"},
    "persimmon": {"words"},
    "kayaking": {"words"},
    "Money trouble": {"words"},
    "self_rating": {"scores"},
    'class="spark"': {"scores"},
    "13 of 21": {"scores"},
    "70274-6": {"scores"},
    '"strength": 87': {"exercises"},
    "Thought record</h1>": {"exercises"},
    "1 planned, 1 done": {"exercises"},
    "Picked by the client": {"exercises"},
    "quince": {"exercises", "words"},
    "damson": {"exercises", "words"},
    "medlar": {"exercises", "words"},
    "Guessed from the wording": {"exercises", "words"},
    "lexicon": {"scores", "words"},
    '"inferred"': {"scores", "words"},
}


def live_a_little(client):
    client.check_in("I am miserable, as I cannot pay the rent or even buy marmalade").say("stop")
    client.say("gad7", *"3332110", "stop")
    client.say("thought record", "The quince spilt", "sad", "I always ruin the quince", "87", "keep it short")
    client.say("One quince is one quince", "43", "thinking traps", "I should be better at this", "shoulds")
    client.say("stop", "worry time", "The medlar tree", "stop")
    client.say("plan an activity", "skip", "skip", "skip", "Pick a damson", "Monday")
    client.post("/api/visits")
    client.say("I did it", "6", "7", "stop")
    client.post("/api/import", content=DAYLIO.format(client.entries()[0]["at"][:10]))
    return client


def everything_reachable(clinician, page):
    seen = {}
    waiting = ["/clinic", f"/api{page}/export?format=fhir&with_text=true"]
    while waiting:
        if (path := waiting.pop()) not in seen:
            response = clinician.get(path)
            assert response.status_code == 200, path
            seen[path] = response.text
            found = map(html.unescape, re.findall(r'href="((?:/api)?/clinic[^"]*)"', response.text))
            waiting += [each for each in found if "?days" not in each or "/summary" in each]
    assert any("/summary" in path for path in seen) and any("format=csv" in path for path in seen)
    return "\n".join(seen.values())


@pytest.fixture(scope="module")
def client(app):
    return live_a_little(Member(app).onboard())


@pytest.mark.parametrize("scopes", CHOICES, ids=lambda scopes: "+".join(sorted(scopes)) or "none")
def test_each_thing_shows_exactly_when_its_scopes_are_shared(client, clinician, scopes):
    seen = everything_reachable(clinician, clinician.take_on(client, *scopes))
    assert {sign for sign in SIGNS if sign in seen} == {
        sign for sign, needs in SIGNS.items() if needs <= scopes
    }
    # An entry's own id is a hash of what it says.
    assert not [entry for entry in client.entries() if entry["id"] in seen]


def test_an_operator_can_hide_all_that_is_inferred(make_site):
    app = build_app(make_site(clinician_inference=Visibility.HIDDEN))
    client, clinician = live_a_little(Member(app).onboard()), Clinician(app)
    written = next(entry for entry in client.entries() if "marmalade" in (entry["text"] or ""))
    client.patch(f"/api/entries/{written['id']}", json={"feeling": "lonely"})
    seen = everything_reachable(clinician, clinician.take_on(client, *EVERYTHING))
    assert "marmalade" in seen and "hidden from clinicians" in seen
    assert not re.search('lexicon|"inferred"|Read as|Guessed from|lonely', seen)
    assert "reads from your words" not in client.get("/data/sharing").text


def test_a_scope_goes_at_once_and_a_stale_page_cannot_bring_it_back(client, clinician):
    page = clinician.take_on(client, *EVERYTHING)
    client.patch(own_address(page), json={"words": False})
    client.patch(own_address(page), json={"scores": False})
    seen = everything_reachable(clinician, page)
    assert "marmalade" not in seen and "13 of 21" not in seen and "1 planned" in seen


REVOKING = {
    "on the page": lambda client, _, page: client.delete(own_address(page)),
    "by the switch": lambda client, *_: client.patch("/api/consents", json={"sharing": False}),
    "by storing off": lambda client, *_: client.patch("/api/consents", json={"storage": False}),
    "in the chat": lambda client, *_: client.say("stop", "settings", "sharing", "no"),
    "by leaving": lambda client, *_: client.post("/api/account/deletion", json={"password": PASSWORD}),
}


@pytest.mark.parametrize("how", REVOKING)
def test_revoking_works_at_once(member, clinician, how):
    page = clinician.take_on(member, *EVERYTHING)
    member.say(DISCLOSURE)
    assert member.name in clinician.get("/clinic/inbox").text
    REVOKING[how](member, clinician, page)
    for path in (page, f"{page}/summary", f"{page}/safety", f"/api{page}/export"):
        assert clinician.get(path).status_code == 404
    assert clinician.post(f"/api{page}/notes", json={"note": "a note"}).status_code == 404
    assert all(member.name not in clinician.get(path).text for path in ("/clinic", "/clinic/inbox"))


def test_someone_who_is_no_longer_a_clinician_sees_nothing_and_their_invitations_die(member, clinician):
    page, unused = clinician.take_on(member, "scores"), clinician.invitation()
    clinician.site.accounts.set_role(clinician.account, Role.PERSON, None)
    assert clinician.get(page).status_code == 403 and member.get(f"/share/{unused}").status_code == 404
    assert clinician.name not in str(member.say("who can see this?"))


def test_an_invitation_says_what_is_shared_chooses_nothing_and_works_once(app, member, clinician):
    secret = clinician.invitation()
    assert clinician.name not in Stranger(app).get(f"/share/{secret}").text
    shown = member.get(f"/share/{secret}").text
    assert clinician.name in shown and "the whole message" in shown and " checked" not in shown
    assert clinician.post("/api/sharing", json={"invitation": secret}).status_code == 409
    assert Member(app).post("/api/sharing", json={"invitation": secret}).status_code == 409
    member.patch("/api/consents", json={"sharing": False})
    assert member.post("/api/sharing", json={"invitation": "guess"}).status_code == 404
    assert not member.get("/api/consents").json()["sharing"]
    assert member.post("/api/sharing", json={"invitation": secret}).json()["scopes"] == []
    assert member.get("/api/consents").json()["sharing"]
    assert member.post("/api/sharing", json={"invitation": secret}).status_code == 404


def test_each_view_is_in_the_clients_log_which_outlasts_the_clinician(member, clinician):
    page = clinician.take_on(member.check_in(), *EVERYTHING)
    member.say(DISCLOSURE)
    entry = clinician.get(f"/api{page}/export").json()["entries"][0]
    ends = ("", "/summary", "/safety", f"/days/{entry['at'][:10]}", f"/entries/{entry['id']}")
    for path in ("/clinic", "/clinic/inbox", *(page + end for end in ends)):
        assert clinician.get(path).status_code == 200
    clinician.post("/api/account/deletion", json={"password": PASSWORD})
    logged = [each["action"] for each in member.get("/api/export").json()["sharing"]["log"]][::-1]
    assert logged == [
        "chose",
        "export",
        "caseload",
        "safety",
        "overview",
        "summary",
        "safety",
        "day",
        "entry",
    ]
    assert f"{clinician.name} downloaded a copy (JSON)" in member.get("/data/sharing").text


def test_notes_are_private_and_go_with_the_history(app, member, clinician):
    colleague = Clinician(app)
    page, other_page = clinician.take_on(member, "scores"), colleague.take_on(member, "scores")
    assert clinician.post(f"/api{page}/notes", json={"note": " \n"}).status_code == 422
    clinician.post(f"/api{page}/notes", json={"note": "<b>Ask about the loquat"})
    assert "&lt;b&gt;Ask about the loquat" in clinician.get(page).text
    elsewhere = colleague.get(other_page), member.get("/api/export"), member.get("/data/sharing")
    assert all("loquat" not in each.text for each in (*elsewhere, clinician.get(f"{page}/summary")))
    member.delete(own_address(page))
    assert "loquat" in clinician.get("/api/export").text
    member.delete("/api/history")
    assert b"loquat" not in bytes_on_disk(member.site.database)


def test_the_chat_says_truly_who_is_told(member, clinician):
    assert "no clinician can see anything" in str(member.say("who can see this?"))
    clinician.take_on(member)
    member.say(DISCLOSURE)
    said = " ".join(member.say("will you tell anyone?")["replies"])
    assert f"goes to {clinician.name}" in said and "won't tell anyone" not in said


def test_the_log_does_not_say_that_a_withheld_entry_was_opened(member, clinician):
    page = clinician.take_on(member.check_in(), *EVERYTHING)
    entry = clinician.get(f"/api{page}/export").json()["entries"][-1]
    member.patch(own_address(page), json={"words": False})
    assert clinician.get(f"{page}/entries/{entry['id']}").status_code == 404
    clinician.get(f"{page}/days/2024-06-03")
    log = member.get("/data/sharing").text
    assert "opened an entry" not in log and "opened your history for 3 Jun 2024." in log
