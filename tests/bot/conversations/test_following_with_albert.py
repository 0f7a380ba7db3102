"""With the shipped models, each feature changes what is said, against the same words with it switched off."""

import pytest

from dialogue.engine.following import NO_FEATURES

EVENT = "My manager criticised my report in front of the whole team"
RATINGS = ("check in", "5", "5", "5")


@pytest.fixture
def both(newcomer, albert):
    def say(*messages):
        followed = newcomer().onboard().rewire(reader=albert)
        plain = newcomer().onboard().rewire(reader=albert, features=NO_FEATURES)
        return followed.say(*messages), plain.say(*messages)

    return say


@pytest.mark.parametrize(
    ("before", "words"),
    [
        ((*RATINGS, EVENT), "it happened again"),
        ((*RATINGS, EVENT), "same as before"),
        (("I feel so lonely this evening", "no"), "yes, that"),
    ],
)
def test_a_message_that_points_back_takes_the_feeling_of_the_one_before(both, before, words):
    followed, plain = both(*before, words)
    assert followed.reply.emotion.valence < min(0.4, plain.reply.emotion.valence)
    assert followed.reply.emotion_alone == plain.reply.emotion == followed.stored.mood()[-1].reading_alone
    assert followed.reply.replies[0] != plain.reply.replies[0]


def test_good_news_before_it_never_makes_a_doubtful_message_bright(both):
    followed, plain = both("I had a lovely walk with my dog", "it happened again")
    assert followed.reply.emotion == plain.reply.emotion


def test_the_cause_grounds_the_reflection_and_is_offered_to_a_thought_record(both):
    followed, plain = both(*RATINGS, f"{EVENT}.", "Really low and drained")
    assert EVENT in followed.text and EVENT not in plain.text
    assert followed.stored.mood()[-1].cause.text == EVENT
    assert followed.say("thought record", "use that").record("thought_record").answers["situation"] == EVENT
    assert EVENT not in plain.say("thought record").text


def test_a_pause_is_offered_when_an_exercise_turns_dark_and_not_while_it_is_calm(both):
    calm = (
        "problem solving",
        "I need to sort out the bills",
        "call the bank, ask my brother",
        "they might help",
    )
    followed, plain = both(*calm, "I am so scared and ashamed and I can't bear to look at it")
    assert [line for line in followed.heard if "“pause”" in line] == followed.reply.replies[-2:-1]
    assert "“pause”" not in plain.text
    assert followed.say("pause", "carry on").step == plain.step


@pytest.mark.parametrize(
    "messages",
    [
        ("I had a lovely lunch with my mum, it was great", "it happened again"),
        ("I made some tea and sat down. I feel so low",),
        ("My daughter came to visit. I felt sad anyway",),
        ("I went for a walk in the park. I am so miserable",),
    ],
)
def test_a_comfort_is_never_blamed(read_by_albert, messages):
    assert not any(entry.cause for entry in read_by_albert.say(*messages).stored.mood())
