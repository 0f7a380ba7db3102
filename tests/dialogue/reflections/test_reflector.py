import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dialogue.reflections import Frame, Reflector, Style, corrected_reading, too_bright
from dialogue.understanding import Intent
from emotion_model.reading import Reading


def reading(valence, arousal=0.5, dominance=0.5, label="neutral", **emotions):
    return Reading(valence, arousal, dominance, label, "albert", "test", emotions=emotions)


BRIGHT, LOW = reading(0.9, joy=0.9), reading(0.15, sadness=0.9)
reflect = Reflector().reflect


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("I'm so worried about my exam results.", "worried about your exam results"),
        ("I feel like rubbish today", "rubbish"),
        ("Tired , Sad", "tired and sad"),
        ("my anxiety is bad again", "anxious"),
        ("I'm not sad, I'm furious", "furious"),
        ("She was happy but I felt left out", "left out"),
        ("I ' m disappointed in how it went", "disappointed"),
    ],
)
def test_the_persons_own_word_beats_the_model(text, said):
    reflection = reflect(text, BRIGHT)
    assert said in reflection.text
    assert reflection.tone == "unpleasant"


@pytest.mark.parametrize(
    "text",
    [
        "I'm not angry",
        "I don't feel anxious any more",
        "my sister is tired, sad and angry",
        "he got home and was furious",
        "I wish I was happy",
        "I would be embarrassed",
        "I want to feel calm",
        "angry customers all day",
        "I was down the road",
        "I'm good at chess",
        "it's a shame",
    ],
)
def test_a_feeling_that_is_denied_imagined_or_anothers_is_not_named(text):
    assert reflect(text, None).feeling is None


def test_both_sides_of_a_mixed_feeling_are_named():
    reflection = reflect("excited but nervous", BRIGHT)
    assert reflection.tone == "mixed"
    assert "excited" in reflection.text
    assert "nervous" in reflection.text


def test_tense_follows_the_words_and_then_the_question():
    def tenses(text, frame):
        return reflect(text, None, frame).line_ids[0]

    assert tenses("sad", Frame.PAST) != tenses("sad", Frame.PRESENT)
    assert tenses("I was sad", Frame.PAST) == tenses("I was sad", Frame.PRESENT)


@pytest.mark.parametrize(
    "text",
    [
        "My mum died this morning, lovely sunny day",
        "I'm so happy, I got fired",
        "Great, my car broke down",
        "I feel calm now that I have decided to end it",
        "what a wonderful wedding, a pity my dad has cancer",
        "I'm not happy",
        "my friend got promoted instead of me",
    ],
)
def test_bad_news_is_never_met_brightly_even_when_the_model_is_wrong(text):
    assert reflect(text, BRIGHT).tone != "pleasant"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("I'm a failure", "the thought that you're a failure"),
        ("nobody likes me.", "the thought that nobody likes you"),
        ("it's all my fault", "the thought that it's all your fault"),
    ],
)
def test_a_self_attack_is_said_back_only_as_a_thought(text, said):
    assert said in reflect(text, LOW).text.lower()


def test_the_cruellest_words_are_not_repeated():
    reflection = reflect("I hate myself", BRIGHT)
    assert reflection.tone == "unpleasant"
    assert "hate" not in reflection.text


@pytest.mark.parametrize(
    "text", ["he said I was useless", "I'm not a failure", "my mum died and it's all my fault"]
)
def test_insults_denials_and_grief_are_not_treated_as_self_attacks(text):
    assert "thought" not in reflect(text, LOW).text


@pytest.mark.parametrize("unsure", [None, reading(0.1, label="unsure"), reading(0.9, label="unsure")])
@pytest.mark.parametrize("style", Style)
def test_without_a_sure_reading_no_feeling_is_guessed(style, unsure):
    reflection = Reflector(style).reflect("the thing on Tuesday", unsure)
    assert (reflection.tone, reflection.feeling) == ("neutral", None)


def test_the_models_topic_is_not_named_without_evidence_in_the_words():
    sure_of_work = Reading(0.2, 0.5, 0.5, "sadness", "albert", "test", topics={"work": 0.99})
    assert reflect("it all went wrong", sure_of_work).topic is None
    assert reflect("the meeting went wrong", sure_of_work).topic == "at_work"
    assert reflect("the meeting went wrong", LOW).topic is None


def test_a_plain_statement_is_said_back_unless_it_touches_on_harm():
    assert "you took your niece to the zoo" in reflect("I took my niece to the zoo.", None).text
    assert "rope" not in reflect("I bought a rope", None).text


@pytest.mark.parametrize(
    ("text", "heard"),
    [
        ("work was a slog again", LOW),
        ("not a bad one", BRIGHT),
        ("went into town", None),
        ("I feel tired", LOW),
    ],
)
def test_a_month_of_three_answers_a_day_repeats_no_line(text, heard):
    others = ["I feel tired", "I was anxious", "calm and content", "it went badly", "the usual things"]
    used = []
    for day in range(30):
        answers = (text, others[day % 5], others[(day + 2) % 5])
        for answer, frame in zip(answers, (Frame.PAST, Frame.PRESENT, Frame.FUTURE), strict=True):
            used += reflect(answer, heard, frame, used).line_ids
    assert len(set(used)) == len(used)


