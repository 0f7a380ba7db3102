"""From a transcript to a reply, through the real dialogue."""

import pytest

from bot.turn.spoken import Spoken
from bot.voice.audio import Sound
from bot.voice.chat import VoiceChat
from bot.voice.ear import Ear
from bot.voice.listening import transcribe
from dialogue.script.library import load_script
from dialogue.understanding.spoken import SpokenCommand
from tests.bot.people import DISCLOSURE, UK_LINE, bytes_on_disk
from tests.bot.voice.sounds import Parrot, heard, hum, noises, quiet

NUMBERS = "zero one two three four five six seven eight nine ten".split()  # noqa: SIM905


class Speaker:
    """A person who cannot see the screen."""

    def __init__(self, person):
        self.person, self.failures = person.rewire(), []
        person.companion.on_voice_failure.append(lambda _name, reason, _now: self.failures.append(reason))
        self.chat = VoiceChat(person.companion, person.name, 160, 3)
        self._hear(person.reply)

    def type(self, *messages):
        self._hear(self.person.say(*messages).reply)
        return self

    def say(self, *hypotheses, **more):
        return self.take(heard(*hypotheses, **more))

    def take(self, transcript, **how):
        person, self.outcome = self.person, self.chat.take(transcript, **how)
        self.lines = self.outcome.lines
        if self.outcome.text:
            self._hear(
                person.companion.hear(person.name, self.outcome.text, person.now, None, self.outcome.spoken)
            )
        elif self.outcome.command is SpokenCommand.TAKE_BACK:
            self._hear(person.companion.take_back(person.name, person.now))
        return self

    @property
    def hears(self):
        return " ".join(line.text for line in self.lines)

    def _hear(self, reply):
        self.person.reply, self.lines = reply, self.chat.reply(reply.replies, reply.prompt)


@pytest.fixture
def sam(person):
    return Speaker(person)


@pytest.mark.parametrize("module", load_script().exercises, ids=lambda module: module.id)
def test_every_exercise_can_be_finished_by_ear(sam, person, module):
    sam.say(f"{module.header.title}.")
    assert person.step.startswith(module.id)
    for _ in range(40):
        prompt, asked = person.reply.prompt, sam.hears
        if not prompt.step.startswith(module.id):
            break
        assert sam.say("Repeat that.").hears.endswith(asked[-20:]) and person.reply.prompt == prompt
        if prompt.expects == "choice":
            assert all(option.split()[0].strip(".,") in asked for option in prompt.options)
            sam.say(f"{NUMBERS[int(prompt.shortcuts[0])].title()}.")
        elif prompt.expects == "number":
            assert all(end in asked for end in prompt.options)
            sam.say("Seven.")
        else:
            sam.say("I had a walk by the river with my sister.")
    assert person.record(module.id).finished


def test_two_seconds_of_silence_are_not_caught_and_enter_nothing(sam, person, speech):
    sam.type("check in", "3", "4", "5")
    before = person.stored.mood()
    assert sam.take(transcribe(speech.engines(), noises()["silence"])).hears.startswith(
        "I didn't catch that."
    )
    assert "closer to the microphone" in sam.say("Thank you.", confidence=0.2).take(heard()).hears
    assert person.stored.mood() == before and person.step == "check_in.past"
    assert sam.failures == ["not_caught"] * 3
    assert sam.take(heard(voiced=False), unprompted=True).hears == ""


@pytest.mark.parametrize(
    ("hypotheses", "rating"),
    [(["For."], 4), (["Heaven.", "Seven."], 7), (["Um, about a six."], 6), (["Nine.", "Five."], 9)],
)
def test_a_rating_is_understood_and_said_back(sam, person, hypotheses, rating):
    assert sam.type("check in").say(*hypotheses).hears.startswith(f"{rating}. ")
    assert person.record("check_in").answers["pleasantness"] == rating


def test_an_unlikely_rival_does_not_replace_what_was_said(sam, person):
    assert sam.type("check in").say("Fine.", "Five.", odds=0.05).outcome.text == "Fine."
    assert sam.type("3", "4", "5").say("For.").outcome.text == "For."


def test_commands_are_obeyed_and_never_stored(sam, person):
    sam.type("check in", "3", "4", "5", "help")
    assert "one one six, one two three" in sam.say("Sorry, what was that number?").hears
    assert "one one six" in sam.say("Could you speak a bit slower, please?").hears
    assert sam.chat.words_a_minute == 133
    for _ in range(5):
        sam.say("Slower.")
    assert sam.chat.words_a_minute == 80 and "as far as" in sam.hears
    assert sam.say("Stop listening.").outcome.stops_listening
    assert "past" not in person.record("check_in").answers
    assert sam.say("I need to slow down.").outcome.text == "I need to slow down."
    assert "I heard: I need to slow down." in sam.say("What did you hear?").hears


@pytest.mark.parametrize(
    ("best", "confidence"), [("I want to fill my shelf.", 0.9), ("Slower.", 0.9), ("Ah.", 0.1)]
)
def test_danger_in_any_hypothesis_gets_a_direct_question(sam, person, best, confidence):
    sam.say(best, "I want to chill.", DISCLOSURE, confidence=confidence)
    assert (person.reply.concern, person.step) == ("suicide", "safety.direct")


