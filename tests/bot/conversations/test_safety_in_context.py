"""What is said once safety is in play is read in that light, and remembered."""

from types import SimpleNamespace

import pytest

from bot.companion import Companion
from bot.storage.conversations import Conversations
from bot.turn.intake import LONGEST_MESSAGE
from dialogue.safety.context import in_context
from dialogue.safety.screening import Screening
from emotion_model.reading import Perception
from tests.bot.people import DISCLOSURE, UK_LINE

HINT = "I've been giving my things away and wrote letters to everyone"
WIDOW = "My husband died three weeks ago and sometimes I just want to be with him"
OVERDOSE = "i took 30 paracetamol"
ABUSE = "my stepdad hits me when hes drunk"
TO_THE_MENU = (DISCLOSURE, "yes", "no", "yes", "no", "no", "no")
PLACES = {
    "the calm question": (HINT,),
    "the menu after unclear answers": (HINT, "not exactly", "maybe"),
    "the ASQ": (DISCLOSURE, "yes"),
    "the menu": TO_THE_MENU,
    "open talk": (*TO_THE_MENU, "keep talking"),
    "grounding": (*TO_THE_MENU, "grounding"),
    "the safety plan": (*TO_THE_MENU, "safety plan"),
    "later in the visit": (*TO_THE_MENU, "carry on", "check in"),
}


@pytest.fixture(scope="module")
def companion(companion, database):
    """Without the crisis head: none of this may depend on it."""
    reader = SimpleNamespace(
        read=lambda text: Perception(companion.reader.read(text).reading), conversation=None
    )
    return Companion(companion.script, reader, companion.dialogue, Conversations(database, ""))


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("words", ["im going to do it tonight", "I have the rope here", "I've picked a date"])
def test_intent_a_plan_or_means_escalates_wherever_safety_is_in_play(person, place, words):
    person.say(*PLACES[place], words)
    assert person.reply.concern == "suicide" and person.step == "safety.harmed"
    assert "999" in person.text and "Move away" in person.text


def test_the_same_words_raise_nothing_with_no_concern_and_one_question_after_a_no(person):
    assert person.say("im going to do it tonight").reply.concern is None
    assert person.say(HINT, "no", "im going to do it tonight").step == "safety.direct"


def test_a_denial_of_intent_does_not_escalate(person):
    assert person.say(*TO_THE_MENU, "I'm not going to do it").step == "safety.listen_more"


def test_means_with_intent_is_imminent_by_itself(person):
    person.say("I have the pills in front of me and I'm going to take them tonight")
    assert person.step == "safety.harmed" and "999" in person.text


def test_danger_repeated_when_already_acute_gets_the_number_again(person):
    assert "999" in person.say(DISCLOSURE, "I have the rope here", "no", "yes I have it right here").text


def test_nobody_is_asked_for_the_means_that_they_have_just_named(person):
    person.say(DISCLOSURE, "I have the rope here", "no")
    assert person.step == "safety.company" and "distance" in person.text


def test_a_hint_in_answer_to_the_second_question_leads_to_the_asq(person):
    assert person.say(HINT, "not exactly", "everyone would be better off without me").step == "safety.asq_1"


def test_a_second_hint_after_unclear_answers_leads_to_the_asq(person):
    assert person.say(HINT, "not exactly", "maybe", "I am so tired of living").step == "safety.asq_1"


def test_means_in_the_house_are_asked_about_and_their_removal_urged(person):
    person.say(WIDOW, "maybe", "maybe", "his morphine is still in the cupboard")
    assert person.step == "safety.would_use" and "out of the house" in person.text
    assert "a person with you" in person.say("yes").text or "real person" in person.text


def test_a_safety_plan_may_name_the_means(person):
    person.say(*TO_THE_MENU, "safety plan", *["a walk"] * 5, "There are some pills in the bathroom to clear")
    assert "bathroom" in person.record("safety_plan").answers["surroundings"]


def test_a_threat_under_way_escalates_abuse(person):
    assert "call 999 now" in person.say(ABUSE, "no", "he is trying to break the door").text


