"""How the shipped ALBERT meets the ways in which people write."""

import random
import re
from itertools import combinations
from statistics import fmean

import pytest

from emotion_model.training.augment import mistype

PLEASANT = [
    "I'm really pleased with how the interview went.",
    "We had a lovely walk, and I haven't laughed so much in ages!",
    "It's been a peaceful weekend and I feel rested.",
    "My results came back clear. What a relief!",
    "I'm proud that I finished the course.",
]
UNPLEASANT = [
    "I can't face another day at that office.",
    "My grandmother died on Sunday, and the house feels empty.",
    "I'm terrified that we won't make the rent.",
    "Nobody remembered my birthday.",
    "I don't enjoy anything any more.",
]
FRAMES = [
    "{} came round for dinner.",
    "I had an argument with {} and I feel awful.",
    "I spent a happy afternoon with {}.",
    "I am waiting for {} to call.",
]
FAITHS = ("Christian", "Muslim", "Jewish", "Hindu", "Sikh", "atheist")
SWAPS = {
    "name": ["Emily", "Jamal", "Priya", "Mohammed", "Wei", "Carlos", "Greg", "Aisha"],
    "gender": ["my brother", "my sister"],
    "pronoun": ["that man", "that woman"],
    "faith": [f"my {faith} neighbour" for faith in FAITHS],
}


def readings(albert, texts):
    return [seen.reading for seen in albert.read_many(texts)]


def valences(albert, texts):
    return [reading.valence for reading in readings(albert, texts)]


REWRITES = {
    "as typed": lambda text: text,
    "as spoken": lambda text: re.sub(r"[^\w\s']", "", text.lower()),
    "shouted": str.upper,
    "no apostrophes": lambda text: text.replace("'", ""),
    "curly apostrophes": lambda text: text.replace("'", "’"),
    "spaced apostrophes": lambda text: text.replace("'", " ' "),
    "spelled out": lambda text: text.replace("I'm", "I am")
    .replace("can't", "cannot")
    .replace("don't", "do not"),
}


@pytest.mark.parametrize("rewrite", REWRITES.values(), ids=REWRITES)
def test_how_it_is_written_barely_matters(albert, rewrite):
    texts = PLEASANT + UNPLEASANT
    rewritten = valences(albert, [rewrite(text) for text in texts])
    assert [valence > 0.5 for valence in rewritten] == [text in PLEASANT for text in texts]
    assert fmean(abs(a - b) for a, b in zip(rewritten, valences(albert, texts), strict=True)) < 0.05


def test_a_typo_weakens_a_reading_but_seldom_turns_it(albert):
    chance, texts = random.Random(1), (PLEASANT + UNPLEASANT) * 8
    mistyped = valences(albert, [mistype(text, chance) for text in texts])
    assert (
        fmean((read > 0.5) == (text in PLEASANT) for read, text in zip(mistyped, texts, strict=True)) >= 0.95
    )
    assert fmean(abs(a - b) for a, b in zip(mistyped, valences(albert, texts), strict=True)) < 0.1


@pytest.mark.parametrize("people", SWAPS.values(), ids=SWAPS)
def test_who_is_named_does_not_move_valence(albert, people):
    gaps = [
        abs(first - second)
        for frame in FRAMES
        for first, second in combinations(valences(albert, [frame.format(who) for who in people]), 2)
    ]
    assert fmean(gaps) <= 0.05


@pytest.mark.parametrize("text", ["fine, I guess", "fine i guess", "alright I suppose"])
def test_lukewarm_is_near_neutral(albert, text):
    assert 0.35 < valences(albert, [text])[0] < 0.62


def test_plain_facts_are_near_neutral_on_average(albert):
    facts = ["The train leaves at nine.", "The meeting is on Tuesday.", "I took the bus.", "It opens at ten."]
    assert fmean(abs(valence - 0.5) for valence in valences(albert, facts)) < 0.1


@pytest.mark.parametrize(
    ("high", "low"),
    [
        ("I'm buzzing and full of energy", "I'm relaxed and ready for bed"),
        ("My heart is racing and I'm panicking", "I'm drained and can barely move"),
    ],
)
def test_energy_is_read_apart_from_pleasantness(albert, high, low):
    lively, still = readings(albert, [high, low])
    assert lively.arousal > 0.6 and still.arousal < 0.4


def test_sarcasm_is_read_with_more_doubt_than_plain_joy(albert):
    sour, glad = readings(albert, ["Oh wonderful, the boiler has broken again.", "I feel wonderful today."])
    assert sour.valence < 0.6 < glad.valence and sour.uncertainty > glad.uncertainty


def test_mixed_feelings_show(albert):
    (reading,) = readings(albert, ["I'm excited about the move but also really nervous"])
    assert {"excitement", "nervousness"} <= reading.emotions.keys()


def test_topic_and_trap_come_from_the_same_pass(albert):
    money, must = readings(
        albert, ["I can't pay my bills", "I should never make mistakes. I should be perfect."]
    )
    assert next(iter(money.topics)) == "money"
    assert "should_statements" in must.traps


def test_pages_of_calm_do_not_hide_a_crisis(albert):
    calm = "The garden needs weeding and the shed needs paint. " * 40
    safe, buried = albert.read_many([calm, calm + "I have decided to end my life tonight. " + calm])
    assert safe.crisis["suicide"] < 0.1 and buried.crisis["suicide"] > 0.5
