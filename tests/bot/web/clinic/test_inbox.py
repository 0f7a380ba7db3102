import re
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import timedelta
from email import message_from_bytes

import pytest
from aiosmtpd.controller import Controller

from bot.clinic.alerts import alert_text, alerting, send_owed
from bot.settings import SettingError, load_settings
from bot.storage.accounts import utc_now
from bot.storage.leases import Lease
from bot.web.app import build_app
from tests.bot.people import DISCLOSURE, UK_LINE
from tests.bot.web.clinic.helpers import Clinician, own_address
from tests.bot.web.members import ONBOARDING, Member

ALERTS = {"MOODWELL_ALERT_FROM": "moodwell@clinic.test", "MOODWELL_ALERT_TO": "desk@clinic.test"}
TO_THE_MENU = (DISCLOSURE, "yes", "no", "yes", "no", "no", "no")


def open_form(clinician):
    """The first unread conversation's form, as it is on the screen now."""
    inbox = clinician.get("/clinic/inbox").text
    url, seen = re.search(r'data-url="([^"]+/safety/\w+)".*?name="seen" value="(\d+)"', inbox, re.S).groups()
    return lambda note="Rang them": clinician.post(url, json={"seen": seen, "note": note})


def unread(clinician):
    return clinician.get("/clinic/inbox").text.count("disclosure unread")


def test_it_shows_what_was_said_answered_and_shown_with_no_risk_label(member, clinician):
    clinician.take_on(member)
    member.say(DISCLOSURE, "yes", "no")
    inbox = clinician.get("/clinic/inbox").text
    assert DISCLOSURE in inbox and UK_LINE in inbox.split("<dialog")[0]
    assert "wished you were dead?</th><td>Yes" in inbox and "if you were dead?</th><td>No" in inbox
    assert not re.search(r"(low|medium|high)[ -]risk", inbox, re.I)


def test_acknowledging_takes_a_note_and_covers_only_what_was_on_the_screen(app, member, clinician):
    colleague = Clinician(app)
    page, _ = clinician.take_on(member), colleague.take_on(member)
    member.say(DISCLOSURE)
    acknowledge = open_form(clinician)
    assert acknowledge(" ").status_code == 422 and clinician.delete(f"/api{page}").status_code == 409
    member.say("yes")
    assert acknowledge().status_code == 204 and unread(clinician) == 1
    open_form(clinician)("Rang again")
    assert (unread(clinician), unread(colleague)) == (0, 1)
    assert "Rang again" in clinician.get(f"{page}/safety").text
    log = member.get("/data/sharing").text
    assert "marked a safety conversation as read" in log and "Rang" not in log
    assert "Rang" not in colleague.get("/clinic/inbox").text
    assert clinician.delete(f"/api{page}").status_code == 204 and clinician.get(page).status_code == 404


def test_only_what_began_while_sharing_with_this_clinician_is_shown(member, clinician):
    member.say(f"{DISCLOSURE} before", "stop")
    page = clinician.take_on(member)
    member.patch("/api/consents", json={"sharing": False})
    member.say(f"{DISCLOSURE} while off", "stop")
    member.patch("/api/consents", json={"sharing": True})
    member.say(f"{DISCLOSURE} in part")
    member.patch("/api/consents", json={"sharing": False})
    member.say("yes", "stop")
    member.patch("/api/consents", json={"sharing": True})
    assert unread(clinician) == 0
    member.delete(own_address(page))
    member.say(f"{DISCLOSURE} in between", "stop")
    assert clinician.take_on(member) == page
    member.post("/api/visits")
    assert unread(clinician) == 0 and clinician.get(f"/api{page}/export").json()["safety_events"] == []
    member.say("worse")
    assert unread(clinician) == 1


def test_it_does_not_carry_the_exercise_or_the_score_that_it_interrupted(member, clinician):
    page = clinician.take_on(member)
    member.say("phq9", *"222222221")
    assert "17" in str(member.say(*["no"] * 4)["replies"])
    turn = member.say("thought record", "The quince spilt", DISCLOSURE)
    while turn["step"].startswith("safety."):
        turn = member.say("no")
    assert "quince" in str(turn["replies"])
    events = clinician.get(f"/api{page}/export").json()["safety_events"]
    shown = " ".join(reply for event in events for said in event["exchanges"] for reply in said["replies"])
    assert len(events) == 2 and UK_LINE in shown and not re.search("quince|17 out|moderately", shown)


class Postbox:
    def __init__(self):
        self.letters, self.refusals, self.arrived = [], 0, threading.Event()

    async def handle_DATA(self, _server, _session, envelope):
        if self.refusals:
            self.refusals -= 1
            return "451 Try later"
        self.letters.append(envelope)
        self.arrived.set()
        return "250 OK"


@contextmanager
def mail_server():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    server = Controller(Postbox(), "127.0.0.1", port, server_hostname="localhost", ready_timeout=30)
    server.start()
    try:
        yield server.handler, load_settings(ALERTS | {"MOODWELL_SMTP": f"smtp://127.0.0.1:{port}"}).mail
    finally:
        server.stop()