def test_when_the_stock_runs_out_the_oldest_line_returns():
    used = []
    for _ in range(6):
        used += Reflector(Style.TONE).reflect("hm", None, used=used).line_ids
    assert len(set(used)) == 5
    assert used[5] == used[0]


def test_the_tone_tree_ignores_the_words_and_uses_all_three_dimensions():
    tone_only = Reflector(Style.TONE)
    corners = [reading(v, a, d) for v in (0.1, 0.9) for a in (0.1, 0.9) for d in (0.1, 0.9)]
    replies = [tone_only.reflect("my dog died", corner) for corner in corners]
    assert [reply.tone for reply in replies] == ["unpleasant"] * 4 + ["pleasant"] * 4
    assert len({reply.text for reply in replies}) == 6


def test_a_correction_is_accepted_and_replaces_the_reading():
    corrected = corrected_reading("angry", LOW)
    assert (corrected.label, corrected.ekman, corrected.estimator) == ("angry", "anger", "person")
    assert corrected.arousal > LOW.arousal
    assert Reading.from_json(corrected.to_json()) == corrected
    assert "angry" in Reflector().accept_correction("angry").text.lower()


@pytest.mark.parametrize("intent", [Intent.MISHEARD, Intent.REPETITIVE])
def test_a_repair_is_not_itself_repeated(intent):
    first = Reflector().repair(intent)
    assert Reflector().repair(intent, first.line_ids).text != first.text


@pytest.mark.parametrize(
    "text", ["I got the job!!! so happy", "I passed my driving test", "we got engaged", "I won the race"]
)
def test_good_news_is_congratulated_first(text):
    used = []
    for _ in range(3):
        reflection = reflect(text, BRIGHT, used=used)
        opening = reflection.text.lower()
        assert re.search(
            "congratulations|well done|nicely done|good for you|brilliant|happy occasion|celebrat", opening
        )
        used += reflection.line_ids


@pytest.mark.parametrize("style", Style)
@pytest.mark.parametrize("text", ["I got the job", "I feel happy", "lovely walk with my dog", "it was sunny"])
def test_nothing_is_bright_after_a_low_rating(style, text):
    reflection = Reflector(style).reflect(text, BRIGHT, low_mood=True)
    assert reflection.tone == "neutral"
    assert not re.search("congratulations|great|lovely|wonderful", reflection.text.lower())


@pytest.mark.parametrize(
    "text", ["It would have been his birthday on Sunday", "our first Christmas without her"]
)
@pytest.mark.parametrize("frame", Frame)
def test_an_anniversary_of_a_loss_is_heard_as_grief(text, frame):
    reflection = reflect(text, BRIGHT, frame)
    assert (reflection.tone, reflection.topic) == ("unpleasant", "missing_the_dead")


def test_a_pleasant_reading_is_doubted_when_the_words_or_the_rating_belie_it():
    assert too_bright("The funeral was lovely", BRIGHT, low_mood=False)
    assert too_bright("People brought flowers", BRIGHT, low_mood=True)
    assert not too_bright("People brought flowers", BRIGHT, low_mood=False)
    assert not too_bright("I felt happy for a bit", BRIGHT, low_mood=True)
    assert not too_bright("The funeral was awful", LOW, low_mood=True)


def test_a_pregnancy_is_congratulated_only_when_the_person_sounds_glad():
    assert reflect("I'm pregnant", reading(0.55)).tone == "neutral"
    assert reflect("I'm pregnant", BRIGHT).tone == "pleasant"


def test_loneliness_is_not_guessed_without_ground_in_the_words():
    sounds_lonely = reading(0.2, loneliness=0.9)
    assert reflect("the kids would not settle", sounds_lonely).feeling is None
    assert reflect("another weekend on my own", sounds_lonely).feeling == "lonely"


PIECES = [
    "I feel",
    "I was",
    "sad",
    "happy",
    "okay",
    "not",
    "but",
    "my mum",
    "died",
    "about my",
    "{who}",
    ",",
    "work",
]


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(
    st.text() | st.lists(st.sampled_from(PIECES)).map(" ".join),
    st.none() | st.builds(reading, st.floats(0, 1), st.floats(0, 1), st.floats(0, 1)),
    st.sampled_from(Frame),
)
def test_any_message_gets_whole_sentences_and_no_question(text, heard, frame):
    reflection = reflect(text, heard, frame)
    assert reflection.text[0].isupper()
    assert reflection.text.endswith(".")
    assert not set(reflection.text) & set("?{}")
    assert 1 <= len(reflection.line_ids) <= 2
    assert reflection == reflect(text, heard, frame)
