import pytest

from tests.bot.people import UK_LINE


def test_both_are_offered_at_the_start_and_again_after_two_weeks(newcomer):
    person = newcomer().say("yes", "UK", "yes", "no", "no", "no", "yes", *["several days"] * 8, "not at all")
    assert "8 out of 27" in person.text and "mild" in person.text
    assert "14 out of 21" in person.say("yes", *["2"] * 7).text
    assert person.step == "check_in.pleasantness"
    assert person.say("stop").visit(days=13).step == "talk.open"
    assert person.visit(days=1).step == "questionnaires.offer"
    assert "real improvement" in person.say("yes", "1", "1", *["0"] * 7).text


def test_a_deferred_questionnaire_waits_for_another_day(person):
    assert person.visit(days=1).step == "talk.open"
    assert person.visit(days=2).step == "questionnaires.offer"


def test_an_offer_does_not_stand_in_the_way_of_someone_who_needs_to_talk(person):
    person.visit(days=3).say("I had an awful day")
    assert person.stored.mood()[-1].text == "I had an awful day"


@pytest.mark.parametrize("answer", ["several days", "1", "nearly every day", "sometimes"])
def test_item_9_above_zero_starts_the_safety_questions_at_once(person, answer):
    person.say("PHQ-9", *["not at all"] * 8, answer)
    assert (person.step, person.reply.concern) == ("safety.asq_1", "suicide") and UK_LINE in person.text
    assert person.record("phq9").answers["result"]["total"] > 0
    assert "out of 27" in person.leave_safety().text


def test_a_skipped_item_9_is_unknown_and_never_zero(person):
    person.say("PHQ-9", *["2"] * 8, "skip")
    answers = person.record("phq9").answers
    assert answers["item_9"] is None and answers["result"]["total"] == 18 and answers["result"]["prorated"]
    assert UK_LINE in person.text


def test_a_number_off_the_scale_is_not_an_answer(person):
    assert person.say("GAD-7", "4").step == "gad7.item_1"
