import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from bot.demo.clinic import CLIENTS, CLINICIAN, fill
from tests.bot.people import DISCLOSURE, UK_LINE
from tests.bot.web.browsing import DESKTOP, PHONE
from tests.bot.web.clinic.helpers import Clinician
from tests.bot.web.members import PASSWORD, Member


def sign_in(tab, name, password=PASSWORD):
    tab.write("[name=name]", name)
    tab.write("[name=password]", password)
    tab.press("button", "Sign in")


def test_a_disclosure_reaches_the_inbox_is_acknowledged_and_is_gone_once_revoked(served, new_tab):
    Member(served, name="Sam").onboard()
    client, clinician = new_tab(PHONE), new_tab(DESKTOP, Clinician(served, "Own"), keyboard_only=True)
    unrelated = new_tab(DESKTOP, Clinician(served, "Other"))
    clinician.go("/clinic")
    clinician.press("button", "Make an invitation")
    client.page.goto(clinician.page.locator(".secret").input_value())
    sign_in(client, "Sam")
    client.sees("each of your messages in it")
    client.audit()
    client.press("switch", "My words")
    client.press("button", "Start sharing")
    client.sees("You chose to share with Own: words, safety conversations.")
    client.press("link", "Chat")
    client.at("talk.")
    client.say(DISCLOSURE, "safety.asq_1")
    client.choose("Yes", "safety.asq_2")

    clinician.go("/clinic")
    clinician.sees("1 unread safety conversation")
    page = clinician.page.get_by_role("link", name="Sam").get_attribute("href")
    clinician.press("link", "Safety inbox: 1 unread")
    expect(clinician.page.get_by_role("article")).to_contain_text(
        re.compile(f"{DISCLOSURE}.*{UK_LINE}", re.S)
    )
    clinician.audit()
    clinician.write("[name=note]", "Rang at nine")
    clinician.press("button", "Acknowledge")
    clinician.sees("Nothing unread")
    clinician.sees("Rang at nine")
    assert client.problems == clinician.problems == []
    sees_nothing(unrelated, page)

    client.go("/data/sharing")
    client.sees("Own marked a safety conversation as read.")
    client.press("switch", "My words")
    client.sees("You chose to share with Own: safety conversations.")
    client.audit()
    client.press("button", "Stop sharing")
    client.page.get_by_role("dialog").get_by_role("button", name="Stop sharing").click()
    client.sees("You share with nobody")
    sees_nothing(clinician, page)


def sees_nothing(tab, page):
    for path, status in (("/clinic", 200), ("/clinic/inbox", 200), (page, 404), (f"{page}/safety", 404)):
        assert tab.page.goto(tab.url + path).status == status
        assert not re.search(r"\bSam\b|kill myself", tab.page.content())


@pytest.mark.parametrize(("size", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")], ids=["desktop", "phone"])
def test_the_demo_clinic_is_accessible_and_a_summary_fits_one_page(served, new_tab, size, scheme):
    site, tab = served.state.site, new_tab(size, color_scheme=scheme)
    password, page = fill(site.database, site.companion, datetime.now().astimezone()), tab.page
    tab.go("/sign-in")
    sign_in(tab, CLINICIAN, password)
    expect(page.locator(".caseload > li")).to_have_count(30)
    for reason in ("unread safety", "Reliable deterioration", "No response by week 8", "Gone quiet", "New:"):
        tab.sees(reason)
    tab.audit()
    tab.press("link", CLIENTS[0])
    tab.press("button", "Assign exercise")
    tab.sees("Check in")
    tab.write("#notes [name=note]", "A new note")
    tab.press("button", "Add note")
    expect(page.locator("#notes li")).to_have_count(2)
    tab.audit()
    page.locator("#valence .rated circle").last.click()
    tab.sees("Mood, of 10")
    tab.audit()
    tab.press("link", CLIENTS[0], exact=False)
    tab.press("link", "One-page summary")
    tab.sees("Picked by the client")
    tab.audit()
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
    assert tab.problems == []
