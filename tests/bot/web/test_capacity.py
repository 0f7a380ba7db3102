import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.turn.admission import Admission, weight_of
from tests.bot.people import DISCLOSURE, UK_LINE
from tests.bot.web.browsing import PHONE
from tests.bot.web.members import Member


@pytest.fixture
def fill(member, monkeypatch):
    return lambda reserve: monkeypatch.setattr(member.site, "admission", Admission(0, reserve))


def test_past_capacity_a_message_is_refused_without_the_database_and_pages_still_open(
    member, fill, monkeypatch
):
    before = member.site.conversations.load(member.name)
    fill(reserve=1)
    with monkeypatch.context() as patch:
        patch.setattr(member.site.database, "reading", None)
        refused = member.post("/api/messages", json={"text": "I had a dull day"})
    assert refused.status_code == 503 and UK_LINE in refused.json()["detail"]
    assert int(refused.headers["Retry-After"]) == refused.json()["retry_after"] > 0
    assert member.post("/api/visits").status_code == 503
    assert member.site.conversations.load(member.name) == before
    assert [member.get(path).status_code for path in ("/healthz", "/", "/help")] == [200] * 3


def test_past_capacity_a_safety_conversation_begins_and_goes_on_in_the_reserve(member, fill):
    fill(reserve=1)
    first = member.say(DISCLOSURE)
    assert first["concern"] == "suicide" and first["saved"]
    assert member.say("yes")["turn"] == first["turn"] + 1


def test_past_the_reserve_a_crisis_and_a_bare_yes_still_get_the_help_line(member, fill):
    fill(reserve=0)
    refused = member.post("/api/messages", json={"text": DISCLOSURE}).json()
    assert refused["concern"] == "suicide" and UK_LINE in " ".join(refused["replies"])
    answered = member.post("/webhooks/rest/webhook", json={"message": DISCLOSURE})
    assert answered.status_code == 200 and UK_LINE in answered.text
    fill(reserve=1)
    member.say(DISCLOSURE)
    fill(reserve=0)
    assert UK_LINE in member.post("/api/messages", json={"text": "yes"}).json()["replies"][0]


def test_a_turn_holds_its_place_until_it_ends_even_in_a_fault(member, monkeypatch):
    entered, may_fail = threading.Event(), threading.Event()

    def stuck(*_):
        entered.set()
        may_fail.wait(60)
        raise RuntimeError

    monkeypatch.setattr(member.site, "admission", Admission(1, 0))
    with monkeypatch.context() as patch, ThreadPoolExecutor(1) as pool:
        patch.setattr(member.site.companion, "hear", stuck)
        first = pool.submit(member.post, "/api/messages", json={"text": "menu"})
        assert entered.wait(60) and member.post("/api/visits").status_code == 503
        may_fail.set()
    assert first.result().status_code == 500 and member.say("menu")["saved"]


@pytest.mark.parametrize("size", [20, 10_000, 256_000])
def test_one_sender_cannot_fill_a_worker(size):
    admission = Admission()
    for _ in range(100):
        admission.enter("one", weight_of(size))
    assert admission.enter("another", 1) and not admission.is_full


def test_the_page_tries_again_by_itself(served, new_tab):
    member = Member(served).onboard()
    page = new_tab(PHONE, member).page
    page.goto(member.site.address.url)
    page.wait_for_selector("#scroll[data-step]")
    member.site.admission = Admission(0, 0)
    page.fill("#message", "I am upset that the bus was late")
    page.press("#message", "Enter")
    page.get_by_text("I'm still trying").wait_for()
    assert page.input_value("#message") == "I am upset that the bus was late"
    member.site.admission = Admission()
    page.wait_for_function("() => !document.getElementById('message').value")
    assert page.inner_text("#trouble") == "" and len(member.entries()) == 1
