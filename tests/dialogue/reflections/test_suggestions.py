import pytest

from dialogue.reflections import alike, likely_traps, most_alike, suggest_route
from emotion_model.reading import Reading


def reading(valence, arousal, dominance, label="sadness", **traps):
    return Reading(valence, arousal, dominance, label, "albert", "test", traps=traps)


@pytest.mark.parametrize(
    ("text", "heard", "module"),
    [
        ("it all happened at once", reading(0.2, 0.8, 0.4), "grounding"),
        ("another grey one", reading(0.2, 0.2, 0.4), "activation"),
        ("it is out of my hands", reading(0.3, 0.5, 0.2), "problem_solving"),
        ("I'm such an idiot", reading(0.2, 0.8, 0.2), "thought_record"),
        ("I'm panicking", None, "grounding"),
        ("I can't stop worrying", None, "worry_time"),
        ("I can't sleep", None, "sleep"),
        ("I can't pay the rent", None, "problem_solving"),
        ("I'm not panicking", None, None),
        ("a lovely afternoon", reading(0.9, 0.8, 0.2), None),
        ("hm", reading(0.2, 0.8, 0.2, label="unsure"), None),
        ("my dad died and I'm useless", reading(0.1, 0.3, 0.2), None),
    ],
)
def test_the_route_follows_the_words_and_then_the_reading(text, heard, module):
    route = suggest_route(text, heard)
    assert (route and route.module) == module


def test_traps_come_from_cues_and_the_model_and_are_at_most_two():
    assert likely_traps("they all think I'm odd", None) == ("mind_reading",)
    assert likely_traps("the bus was late", reading(0.3, 0.5, 0.5, none=0.9, labelling=0.1)) == ()
    heard = reading(0.2, 0.5, 0.5, labelling=0.5, should_statements=0.3)
    assert likely_traps("I'm a loser, I should cope, I always do this", heard) == (
        "labelling",
        "should_statements",
    )


@pytest.mark.parametrize("text", ["my wife died and I will never be happy", "he hits me and it's my fault"])
def test_grief_and_abuse_are_not_thinking_traps(text):
    assert likely_traps(text, reading(0.1, 0.5, 0.2, fortune_telling=0.9)) == ()


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("I'm a failure", "i am completely useless", True),
        ("I'm going to fail the exam", "I will fail my test", True),
        ("Nobody likes me", "no one cares about me", True),
        ("I'm a failure", "I'm not a failure", False),
        ("my boss hates me", "my sister is ill", False),
        ("I can't sleep", "I can't drive", False),
        ("", "", False),
    ],
)
def test_likeness_of_two_thoughts(one, other, same):
    assert alike(one, other) is alike(other, one) is same


def test_the_latest_of_the_most_alike_thoughts_is_found():
    earlier = ["I'm useless", "the rent is due", "I am a failure"]
    assert most_alike("I'm such a failure", earlier) == 2
    assert most_alike("my knee hurts", earlier) is None
    assert most_alike("anything", []) is None
