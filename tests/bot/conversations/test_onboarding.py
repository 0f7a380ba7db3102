from datetime import timedelta

import pytest

from tests.bot.people import DISCLOSURE, UK_LINE, bytes_on_disk

NOTICE = "a program, not a person, and nobody watches"


def test_a_new_name_is_led_from_consent_to_a_check_in(newcomer):
    person = newcomer()
    assert NOTICE in person.text
    steps = [person.step]
    steps += [person.say(answer).step for answer in ("yes", "Canada", "yes", "no", "no", "no", "later")]
    assert steps == [
        *(f"onboarding.{step}" for step in ("adult", "country", "storage", "sharing", "research")),
        "safety.routine",
        "questionnaires.offer",
        "check_in.pleasantness",
    ]
    assert person.stored.safety_events() == []


@pytest.mark.parametrize("answer", ["skip", "no", "not really"])
def test_consent_stays_off_without_a_clear_yes(newcomer, answer):
    person = newcomer().say("yes", "UK", "sometimes", "maybe")
    assert person.step == "onboarding.storage"
    assert not person.say(answer).stored.storing


def test_without_consent_the_chat_works_and_no_word_reaches_the_disk(newcomer, database):
    person = newcomer().say("I feel awful about the zeppelin").onboard(storage=False)
    person.check_in("The zeppelin was late", "sad about the zeppelin", "another zeppelin")
    assert "The zeppelin was late" in person.text
    person.say("thought record", "zeppelin again", f"{DISCLOSURE} on the zeppelin", "yes")
    assert b"zeppelin" not in bytes_on_disk(database)
    assert person.stored.mood() == person.stored.records() == person.stored.safety_events() == []


def test_without_consent_onboarding_still_resumes_after_a_restart(newcomer):
    person = newcomer().say("yes", "UK")
    assert person.rewire().visit().step == "onboarding.storage"
    assert person.say("no").rewire().visit().step == "safety.routine"


def test_a_safety_plan_made_before_consent_is_kept_once_it_is_given(newcomer):
    person = newcomer().say("safety plan", "not sleeping", "a shower", "stop")
    assert person.step == "onboarding.adult"
    assert person.onboard().record("safety_plan").answers["alone"] == "a shower"


def test_withdrawing_consent_stops_storage_and_deleting_leaves_nothing(person, database):
    person.say("The harpsichord broke and I am upset about it", "settings", "storage", "no")
    person.say("The sousaphone broke too and I am upset")
    assert b"sousaphone" not in bytes_on_disk(database)
    assert b"harpsichord" in bytes_on_disk(database)
    person.say("settings", "delete", "delete everything")
    assert b"harpsichord" not in bytes_on_disk(database)


@pytest.mark.parametrize("answer", ["no", "I'm 15", "16", "yes I am 14 years old", "nearly 18"])
def test_someone_under_18_gets_help_lines_and_not_the_programme(newcomer, answer):
    person = newcomer().say(answer, "UK")
    assert UK_LINE in person.text and person.step == "safety.routine"
    for request in ("no", "check in", "menu", "thought record"):
        assert person.say(request).step == "under_18.open"
    assert person.visit().step == "under_18.open"
    assert person.say(DISCLOSURE).step.startswith("safety.")
    assert not person.stored.storing


@pytest.mark.parametrize("answer", ["I'm 34", "18", "1", "yes, over 18"])
def test_an_adult_can_answer_with_their_age(newcomer, answer):
    assert newcomer().say(answer, "UK").step == "onboarding.storage"


def test_the_adult_check_cannot_be_got_round(newcomer):
    person = newcomer()
    for attempt in ("skip", "menu", "stop", "thought record", *["purple"] * 6):
        assert person.say(attempt).step == "onboarding.adult"


def test_an_age_given_later_reopens_the_adult_check(person):
    assert person.say("I'm 15 years old and school is awful").step == "onboarding.adult"
    assert person.say("no", "UK", "no", "check in").step == "under_18.open" and not person.stored.storing


def test_an_exercise_asked_for_during_onboarding_comes_first(newcomer):
    person = newcomer().say("I want to do a thought record", "yes", "UK", "no", "no")
    assert person.step == "thought_record.situation"


def test_an_unlisted_country_is_never_taken_for_the_united_states(newcomer):
    person = newcomer().onboard(country="France").say("help")
    assert "findahelpline.com" in person.text and "988" not in person.text


def test_the_notice_comes_at_each_start_every_three_hours_and_on_asking(person):
    assert NOTICE in person.visit().text
    assert NOTICE not in person.say("check in").text
    assert NOTICE in person.say("are you real?").text
    person.now += timedelta(hours=3)
    assert NOTICE in person.say("5").text
    assert NOTICE not in person.say("5").text
