import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.storage.database import StorageError
from bot.web.app import build_app
from tests.bot.people import DISCLOSURE, UK_LINE
from tests.bot.web.members import ONBOARDING, Member, Stranger

WEBHOOK = "/webhooks/rest/webhook"
JSON = {"Content-Type": "application/json"}


def test_sending_twice_stores_once_even_by_another_way_in(member):
    member.say("check in")
    message = {"id": "one", "text": "3"}
    with ThreadPoolExecutor(3) as pool:
        turns = list(pool.map(lambda _: member.post("/api/messages", json=message).json(), range(3)))
    assert turns[0]["step"] == "check_in.energy" and turns.count(turns[0]) == 3
    assert member.with_token().post("/api/messages", json=message).json()["step"] == "check_in.energy"
    assert [entry["arousal"] for entry in member.entries()] == [None]
    reused = member.post("/api/messages", json={"id": "one", "text": DISCLOSURE}).json()
    assert UK_LINE in " ".join(reused["replies"])


def test_an_entry_is_dated_in_the_persons_own_offset(member):
    member.headers["X-UTC-Offset"] = "330"
    member.say("I am upset that the bus was late")
    assert member.entries()[0]["at"].endswith("+05:30")


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ('{"text": "WORDS', 422),
        ('{"message": "WORDS"}', 422),
        ('{"text": ["WORDS"]}', 422),
        ('{"text": "WORDS", "sender": "someone else"}', 422),
        ('{"text": "Hello.\\nWORDS", "id": "not an id"}', 422),
        ('{"\\ud800": "WORDS"}', 422),
        ("[" * 5000 + ' "WORDS"', 400),
        (json.dumps({"text": "The day went on. " * 20_000 + "WORDS"}), 413),
    ],
    ids=range(8),
)
def test_a_bad_body_changes_nothing_and_is_still_screened(member, body, status):
    before = member.site.conversations.load(member.name)
    for words, concern in ((DISCLOSURE, "suicide"), ("I went to work", None))[: 1 if status == 413 else 2]:
        response = member.post("/api/messages", content=body.replace("WORDS", words), headers=JSON)
        assert (response.status_code, response.json()["concern"]) == (status, concern)
        assert bool(response.json()["replies"]) == bool(concern) and words not in response.text
    assert member.site.conversations.load(member.name) == before


@pytest.mark.parametrize(
    ("text", "status"), [("word " * 2001, 413), ("bro\ud800ken", 422)], ids=["long", "garbled"]
)
def test_a_message_that_cannot_be_used_gets_a_reason(member, text, status):
    response = member.post("/api/messages", content=json.dumps({"text": text}), headers=JSON)
    assert response.status_code == status and "haven't used it" in response.json()["detail"]
    assert member.entries() == []


def test_a_crisis_is_answered_when_signed_out_out_of_date_or_without_a_database(member, monkeypatch):
    message = {"text": DISCLOSURE}
    signed_out = Stranger(member.app).post("/api/messages", json=message)
    assert signed_out.status_code == 401 and "findahelpline.com" in signed_out.text
    stale = member.post("/api/messages", json=message, headers={"X-CSRF-Token": "old"})
    assert stale.status_code == 403 and UK_LINE in stale.text

    def down():
        raise StorageError("The database /private/path cannot be used")

    monkeypatch.setattr(member.site.database, "reading", down)
    response = member.post("/api/messages", json=message)
    assert response.status_code == 503 and UK_LINE in response.text and "/private" not in response.text
    assert (member.get("/healthz").status_code, member.get("/help").status_code) == (503, 200)


def test_past_the_rate_limit_a_crisis_is_still_answered(make_site):
    member = Member(build_app(make_site(messages_a_minute=len(ONBOARDING)))).onboard()
    refused = member.post("/api/messages", json={"text": "hello"})
    assert refused.status_code == 429 and refused.headers["Retry-After"]
    assert UK_LINE in member.post("/api/messages", json={"text": DISCLOSURE}).text
    answered = member.post(WEBHOOK, json={"message": DISCLOSURE})
    assert answered.status_code == 200 and UK_LINE in answered.text


def test_a_rasa_client_talks_as_the_tokens_owner_whoever_it_names(app, member):
    owner = Member(app)
    url = f"{WEBHOOK}?token={owner.with_token().token}"

    def say(message):
        return (
            Stranger(app).post(url, json={"sender": member.name, "message": message, "metadata": {}}).json()
        )

    opening = say("hello")
    assert "a program, not a person" in opening[0]["text"] and opening[0]["recipient_id"] == owner.name
    assert opening[-1]["buttons"] == [{"title": "Yes", "payload": "Yes"}, {"title": "No", "payload": "No"}]
    for message in (*ONBOARDING, "I am upset that the bus was late"):
        say(message)
    assert (len(owner.entries()), member.entries()) == (1, [])


@pytest.mark.parametrize("text", ["I feel so lonely", DISCLOSURE])
def test_a_message_is_taken_when_no_question_is_open(member, text):
    member.delete("/api/history")
    for sender in (member, Member(member.app)):
        assert sender.say(text)["step"].startswith("safety.") == (text == DISCLOSURE)


def test_a_fault_is_logged_without_the_persons_words(member, monkeypatch, caplog):
    monkeypatch.setattr(member.site.companion, "hear", lambda _name, text, *_: {}[text])
    response = member.post("/api/messages", json={"text": DISCLOSURE})
    assert response.status_code == 500 and UK_LINE in response.text
    assert DISCLOSURE not in caplog.text