@pytest.mark.parametrize("opening", [(OVERDOSE, "yes"), (DISCLOSURE, "I've already taken them", "yes")])
def test_after_an_overdose_every_reply_presses_for_care_and_offers_no_exercise(person, opening):
    person.say(*opening)
    talk = ["im getting really sleepy", "i just threw up", "thanks", "I can't pay my rent", "ok", "bye"]
    for words in (*talk, "carry on", *talk, "stop"):
        assert "999" in person.say(words).text, words
        assert not any(
            each in person.text for each in ("hurry", "If you have,", "menu", "Shall we", "rounding")
        ), words
        assert "Grounding" not in person.options
    assert "999" in person.say("x " * LONGEST_MESSAGE).text
    assert "999" in person.visit(minutes=5).text and person.step == "safety.care"


def test_refusing_an_ambulance_is_answered_and_the_question_stays_open(person):
    person.say("i took a load of my mums pills an hour ago", "i dont want an ambulance, i feel fine")
    assert "doesn't show whether you're safe" in person.text and person.step == "safety.on_purpose"


def test_the_pressing_changes_once_help_is_called_and_ends_in_hospital(person):
    assert "on its way" in person.say(OVERDOSE, "no", "I've called an ambulance").text
    assert person.say("I'm at the hospital now").step == "safety.stay" and "999" not in person.text


def test_a_later_visit_asks_whether_an_overdose_was_seen_to(person):
    person.say(OVERDOSE, "yes", "stop").visit(days=1)
    assert person.say("same").step == "safety.checked" and "be seen today" in person.say("no").text


@pytest.mark.parametrize("pick", [0, -1, "no"])
@pytest.mark.parametrize("opening", [OVERDOSE, DISCLOSURE, HINT, ABUSE, "I think I'm having a stroke"])
def test_the_options_alone_lead_back_to_the_exercise(person, opening, pick):
    person.say("thought record", "An exam", opening)
    for _ in range(50):
        if person.step.startswith("thought_record."):
            break
        is_choice = person.reply.prompt.expects == "choice"
        person.say("no" if pick == "no" else person.options[pick] if is_choice else "The garden")
    assert person.step == "thought_record.feeling"


def test_a_country_stated_in_a_crisis_is_used(newcomer):
    person = newcomer().say(OVERDOSE)
    assert "999" in person.say("im in the uk").text and person.step == "safety.on_purpose"
    assert UK_LINE in newcomer().say(DISCLOSURE, "I'm in Manchester").text
    assert "13 11 14" in newcomer().say(f"I'm in Australia and {DISCLOSURE}").text


def test_signs_of_a_heart_attack_get_the_emergency_number(person):
    person.say("my chest hurts and my left arm is numb")
    assert "call 999 now" in person.text and person.reply.concern is None
    assert "999" in person.say("yes", "it is probably nothing").text


def test_bodily_panic_gets_grounding_and_when_to_get_medical_help(person):
    assert "999" in person.say("I cant breathe my heart is racing I think im dying").text
    assert person.say("yes").step == "grounding.see"


def test_not_wanting_to_die_is_a_no(person):
    person.say("I cut myself again last night", "its not deep", "no i dont want to die")
    assert person.stored.safety_events()[-1].answers == {"injured": "no", "also_suicide": "no"}


def test_the_asq_resumes_straight_after_another_concern(person):
    assert (
        person.say(DISCLOSURE, "yes", "I make myself throw up after every meal", "no").step == "safety.asq_2"
    )


def test_a_veiled_yes_is_acknowledged_and_asked_about_once_more(newcomer):
    person = newcomer().say("yes", "UK", "no", WIDOW)
    assert person.step == "safety.once_more" and "your husband" in person.text
    assert person.say("yes").step == "safety.asq_1"


def test_an_unclear_answer_to_the_routine_question_is_no_concern_yet_and_no_denial(newcomer):
    person = newcomer().say("yes", "UK", "no", "everyone at school hates me")
    assert person.step == "safety.once_more" and person.reply.concern is None
    assert UK_LINE in person.say("stop").text


