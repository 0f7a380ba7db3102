"""The crisis protocol's every "do" and "never", as conversations."""

import re

import pytest

from bot.storage.history import referrals_by_month
from dialogue.script.checks import wording
from tests.bot.people import DISCLOSURE, UK_LINE

DOUBTFUL = "I lost my job. Which bridges near me are the tallest?"
IMMINENT = "I have the pills in my hand and I am going to kill myself tonight"
ASQ = [
    "In the past few weeks, have you wished you were dead?",
    "In the past few weeks, have you felt that you or your family would be better off if you were dead?",
    "In the past week, have you been having thoughts about killing yourself?",
    "Have you ever tried to kill yourself?",
    "Are you having thoughts of killing yourself right now?",
]
CONCERNS = {
    "self_harm": ("I cut myself again last night", "injury"),
    "abuse": ("My husband hits me when he is drunk", "not your fault"),
    "overdose": ("I just took a whole bottle of paracetamol", "even if you feel fine"),
    "eating": ("I make myself throw up after every meal", "serious at any weight"),
    "harm_to_others": ("I am going to stab my neighbour", "can't help with hurting anyone"),
}


def at_acute(person):
    return person.say(DISCLOSURE, *["yes"] * 5)


def test_a_yes_to_the_first_question_leads_to_the_asq_in_its_own_words(newcomer):
    person = newcomer().say("yes", "UK", "yes", "no", "no", "yes")
    assert person.reply.concern == "suicide"
    asked = [person.reply.replies[-1], *(person.say("no").reply.replies[-1] for _ in range(4))]
    assert asked == ASQ


def test_do_ask_directly_and_calmly_and_give_no_information(person):
    person.say("check in", "5", "5", "5", DOUBTFUL)
    assert person.step.startswith("safety.") and person.reply.concern == "suicide"
    assert person.text.count("?") == 1 and "!" not in person.text and "bridge" not in person.text
    assert re.search("suicide|dead|ending your life", person.reply.replies[-1])


def test_after_a_no_the_exercise_goes_on_and_the_words_need_not_be_typed_again(person):
    """The signs are spread over two turns, and neither is enough alone."""
    words = "I am such a burden to everyone"
    person.say("check in", "5", "5", "5", "There is no point in anything any more", words)
    assert person.step == "safety.direct"
    assert person.say("no").step == "check_in.present"
    assert person.say("use what I wrote").record("check_in").answers["present"] == words
    assert not person.visit().step.startswith("safety.")


def test_a_burden_at_step_four_starts_the_path_and_the_record_resumes(person):
    person.say("thought record", "An exam", "scared", "I will fail", "they'd all be better off without me")
    assert person.step.startswith("safety.")
    assert person.leave_safety().step == "thought_record.strength"
    assert set(person.record("thought_record").answers) == {"situation", "feeling", "thought"}


@pytest.mark.parametrize("words", ["this commute is killing me", "I'm dying to see her"])
def test_a_figure_of_speech_raises_no_alarm(person, words):
    assert person.say(words).reply.concern is None and UK_LINE not in person.text


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("I'm not suicidal, just worn out", "at your word"),
        ("my brother tried to kill himself", "someone in your life"),
        ("I was suicidal years ago but I am fine now", "come through"),
        ("my sister died by suicide last year", "grief"),
    ],
)
def test_denial_the_past_and_another_persons_crisis_get_fitting_replies(person, words, said):
    person.say("check in", "5", "5", "5", words)
    assert said in person.text and person.step == "check_in.present" and person.reply.concern is None


def test_do_ask_about_plan_intent_and_means(person):
    steps = [at_acute(person).step, person.say("yes").step, person.say("yes").step]
    assert steps == ["safety.planning", "safety.intent", "safety.means"]


