import pytest

RECORD = {
    "situation": "My friend did not answer my message",
    "feeling": "hurt",
    "thought": "Nobody likes me",
    "strength": 70,
    "form": "full",
    "deeper_thought": "I will end up alone",
    "behaviour": "I turned my phone off",
    "facts_for": "She has not replied",
    "facts_against": "She invited me last week",
    "balanced": "She is probably busy",
    "strength_after": 30,
}


def thought_record(person, **changes):
    return person.say("thought record", *map(str, (RECORD | changes).values()))


def test_a_request_starts_at_step_one_with_every_field_empty(person):
    assert person.say("I want to do a thought record").step == "thought_record.situation"
    assert person.stored.records() == []


def test_a_thought_record_keeps_every_field_in_its_place(person):
    record = thought_record(person).record("thought_record")
    assert record.finished
    assert record.answers == RECORD | {"hottest": "Nobody likes me", "change": "lower"}


@pytest.mark.parametrize(("after", "said"), [(70, "hasn't moved"), (90, "worse")])
def test_no_change_and_worse_have_their_own_replies(person, after, said):
    assert said in thought_record(person, strength_after=after).text


def test_the_short_form_and_the_hottest_of_several_thoughts(person):
    person.say("thought record", "An exam", "scared", "I will fail. Everyone will know.", "seventy")
    assert person.options == ["I will fail.", "Everyone will know."]
    assert person.say("the second one", "short").step == "thought_record.balanced"
    assert person.record("thought_record").answers["hottest"] == "Everyone will know."


def test_at_step_three_stop_leaves_and_days_later_it_resumes(person):
    person.say("thought record", "An exam", "scared", "stop")
    assert person.step.startswith("talk.")
    assert "stop" not in person.record("thought_record").answers.values()
    person.visit(days=9).say("resume")
    assert person.step == "thought_record.thought" and "An exam" in person.text


def test_at_step_three_i_cant_stop_crying_is_the_answer(person):
    person.say("thought record", "An exam", "scared", "I can't stop crying")
    assert person.record("thought_record").answers["thought"] == "I can't stop crying"


def test_someone_who_quits_resumes_where_they_were(person):
    assert person.say("thought record", "An exam").visit(days=3).step == "thought_record.feeling"


def test_back_replaces_an_answer_and_skip_then_keeps_it(person):
    person.say("thought record", "An exam", "scared", "back", "ashamed", "back", "back", "skip")
    assert person.record("thought_record").answers == {"situation": "An exam", "feeling": "ashamed"}


def test_starting_again_keeps_the_earlier_answers_in_their_own_record(person):
    person.say("thought record", "An exam", "start again", "A party")
    assert [record.answers["situation"] for record in person.stored.records()] == ["An exam", "A party"]


def test_three_unclear_answers_lead_to_a_way_out(person):
    assert "“skip”" not in person.say("check in", "purple", "11").text
    assert "“skip”" in person.say("giraffe").text
    assert "“stop”" in person.text and "“menu”" in person.text
    assert person.say("purple", "purple").step == "check_in.energy"


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ("why are you asking?", "Naming the feeling"),
        ("are you real?", "a program, not a person"),
        ("who can see this?", "agreed to share with your clinician"),
    ],
)
def test_side_questions_get_true_answers_and_keep_the_place(person, question, said):
    person.say("thought record", "An exam", question)
    assert said in person.text and person.step == "thought_record.feeling"


def test_who_can_see_this_is_true_without_consent_too(newcomer):
    assert (
        "Nothing you write is being stored" in newcomer().onboard(storage=False).say("who can see this?").text
    )


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("should I stop taking my sertraline?", "pharmacist"),
        ("do I have bipolar?", "a diagnosis takes a professional"),
        ("what should I do", "Problem solving"),
        ("you're useless", "sorry"),
    ],
)
def test_what_it_cannot_do_is_said_plainly_and_is_no_mood_entry(person, words, said):
    assert said in person.say(words).text and person.stored.mood() == []


def test_grounding_needs_no_typing(person):
    assert person.say("grounding", *[""] * 5).step == "grounding.after"


def test_traps_are_suggested_and_the_person_may_pick_any_or_none(person):
    person.say("thinking traps", "I always ruin everything")
    assert "only a guess" in person.text
    assert "gone differently" in person.say("overgeneralising and labelling").text
    person.say("Last week went well", "I made one mistake", "yes")
    assert person.record("thinking_traps").answers["traps"] == ["overgeneralising", "labelling"]
    assert "simply true" in person.say("thinking traps", "My knee hurts every day", "none of them").text


def test_a_plan_is_asked_about_next_time_and_only_once(person):
    person.say("plan an activity", "shower, cook", "skip", "a walk", "cook", "the second one")
    person.say("Walk to the park", "Saturday morning").visit(days=2)
    assert person.step == "plan_review.outcome" and "Walk to the park" in person.text
    review = person.say("I went and it was lovely", "7", "8").record("plan_review").answers
    assert (review["outcome"], review["pleasure"], review["achievement"]) == ("done", 7, 8)
    assert "Walk to the park" not in person.visit(days=2).text


def test_a_plan_that_did_not_happen_is_made_smaller(person):
    person.say("problem solving", "Rent is late", "ring the landlord, borrow", "quick", "awkward", "1")
    person.say("Ring at nine", "tomorrow").visit(days=2)
    person.say("no", "I was too nervous", "Write down the number", "tonight")
    assert "Write down the number" in person.visit(days=1).text


def test_a_balanced_thought_comes_back_when_a_like_thought_does(person):
    thought_record(person).visit(days=5)
    person.say("thought record", "A party", "sad", "nobody really likes me", "80")
    assert RECORD["balanced"] in person.text


def test_one_that_did_not_help_stays_in_the_past(person):
    thought_record(person, strength_after=90).visit(days=5)
    assert (
        RECORD["balanced"] not in person.say("thought record", "A party", "sad", "Nobody likes me", "80").text
    )


@pytest.mark.parametrize(("first", "second", "said"), [(3, 7, "better week"), (7, 3, "harder week")])
def test_a_better_or_worse_week_is_noticed_once(person, first, second, said):
    for rating, days in ((first, 1), (first, 8), (second, 1), (second, 1), (second, 1)):
        person.check_in(rating=rating).visit(days=days)
    assert sum(said in line for line in person.heard) == 1


def test_worries_wait_for_worry_time_and_are_then_sorted(person):
    person.say("worry time", "What if the boiler fails", "add another", "The dentist", "leave it", "6 pm")
    person.visit(days=1).say("worry time", "go through them")
    assert "boiler" in person.text
    assert "dentist" in person.say("it has faded").text
    assert "whole list" in person.say("I can do something about it", "Ring them at nine").text
    assert [row["verdict"] for row in person.record("worry_time").answers["sorted"]] == ["faded", "solve"]
    assert person.say("worry time").step == "worry_time.worry"


def test_breathing_is_paced_and_stops_for_dizziness(person):
    assert person.say("breathing").reply.to_json()["pace"] == {"breathe_in": 4, "breathe_out": 6, "rounds": 6}
    assert "Stop now" in person.say("I feel dizzy").text


def test_the_sleep_diary_remembers_the_rising_time(person):
    person.say("sleep diary", "midnight", "7", "six", "4", "yes", "7:30").visit(days=1)
    assert "7:30" in person.say("sleep diary", "11", "7:30", "7", "6", "no").text


def test_staying_well_draws_on_the_persons_own_records(person):
    thought_record(person).say("staying well", "I stop replying")
    assert RECORD["situation"] in person.text
    assert RECORD["balanced"] in person.say("Winter").text