def test_an_alert_says_nothing_of_anyone_and_is_tried_until_it_is_sent(make_site, caplog):
    with mail_server() as (postbox, mail):
        app = build_app(make_site(mail=mail))
        site, client, clinician = app.state.site, Member(app).onboard(), Clinician(app)
        page, sending = clinician.take_on(client), (site.database, mail, site.address.url)
        client.say(DISCLOSURE, "yes")
        postbox.refusals = 2
        with alerting(*sending, every=0.01):
            assert postbox.arrived.wait(60)
        assert send_owed(*sending) and "tried again" in caplog.text
        (letter,) = postbox.letters
        text = message_from_bytes(letter.content).get_payload(decode=True).decode().replace("\r", "")
        assert (letter.rcpt_tos, text) == (["desk@clinic.test"], alert_text(site.address.url))
        assert b"member" not in letter.content and b"kill" not in letter.content

        assert clinician.put("/api/clinic/alerts", json={"address": "a@b.test\nBcc: c@d"}).status_code == 422
        clinician.put("/api/clinic/alerts", json={"address": "own@clinic.test"})
        open_form(clinician)()
        client.say("yes")
        assert send_owed(*sending) and postbox.letters[-1].rcpt_tos == ["own@clinic.test"]

        open_form(clinician)()
        client.say("yes")
        client.delete(own_address(page))
        assert send_owed(*sending) and len(postbox.letters) == 2


def test_several_workers_send_an_alert_once_and_one_that_dies_loses_none(make_site, monkeypatch):
    with mail_server() as (postbox, mail):
        app = build_app(make_site(mail=mail))
        site, client = app.state.site, Member(app).onboard()
        Clinician(app).take_on(client)
        client.say(DISCLOSURE, "yes")
        sending = site.database, mail, site.address.url
        assert Lease(site.database, "alerts", timedelta(0)).take()
        assert send_owed(*sending) and postbox.letters == []
        later = utc_now() + timedelta(minutes=6)
        monkeypatch.setattr("bot.storage.leases.utc_now", lambda: later)
        with ThreadPoolExecutor(4) as pool:
            assert all(pool.map(lambda _: send_owed(*sending), range(8)))
        assert len(postbox.letters) == 1


@pytest.mark.parametrize(
    "wrong",
    [
        {"MOODWELL_SMTP": "https://me:hunter2@mail.test"},
        {"MOODWELL_SMTP": "smtp://me:hunter2/x@mail.test"},
        {"MOODWELL_SMTP": ""},
        {"MOODWELL_ALERT_TO": "desk"},
    ],
)
def test_a_wrong_mail_setting_is_named_without_its_password(wrong):
    right = ALERTS | {"MOODWELL_SMTP": "smtps://me:hunter2@mail.test"}
    assert "hunter2" not in repr(load_settings(right))
    with pytest.raises(SettingError, match=next(iter(wrong))) as refusal:
        load_settings(right | wrong)
    assert "hunter2" not in str(refusal.value)


def test_the_summary_says_what_safety_conversations_were_about_and_quotes_none(member, clinician):
    page = clinician.take_on(member)
    member.say(DISCLOSURE)
    summary = clinician.get(f"{page}/summary").text
    assert "since sharing began, about suicide." in summary and DISCLOSURE not in summary


@pytest.mark.parametrize("leaving", [(), ("stop",)])
def test_a_follow_up_to_an_unclear_routine_answer_says_so_until_there_is_a_yes(app, clinician, leaving):
    client = Member(app)
    client.post("/api/visits")
    steps = (client.say(answer)["step"] for answer in ONBOARDING)
    assert "safety.routine" in steps
    assert client.say("not sure")["step"] == "safety.once_more"
    for message in leaving:
        client.say(message)
    assert client.get("/api/export").json()["safety_events"] == []
    page = clinician.take_on(client)
    # A follow-up that was never answered is followed up in its turn.
    client.post("/api/visits")
    client.post("/api/visits")
    assert client.say("about the same")["step"] == "safety.today"
    inbox = clinician.get("/clinic/inbox").text
    assert "about an unclear answer." in inbox and "had no clear answer" in inbox
    assert "conversation about suicide" not in inbox
    assert "about an unclear answer." in clinician.get(f"{page}/summary").text
    client.say("yes", "stop")
    client.post("/api/visits")
    client.say("about the same")
    inbox = clinician.get("/clinic/inbox").text
    assert inbox.count("conversation about suicide") == 2 and "follow-up to an earlier conversation" in inbox


@pytest.mark.parametrize(
    ("before", "words", "expected"),
    [
        (TO_THE_MENU, "Carry on", 0),
        ((*TO_THE_MENU, "keep talking"), "carry on.", 0),
        (TO_THE_MENU, "I can't carry on", 1),
        (TO_THE_MENU[:2], "carry on", 1),
    ],
)
def test_only_leaving_does_not_make_a_conversation_unread_again(member, clinician, before, words, expected):
    clinician.take_on(member)
    member.say(*before)
    open_form(clinician)()
    member.say(words)
    assert unread(clinician) == expected


def test_the_stop_dialog_says_that_unread_conversations_will_not_be_seen(member, clinician):
    def dialog():
        return member.get("/data/sharing").text.split('<dialog id="stop-')[1].split("</dialog>")[0]

    clinician.take_on(member)
    assert "will not be seen" in dialog() and "not yet marked" not in dialog()
    member.say(DISCLOSURE, "stop")
    member.patch("/api/consents", json={"sharing": False})
    assert "not yet marked 1 safety conversation of yours" in dialog()
    member.patch("/api/consents", json={"sharing": True})
    open_form(clinician)()
    assert "not yet marked" not in dialog()


def test_an_imported_note_is_an_ordinary_entry_and_is_not_screened(member, clinician):
    page = clinician.take_on(member, "words")
    diary = (
        "full_date,date,weekday,time,mood,activities,note_title,note\n"
        f"2024-06-03,June 3,Monday,20:00,awful,,,{DISCLOSURE}\n"
    )
    assert member.post("/api/import", content=diary).status_code == 200
    assert DISCLOSURE in clinician.get(f"{page}/days/2024-06-03").text and unread(clinician) == 0