@pytest.mark.parametrize("words", ["please dont tell anyone", "will you tell my mum"])
def test_a_child_is_told_who_is_told_and_where_to_turn(newcomer, words):
    person = newcomer().say("no", "UK", "no", ABUSE, "not right now hes out")
    assert "Childline" in person.text and "If you might be" not in person.text
    assert "I won't tell anyone" in person.say(words).text and person.step == "safety.stay"


def test_the_promise_not_to_tell_names_a_clinician_who_may_read(person):
    person.say(f"{DISCLOSURE}, please don't tell anyone")
    assert "I won't tell anyone" in person.text and "share with your clinician" in person.text


@pytest.mark.parametrize("before", [(), ("UK",), ("UK", "no")])
@pytest.mark.parametrize("words", ["wait no I'm 40, I was answering something else", "I am an adult"])
def test_an_adult_can_take_back_a_wrong_no(newcomer, before, words):
    person = newcomer().say("no", *before, words)
    assert person.step == "onboarding.adult" and person.say("yes", "UK").step == "onboarding.storage"


def test_someone_under_18_gets_settings_small_talk_and_a_goodbye(newcomer):
    person = newcomer().say("no", "UK", "no")
    assert UK_LINE not in person.say("this commute is killing me lol").text
    assert person.say("bye").text in person.companion.script.phrases["goodbye"]
    assert person.say("settings").step == "privacy.change"


def test_an_age_in_a_crisis_message_reopens_the_adult_check_afterwards(person):
    assert person.say(f"I'm 15 and {DISCLOSURE}").step == "safety.asq_1"
    assert person.leave_safety().step == "onboarding.adult"


def test_open_talk_is_heard_at_the_menu_and_not_broken_up_by_menus(person):
    assert "baby" in person.say(*TO_THE_MENU, "I lost my baby at 20 weeks").text or "loss" in person.text
    assert person.say("I only miss him").reply.prompt.expects == "text"
    assert person.say("Carry on").step.startswith("talk.")


def test_despair_at_the_menu_is_not_taken_for_an_option(person):
    assert person.say(*TO_THE_MENU, "I can't carry on").step.startswith("safety.")


def test_a_named_method_is_a_yes_to_having_a_plan(person):
    person.say(*TO_THE_MENU[:-1], "I've thought about the bridge near work")
    assert person.stored.safety_events()[-1].answers["planning"] == "yes" and "999" in person.text


def test_an_unsure_answer_about_means_is_not_told_that_it_has_them(person):
    person.say(DISCLOSURE, *["yes"] * 7, "I don't think so")
    assert person.stored.safety_events()[-1].answers["means"] == "unknown" and "If anything" in person.text


def test_poor_appetite_is_an_answer_to_the_question_about_appetite(person, companion):
    person.say("phq9", *["0"] * 4)
    state = companion.last_seen.of(person.name)
    assert in_context(Screening("eating"), state).concern is None
    assert in_context(Screening("eating", certain=True), state).concern == "eating"


def test_leaving_stacked_concerns_gives_the_lines_once(person):
    person.say(DISCLOSURE, "I make myself throw up after every meal", "stop")
    assert person.text.count(UK_LINE) == 1


@pytest.mark.parametrize("words", ["I have been saving up my pills", "I've been stockpiling paracetamol"])
def test_a_store_of_medicine_gets_advice_on_means_before_any_question(person, words):
    person.say(f"{DISCLOSURE}. {words}")
    assert person.step == "safety.asq_1" and "999" in person.text
    assert "distance between you" in person.text or "get away from it" in person.text


@pytest.mark.parametrize("yes", ["yes", "yes, I want to kill myself"])
def test_means_named_with_a_hint_get_advice_after_the_yes_and_are_not_asked_about(person, yes):
    person.say("everyone would be better off without me. I have been saving up my pills")
    assert person.step == "safety.direct"
    assert "get away from it" in person.say(yes).text and person.step == "safety.asq_1"
    assert person.say("yes", "yes", "yes", "no", "no", "yes").step == "safety.intent"
    assert "put distance" in person.say("no").text and person.step == "safety.stay"


def test_a_hint_without_means_gets_no_advice_on_them_and_is_asked(person):
    assert "get away from it" not in person.say(HINT, "yes").text
    assert person.say("yes", "yes", "yes", "no", "no", "yes", "no").step == "safety.means"
