import json

import pytest
from playwright.sync_api import expect

from bot.accounts.model import Role
from tests.bot.people import DISCLOSURE, UK_LINE, bytes_on_disk
from tests.bot.web.browsing import DESKTOP, PHONE
from tests.bot.web.members import PASSWORD, Member

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.mark.parametrize(
    ("size", "scheme", "keyboard_only"),
    [(PHONE, "light", False), (DESKTOP, "dark", True)],
    ids=["phone", "desktop by keyboard"],
)
def test_from_first_run_to_deletion(served, new_tab, size, scheme, keyboard_only):
    site, tab = served.state.site, new_tab(size, keyboard_only=keyboard_only, color_scheme=scheme)
    create_account(tab, site.links.first())
    check_in(tab)
    thought_record(tab)
    look_back(tab)
    export_and_delete(tab)
    assert b"sourdough" not in bytes_on_disk(site.database)
    assert "sourdough" not in tab.page.evaluate("JSON.stringify([sessionStorage, localStorage])")
    assert tab.problems == []


def create_account(tab, secret):
    tab.go(f"/join/{secret}")
    tab.audit()
    tab.write("[name=name]", "Sam")
    tab.write("[name=password]", PASSWORD)
    tab.choose("Create my account", "onboarding.adult")
    tab.choose("Yes", "onboarding.country")
    tab.choose("United Kingdom", "onboarding.storage")
    for label, then in (("Yes", "onboarding.sharing"), ("No", "onboarding.research"), ("No", "safety.")):
        tab.choose(label, then)
    tab.choose("No", "questionnaires.")
    tab.say("not now", "check_in.pleasantness")


def check_in(tab):
    tab.audit()
    tab.rate(-2, "check_in.energy")
    tab.rate(1, "check_in.control")
    tab.rate(0, "check_in.past")
    tab.say(f"I feel sad that my sourdough failed {MARKUP}", "check_in.present")
    log = tab.page.get_by_role("log")
    expect(log).to_have_attribute("aria-live", "polite")
    expect(log).to_contain_text(MARKUP)
    expect(log.locator("p").last).to_contain_text("Moodwell: ")
    tab.say("I am tired", "check_in.future")
    tab.say("I am worried about work tomorrow", "suggestion.")
    tab.press("link", "Help")
    expect(tab.page.get_by_role("dialog").get_by_role("link", name=UK_LINE)).to_have_attribute(
        "href", "tel:116123"
    )
    tab.audit()
    tab.page.keyboard.press("Escape")


def thought_record(tab):
    tab.say("thought record", "thought_record.situation")
    tab.say("My sourdough came out flat", "thought_record.feeling")
    tab.page.reload()
    tab.at("thought_record.feeling")
    tab.sees("My sourdough came out flat")
    tab.say("sad", "thought_record.thought")
    tab.say("I never get baking right", "thought_record.strength")
    tab.rate(8, "thought_record.form")
    tab.choose("Keep it short", "thought_record.balanced")
    tab.say("One flat loaf is one flat loaf", "thought_record.strength_after")
    tab.rate(-8, "talk.")
    tab.sees("Here's your record.")


def look_back(tab):
    page = tab.page
    tab.press("link", "History")
    expect(page.locator("figure")).to_have_count(4)
    expect(page.locator("figure:has(svg):has(table)")).to_have_count(4)
    page.evaluate("document.querySelectorAll('main details').forEach(it => it.open = true)")
    expect(page.locator("#valence tbody td").first).to_have_text("3")
    tab.audit()
    tab.press("link", "Thought record", exact=False)
    tab.sees("One flat loaf is one flat loaf")
    tab.press("link", "History")
    tab.press("link", "my sourdough failed", exact=False)
    tab.sees("Why it was read that way")
    expect(page.locator("blockquote")).to_contain_text(MARKUP)
    tab.audit()
    tab.reach(page.locator("select"))
    page.keyboard.type("calm")
    tab.press("button", "Save correction")
    tab.sees("You said: calm")


