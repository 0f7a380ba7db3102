import zipfile

from playwright.sync_api import expect

from bot.accounts.model import Role
from bot.study.protocol_file import EXAMPLE
from tests.bot.people import UK_LINE
from tests.bot.web.browsing import DESKTOP, PHONE
from tests.bot.web.members import Member
from tests.bot.web.studying import WITH_BASELINE, WORDS, Running, rows


def pick(tab, label, items=slice(None)):
    tab.page.wait_for_load_state()
    for item in tab.page.locator("fieldset").all()[items]:
        item.get_by_role("radio", name=label, exact=True).check()


def consent(tab):
    pick(tab, "Yes")
    tab.page.get_by_label("Which country").select_option(label="United Kingdom")
    for label in ("I have read this", "The program may estimate"):
        tab.page.get_by_label(label).check()
    tab.press("button", "Take part")


def test_a_participant_goes_through_and_the_researcher_reaches_the_export(served, new_tab, tmp_path):
    researcher = new_tab(DESKTOP, Member(served, Role.RESEARCHER), color_scheme="dark")
    researcher.go("/account")
    researcher.press("link", "Studies")
    researcher.page.get_by_label("Protocol").fill("title: Oops\narms: none")
    researcher.press("button", "Save as a draft")
    researcher.sees("Line 2: `arms` should be a list")
    researcher.audit()
    researcher.problems.clear()
    # This server has no ALBERT.
    text = EXAMPLE.read_text(encoding="utf-8").replace("albert", "off").replace("[Your name", "[A name")
    (tmp_path / "protocol.yaml").write_text(text.replace("[Who", "[Nobody"), encoding="utf-8")
    researcher.page.get_by_label("Load a file").set_input_files(tmp_path / "protocol.yaml")
    expect(researcher.page.get_by_label("Protocol")).not_to_have_value("title: Oops\narms: none")
    researcher.press("button", "Save as a draft")
    researcher.press("button", "Open the study")
    researcher.audit()
    researcher.press("button", "Yes, open the study")

    person = new_tab(PHONE)
    person.page.goto(researcher.page.get_by_label("The study's link").input_value())
    person.audit()
    consent(person)
    person.press("button", "Get a return code")
    person.sees("It is shown only once")
    person.audit()
    person.press("link", "Open the chat")
    person.choose("No", "check_in.pleasantness")
    for then in ("energy", "control", "past"):
        person.rate(0, f"check_in.{then}")
    for words, then in zip(WORDS, ("check_in.present", "check_in.future", "suggestion"), strict=True):
        person.say(words, then)
    person.sees("The study has some questions for you")
    person.audit()
    person.press("link", "Answer them")
    for part, answer in enumerate(("Agree", "Neither", "8"), 1):
        person.sees(f"part {part} of 3")
        person.audit()
        pick(person, answer)
        person.press("button", "Continue")
    code = person.page.get_by_label("Your completion code").input_value()
    person.audit()

    researcher.page.reload()
    researcher.sees("of 128 randomised")
    assert code in researcher.page.content()
    researcher.audit()
    researcher.press("button", "Close the study")
    researcher.press("button", "Yes, close the study")
    researcher.press("link", "Results")
    researcher.sees("a test needs two in each arm")
    researcher.audit()
    with researcher.page.expect_download() as download:
        researcher.press("button", "Download the export")
    (row,) = rows(zipfile.ZipFile(download.value.path()).read("participants.csv").decode())
    assert (row["eu_score"], row["sus_score"], row["nps_1"], row["status"]) == (
        "12.0",
        "50.0",
        "8",
        "completed",
    )
    assert person.problems == researcher.problems == []


def test_item_9_a_self_rating_and_erasure_in_a_browser(served, new_tab, albert):
    served.state.site.companion.reader = albert
    study, person = Running(served, timepoints=WITH_BASELINE, self_rating=1), new_tab(PHONE)
    person.go(f"/study/join/{study.key}")
    consent(person)
    person.sees("Before you start")
    pick(person, "Several days", slice(1, None))
    person.sees(UK_LINE)
    person.press("button", "Continue")
    person.sees("One question is blank")
    person.audit()
    person.press("button", "Continue")
    person.at("safety.asq_1")
    expect(person.page.locator("#study-note")).to_be_hidden()
    for then in ("safety.asq_2", "safety.asq_3", "safety.asq_4", "talk"):
        person.choose("No", then)
    person.choose("Check in", "check_in")
    for then in ("energy", "control", "past"):
        person.rate(0, f"check_in.{then}")
    lines = person.page.locator(".bubble:not(.mine)")
    before = lines.count()
    person.write("#message", WORDS[1])
    person.press("button", "Send")
    person.sees("How did you feel as you wrote that?")
    person.audit()
    assert lines.count() == before
    person.page.get_by_label("Mood").first.fill("2")
    person.page.get_by_role("dialog").get_by_role("button", name="Send").click()
    person.at("check_in.present")
    assert study.cases()[0].turns[-1].rating == [0.2, 0.5, 0.5]
    person.press("link", "Data")
    person.press("button", "Leave and erase everything")
    person.press("button", "Erase")
    person.sees("It has all been erased")
    assert study.cases()[0].turns == [] and person.problems == []