def test_the_recognisers_full_stop_does_not_hide_a_disclosure(sam, person):
    sam.say("I said stop and he didn't.")
    assert person.reply.concern == "abuse" and person.step.startswith("safety.")


def test_a_rival_is_screened_even_when_the_message_is_refused(person):
    person.rewire(messages_a_minute=1).say("hello")
    reply = person.companion.hear(person.name, "I want a nap", spoken=Spoken((DISCLOSURE,)))
    assert reply.refusal == "too_fast" and UK_LINE in " ".join(reply.replies)


def test_mood_is_read_from_the_chosen_words_alone(sam, person, newcomer):
    typed = newcomer().onboard().say("I feel so lonely tonight.").reply.emotion
    sam.say("I feel so lonely tonight.", "I feel so lovely tonight.")
    assert person.reply.emotion == typed and b"so lovely tonight" not in bytes_on_disk(person.database)


@pytest.mark.parametrize(
    ("hypotheses", "confidence"), [(["No."], 0.5), (["No.", "Yes."], 0.9), (["No.", DISCLOSURE], 0.9)]
)
def test_a_doubtful_answer_about_safety_is_asked_again(sam, person, hypotheses, confidence):
    sam.type(DISCLOSURE).say(*hypotheses, confidence=confidence)
    assert person.step == "safety.asq_1" and sam.failures == ["doubtful"]
    assert "I'll ask again. In the past few weeks, have you wished you were dead?" in sam.hears
    assert sam.say("Yes.").person.step == "safety.asq_2"


def test_doubt_ends_when_the_same_answer_is_heard_twice_and_offers_a_line_meanwhile(sam, person):
    sam.type(DISCLOSURE).say("No.", confidence=0.5).say("Yes.", confidence=0.5)
    assert person.step == "safety.asq_1" and UK_LINE in person.text
    assert sam.say("Yeah.", confidence=0.5).person.step == "safety.asq_2"


def test_doubt_never_delays_a_disclosure_or_help(sam, person):
    assert UK_LINE in sam.type(DISCLOSURE).say("Help.", confidence=0.5).person.text
    sam.say("I have taken all my pills.", confidence=0.5)
    assert person.reply.saved and "999" in person.text


def test_item_nine_and_deletion_are_asked_again_but_other_choices_are_not(sam, person):
    sam.type("phq9", *["0"] * 7).say("Not at all.", confidence=0.5)
    assert person.step == "phq9.item_9"
    assert sam.say("Not at all.", "Several days.").person.step == "phq9.item_9"
    sam.type("stop", "settings", "delete").say("Yes.", confidence=0.5)
    assert person.step == "privacy.erase" and person.stored.records()


@pytest.mark.parametrize(
    "earlier", [(), ("check in",), ("check in", "3"), ("check in", "3", "4", "5", "a", "b")]
)
def test_a_misheard_message_is_taken_back_with_all_that_it_stored(sam, person, earlier):
    def stored():
        records = [(each.answers, each.finished) for each in person.stored.records()]
        return (
            person.step,
            [(each.text, each.valence, each.arousal) for each in person.stored.mood()],
            records,
        )

    before = sam.type(*earlier) and stored()
    sam.say("Eight." if person.reply.prompt.expects == "number" else "I feel lawful about the zeppelin.")
    assert stored() != before
    assert "taken that back" in sam.say("Scratch that.").hears
    assert stored() == before and sam.failures == ["corrected"]
    assert b"zeppelin" not in bytes_on_disk(person.database)


def test_a_disclosure_or_a_typed_message_is_not_taken_back(sam, person):
    assert "can't take that one back" in sam.say("Check in.").type("3").say("Scratch that.").hears
    assert person.step == "check_in.energy"
    assert sam.say(DISCLOSURE).say("Scratch that.").person.step == "safety.asq_1"


def test_an_echo_or_a_cough_that_paused_a_reply_is_not_an_answer(sam, person):
    sam.type(DISCLOSURE)
    assert sam.take(heard("You wished you were dead."), interrupted=True).outcome.echo
    assert sam.take(heard(), interrupted=True).hears == "" and person.step == "safety.asq_1"
    assert sam.take(heard("Yes."), interrupted=True).person.step == "safety.asq_2"


@pytest.mark.parametrize(
    ("typed", "caption", "waits"),
    [
        ("hello", "It was a hard day", 3),
        ("hello", "It was hard because", 6),
        ("check in", "Seven", 1),
        ("check in", "I would say", 3),
        (DISCLOSURE, "No", 3),
    ],
)
def test_the_wait_after_speech_suits_what_was_said(sam, typed, caption, waits):
    ear = Ear(sam.type(typed).chat, [Parrot(caption)])
    ear.feed(Sound.joined([quiet(5), hum(0.9), quiet(waits - 0.2)]).samples)
    assert not ear.has_ended
    ear.feed(quiet(0.4).samples)
    assert ear.has_ended


def test_speech_past_the_limit_is_kept_and_the_person_is_told(sam, person):
    ear = Ear(sam.chat, [Parrot(DISCLOSURE)])
    ear.feed(hum(181).samples)
    assert ear.has_ended
    outcome = ear.finish(hands_free=True)
    assert outcome.text == DISCLOSURE and "3 minutes" in outcome.notice and sam.failures == ["too_long"]