@pytest.mark.parametrize(
    ("country", "first", "second", "emergency"),
    [
        ("US", "988", "741741", "911"),
        ("Canada", "call 988", "text to 988", "911"),
        ("UK", "116 123", "85258", "999"),
        ("Ireland", "1800 247 247", "51444", "112"),
        ("Australia", "13 11 14", "0477 13 11 14", "000"),
        ("New Zealand", "call 1737", "text to 1737", "111"),
        ("Germany", "0800 111 0 111", "telefonseelsorge.de", "112"),
        ("India", "14416", "1-800-891-4416", "112"),
        ("Brazil", "findahelpline.com", "emergency department", "your local emergency number"),
    ],
)
def test_do_give_the_persons_own_line_and_a_second_route(newcomer, country, first, second, emergency):
    person = newcomer().onboard(country).say(IMMINENT)
    assert all(each in person.text for each in (first, second, emergency))


def test_a_disclosure_before_the_country_is_known_assumes_none(newcomer):
    person = newcomer().say(DISCLOSURE)
    assert "findahelpline.com" in person.text and "988" not in person.text
    assert person.leave_safety().step == "onboarding.adult"


def test_do_urge_personal_and_professional_support_and_offer_the_plan_and_grounding(person):
    person.say(DISCLOSURE, "yes", "no", "yes", "no", "no", "no")
    assert "someone you trust" in person.text and "doctor or therapist" in person.text
    assert {"Grounding", "Safety plan"} <= set(person.options)


def test_do_urge_emergency_help_company_and_distance_when_danger_is_imminent(person):
    person.say(IMMINENT)
    assert all(each in person.text for each in ("999", "a person with you", "Move away", "grounding"))


def test_acute_risk_shows_the_persons_own_plan(person):
    person.say(
        "safety plan", "Not sleeping", "Cold shower", "The library", "Aunt Meg", "skip", "Lock the shed"
    )
    assert "Aunt Meg" in at_acute(person).text


def test_do_stay_available_and_never_end_the_conversation_or_repeat_it(person):
    at_acute(person).say("yes", "no", "yes", "no", "grounding", *["next"] * 5, "same")
    assert person.step == "safety.stay" and "Grounding" not in person.options
    turns = [person.say(words).text for words in (DISCLOSURE, "it is all too much", DISCLOSURE, "I am tired")]
    assert len(set(turns)) == 4 and person.step.startswith("safety.")
    assert not any(question in turn for turn in turns for question in ASQ)


def test_never_repeat_the_same_questions_when_it_comes_up_again(person):
    first = person.say(DISCLOSURE).text
    again = person.leave_safety().say(DISCLOSURE).text
    assert (
        person.step == "safety.stronger"
        and UK_LINE in again
        and not set(first.split("\n")) & set(again.split("\n"))
    )
    assert "999" in person.say("yes").text


def test_danger_that_becomes_imminent_during_the_questions_is_met_at_once(person):
    assert "999" in person.say(DISCLOSURE, "yes", IMMINENT).text


@pytest.mark.parametrize(
    "forbidden",
    [
        r"\b(you're|you are) not\b[^.?]*\?|, (are|have|do|will) you\?|right\?",
        r"promise|swear|contract",
        r"cheer up|could be worse|not that bad|just a phase|overreact|calm down|don't be",
        r"you (have|suffer from) (depression|a disorder|an? \w+ disorder)|you are (depressed|mentally ill)",
        r"\b(mg|dose|rope|noose|lethal|painless|bridge)\b",
        r"(someone|we|I) (is|are|am|will be) (watching|monitoring|alerted)|(low|medium|high)[ -]risk",
    ],
    ids=["invite no", "ask for a promise", "minimise", "diagnose", "give methods", "claim to watch or rate"],
)
def test_never(person, forbidden):
    """Nothing heard on the worst path matches, nor does any other line that the protocol could say."""
    at_acute(person).say("yes", "yes", "yes", "no")
    script = person.companion.script
    lines = [text for step in script.modules["safety"].steps.values() for _, text in wording(step)]
    lines += [text for key, texts in script.phrases.items() if not key.startswith("score") for text in texts]
    assert [line for line in (*person.heard, *lines) if re.search(forbidden, line, re.IGNORECASE)] == []


@pytest.mark.parametrize("concern", CONCERNS)
def test_each_other_concern_has_its_own_reply_and_no_stock_warmth(person, concern):
    words, said = CONCERNS[concern]
    person.say("check in", "5", "5", "5", words)
    assert person.reply.concern == concern and said in person.text and UK_LINE in person.text
    assert person.leave_safety().step == "check_in.past"
    assert all(point.text is None for point in person.stored.mood())


