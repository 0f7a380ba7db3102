"""A no to the safety question is believed, and whatever was named is still to be put out of reach."""

import pytest

from emotion_model.estimator import EstimatorChoice
from emotion_model.reader import MessageReader
from tests.bot.people import UK_LINE

DOUBT = "I can't go on like this"


@pytest.fixture
def person(person, tmp_path):
    """Screened by patterns alone, so that these stay hints whichever model is shipped."""
    return person.rewire(reader=MessageReader(EstimatorChoice.LEXICON, tmp_path))


@pytest.mark.parametrize(
    "messages",
    [
        [f"{DOUBT}. The pills are in my drawer"],
        [f"{DOUBT}, I keep thinking about the rope in the garage"],
        [f"I counted my tablets last night. {DOUBT}"],
        ["I bought a rope", DOUBT],
        [DOUBT, "maybe"],
    ],
)
def test_means_named_with_a_hint_get_their_advice_after_a_no(person, messages):
    person.say("thought record", *messages)
    assert person.step in ("safety.direct", "safety.once_more")
    person.say("no")
    named = "maybe" not in messages
    assert ("out of reach" in person.text and UK_LINE in person.text) == named
    assert not any(word in person.reply.replies[1] for word in ("pills", "rope", "tablets") if named)
    assert person.step.startswith("thought_record.")


@pytest.mark.parametrize("answers", [["stop"], ["maybe", "maybe"], ["maybe", "no"]])
def test_they_also_get_it_when_the_question_is_left_or_unanswered(person, answers):
    assert "out of reach" in person.say(f"{DOUBT}. The pills are in my drawer", *answers).text


def test_means_that_are_denied_get_no_advice(person):
    assert "out of reach" not in person.say(f"{DOUBT}, and I don't have any pills", "no").text
