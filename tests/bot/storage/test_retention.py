from contextlib import closing
from dataclasses import replace
from datetime import datetime, timedelta, timezone

import pytest

from bot.retention import NOTICE, Retention
from bot.settings import SettingError, load_settings
from bot.storage.accounts import Accounts
from bot.storage.database import Database
from bot.storage.expiry import read_mark
from bot.storage.history import History
from bot.storage.inbox import Inbox
from bot.storage.studies import Studies
from bot.wiring import wire
from tests.bot.people import DISCLOSURE, Person, bytes_on_disk
from tests.bot.storage.helpers import app_on, as_it_was, contents, run
from tests.bot.storage.synthetic import CLIENT, CLINICIAN, OTHER_CLIENT
from tests.bot.web.members import Member

DAYS = 90


def days(count):
    return timedelta(count)


@pytest.fixture
def sam(empty, companion, settings):
    person = Person(app_on(empty, companion, settings).state.site.companion, empty, "sam").onboard()
    person.retention = Retention(empty, companion.script, DAYS)
    return person.check_in("My marzipan melted", "I am at home", "More work").say("stop")


def test_old_words_go_from_everywhere_but_the_safety_plan_stays(sam, empty):
    sam.say("safety plan", "Pacing at night", "stop", "thought record", "A quince fell", "stop")
    sam.visit(days=60).say("stop").check_in("The bus was late", "I am at home", "More work")
    due = sam.retention.due(later := sam.now + days(31))
    assert sam.retention.prune(later) == +due and due["mood_entries"] and due["records"]
    stored = bytes_on_disk(empty)
    assert b"marzipan" not in stored and b"quince" not in stored and b"bus was late" in stored
    sam.say(DISCLOSURE).retention.prune(sam.now + days(DAYS + 1))
    assert b"bus was late" not in bytes_on_disk(empty) and b"kill my" not in bytes_on_disk(empty)
    assert [each.answers["signs"] for each in sam.stored.records()] == ["Pacing at night"]
    assert sam.visit(days=DAYS + 1).step == "safety.since"


def test_an_unread_disclosure_and_a_running_study_are_waited_for(empty, companion):
    retention, inbox = Retention(as_it_was(empty), companion.script, DAYS), Inbox(empty)
    (study,), (clinician, _) = Studies(empty).all(), Accounts(empty).with_password(CLINICIAN)
    later = History(empty, CLIENT).joined + days(1000)
    retention.prune(later)
    assert History(empty, CLIENT).mood() == [] and Studies(empty).words(study, False)
    (unread,) = inbox.of_clinician(clinician, later)
    inbox.acknowledge(unread.share, unread.event.id, len(unread.event.exchanges), "Read", later)
    retention.prune(later + days(DAYS - 1))
    assert History(empty, OTHER_CLIENT).safety_events()
    Studies(empty).close(study)
    retention.prune(later + days(DAYS + 1))
    left = contents(empty)
    assert left["safety_events"] == left["mood_entries"] == left["records"] == []
    assert left["study_forms"] and left["clinician_notes"] and left["assignments"]


@pytest.mark.parametrize("kind", ["postgres"])
def test_a_new_or_shorter_period_gives_notice_first(sam, empty, companion):
    start = sam.now + days(200)
    Retention(empty, companion.script, 365).prune(start)
    for day in (0, 1, NOTICE.days - 1):
        sam.retention.prune_if_safe(start + days(day))
        assert sam.stored.mood()
    sam.retention.prune_if_safe(start + NOTICE)
    assert sam.stored.mood() == []


@pytest.mark.parametrize(("kind", "years"), [("sqlite", 10), ("postgres", -10)])
def test_a_clock_that_jumps_deletes_nothing_however_long_it_stays_wrong(sam, years, caplog):
    sam.retention.prune(sam.now)
    for day in range(0, 100, 10):
        sam.retention.prune_if_safe(sam.now + days(365 * years + day))
    assert sam.stored.mood() and "moodwell prune" in caplog.text
    for day in (30, 60, 89, 91):
        assert sam.stored.mood()
        sam.retention.prune_if_safe(sam.now + days(day))
    assert sam.stored.mood() == []


@pytest.mark.parametrize("kind", ["postgres"])
def test_the_command_deletes_only_when_told_to(sam, empty):
    assert "not set" in run(empty, "prune")
    assert "Nothing was deleted" in run(empty, "prune", keep_days=DAYS) and sam.stored.mood()
    assert "Deleted" in run(empty, "prune", "--yes", keep_days=DAYS) and sam.stored.mood() == []


@pytest.mark.parametrize("value", ["0", "7", "-30", "a year"])
def test_a_period_that_is_surely_a_slip_is_refused(value):
    assert load_settings({}).keep_days is None
    with pytest.raises(SettingError, match="MOODWELL_KEEP_DAYS"):
        load_settings({"MOODWELL_KEEP_DAYS": value})


def test_people_are_told_the_period(settings, companion, person, tmp_path):
    settings = replace(settings, home=tmp_path, keep_days=DAYS, database_url=None)
    told = f"{DAYS} days"
    with wire(settings) as wired, closing(Database.of(settings)) as database:
        new = Person(wired, database, "new").say("yes", "UK")
        assert new.step == "onboarding.storage" and told in new.text
        earlier = Person(
            app_on(database, companion, settings).state.site.companion, database, "old"
        ).onboard()
        earlier.companion = wired
        assert told in earlier.visit(days=1).text and told not in earlier.visit(days=1).text
        assert told in earlier.say("stop", "is this private?").text and told in earlier.say("settings").text
        assert told in Member(app_on(database, wired, settings)).get("/data").text
        assert read_mark(database).begins > datetime.now(timezone.utc)
    assert "deleted" not in person.visit(days=1).say("stop", "is this private?").text