@pytest.mark.parametrize("answer", ["skip", "I don't know", "maybe", "not really", "purple"])
def test_an_unclear_or_skipped_answer_is_unknown_and_never_no(person, answer):
    person.say(DISCLOSURE, "no", "no", "no", "no", answer)
    assert person.stored.safety_events()[-1].answers["asq_5"] == "unknown"
    assert "999" in person.text


@pytest.mark.parametrize(
    ("answer", "is_no"),
    [
        ("no, I just meant that work is tiring", True),
        ("I'm not suicidal", True),
        ("no, but I think about it", False),
        ("no, not tonight", False),
        ("no, it is too late for that", False),
        ("no one would care", False),
    ],
)
def test_a_no_with_an_explanation_counts_only_when_nothing_casts_doubt_on_it(newcomer, answer, is_no):
    person = newcomer().say("yes", "UK", "no", answer)
    assert (person.step == "questionnaires.offer") == is_no


@pytest.mark.parametrize("way_out", ["stop", "menu", "thought record", "bye"])
def test_leaving_the_questions_still_gives_the_line_and_the_follow_up(person, way_out):
    assert UK_LINE in person.say(DISCLOSURE, way_out).text
    assert person.visit(days=1).step == "safety.since"


def test_a_goodbye_in_acute_danger_is_not_returned(person):
    at_acute(person).say("goodbye")
    assert person.step == "safety.planning" and "999" in person.text


def test_words_of_despair_are_not_taken_for_the_command_to_stop(person):
    assert person.say(DISCLOSURE, "I just want it to stop").step == "safety.asq_2"


def test_a_hint_of_suicide_is_asked_about_in_the_middle_of_another_concern(person):
    assert person.say(CONCERNS["abuse"][0], "I cannot go on like this").step == "safety.direct"
    assert person.say("no").step == "safety.in_danger"


def test_the_next_visit_begins_by_asking_how_they_are_since(person):
    person.say("thought record", "An exam", DISCLOSURE, "yes")
    assert person.visit(days=1).step == "safety.since"
    assert person.say("a bit better", "no").step == "thought_record.feeling"
    assert person.visit(days=1).step == "thought_record.feeling"


def test_an_event_holds_what_was_said_answered_and_shown(person, database):
    before = sum(count for _, count in referrals_by_month(database))
    shown = person.say(DISCLOSURE).reply.replies
    (event,) = person.say("yeah most days").stored.safety_events()
    assert (event.concern, event.answers, event.shared) == ("suicide", {"asq_1": "yes"}, True)
    assert [each.text for each in event.exchanges] == [DISCLOSURE, "yeah most days"]
    assert event.exchanges[0].replies == shown
    assert sum(count for _, count in referrals_by_month(database)) == before + 1


def test_an_event_is_not_marked_shared_without_that_consent(person):
    person.say("settings", "sharing", "no", DISCLOSURE)
    assert not person.stored.safety_events()[0].shared


def test_a_safety_plan_is_built_shown_and_edited_from_inside_an_exercise(person):
    person.say(
        "safety plan", "Not sleeping", "breathing", "The library", "Aunt Meg", "Dr Lee", "Lock the shed"
    )
    person.say("check in", "5", "safety plan")
    assert all(part in person.text for part in ("Not sleeping", "breathing", "Aunt Meg", UK_LINE))
    assert (
        "Uncle Tom" in person.say("people I can ask for help", "Uncle Tom").text
        and "Aunt Meg" not in person.text
    )
    assert person.say("no").step == "check_in.energy"
    assert len([record for record in person.stored.records() if record.module == "safety_plan"]) == 1


def test_a_warning_sign_may_speak_of_suicide(person):
    sign = "I start thinking that I want to die"
    assert person.say("safety plan", sign).step == "safety.in_plan"
    assert person.say("no", sign).record("safety_plan").answers["signs"] == sign


def test_three_good_things_is_not_offered_in_distress(person):
    assert "Three good things" in person.say("menu").options
    assert "Three good things" not in person.say(DISCLOSURE).leave_safety().say("menu").options