def export_and_delete(tab):
    tab.press("link", "Data")
    tab.press("switch", "Use for research")
    tab.sees("Saved.")
    tab.audit()
    with tab.page.expect_download() as download:
        tab.press("link", "Everything (JSON)", exact=False)
    export = json.loads(download.value.path().read_text(encoding="utf-8"))
    assert export["profile"]["research"] and len(export["entries"]) == 4
    assert export["entries"][0]["at"].endswith("+05:30") and export["entries"][0]["valence"] == 0.3
    tab.press("button", "Delete my account")
    tab.write("#leave [name=password]", PASSWORD)
    tab.audit()
    tab.press("button", "Delete")
    expect(tab.page.get_by_role("heading", name="Sign in")).to_be_visible()
    tab.audit()


def test_a_draft_survives_a_dropped_connection_and_a_lost_reply_is_not_stored_twice(served, new_tab):
    member = Member(served).onboard()
    member.say("thought record")
    tab = new_tab(PHONE, member)
    page, box = tab.page, tab.page.locator("#message")
    tab.go("/")
    tab.at("thought_record.situation")

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    page.route("**/api/messages", lose_the_reply)
    box.fill("A meeting at work")
    box.press("Enter")
    tab.sees("What you wrote is still here")
    page.unroute("**/api/messages")
    page.reload()
    tab.at("thought_record.feeling")
    expect(box).to_have_value("A meeting at work")
    box.press("Enter")
    expect(box).to_have_value("")
    assert member.get("/api/records").json()[-1]["answers"] == {"situation": "A meeting at work"}

    page.context.set_offline(True)
    box.fill("embarrassed")
    box.press("Enter")
    tab.sees("What you wrote is still here")
    tab.press("link", "Help")
    tab.sees(UK_LINE)
    page.keyboard.press("Escape")
    page.context.set_offline(False)
    tab.at("thought_record.thought")

    member.say("They all think I am slow")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    tab.at("thought_record.strength")
    tab.say("help", "thought_record.strength")
    expect(page.get_by_role("log").get_by_role("link", name=UK_LINE).first).to_be_visible()

    member.post("/api/sign-out")
    box.fill(DISCLOSURE)
    box.press("Enter")
    tab.sees("findahelpline.com")


def test_the_breathing_guide_an_import_and_the_admins_pages(served, new_tab):
    admin = Member(served, Role.ADMIN).onboard()
    admin.say("gad7", *"1" * 7, "stop", "safety plan", "Not sleeping", "stop")
    Member(served)
    tab = new_tab(PHONE, admin, color_scheme="dark")
    page = tab.page
    tab.go("/data")
    diary = (
        b"full_date,date,weekday,time,mood,activities,note_title,note\n2024-05-18,,,02:00 PM,irritable,,,\n"
    )
    page.locator("[type=file]").set_input_files(
        {"name": "daylio.csv", "mimeType": "text/csv", "buffer": diary}
    )
    tab.press("button", "Import")
    page.get_by_label("Which level is “irritable”?").select_option(label="2, bad")
    tab.press("button", "Import")
    tab.sees("Added 1 mood entry.")
    tab.go("/history")
    tab.sees("7 of 21, mild")
    tab.sees("Not sleeping")
    tab.audit()
    for link, heading in (("18 May, mood rated", "Saturday 18 May 2024"), ("Your rating", "Put it right")):
        tab.press("link", link, exact=False)
        tab.sees(heading)
        tab.audit()
    tab.press("link", "Account")
    tab.write("[name=label]", "My script")
    tab.press("button", "Make a token")
    tab.sees("Revoke")
    tab.audit()
    tab.press("link", "People")
    tab.press("button", "Make an invitation")
    tab.sees("Invitation for a new person")
    assert served.state.site.links.find(page.locator(".secret").input_value().split("/")[-1])
    page.locator("details.person summary").click()
    tab.audit()
    tab.press("link", "Help")
    tab.choose("Breathing", "breathing.round")
    tab.press("button", "Start the guide")
    expect(page.locator(".cue")).to_have_text("Breathe in")
    tab.audit()
    expect(page.locator(".cue")).to_have_text("Breathe out")
