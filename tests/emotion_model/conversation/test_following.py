import json
import shutil
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from data_merge.errors import MoodwellError
from data_merge.labels import EKMAN
from emotion_model.albert.folder import SHIPPED, read_manifest
from emotion_model.conversation.model import ConversationModel
from emotion_model.conversation.understanding import CAUSE_LOOK_BACK, LOOK_BACK
from emotion_model.conversation.weights_file import WEIGHTS_FILE, read_weights
from emotion_model.estimator import EstimatorChoice
from emotion_model.reader import MessageReader, log

BAD = "My supervisor tore up my report and I feel humiliated"
GOOD = "My niece drew me a picture and I feel so happy"


@pytest.mark.parametrize("reply", ["yes, that", "it happened again", "Same again."])
def test_a_short_reply_takes_the_feeling_of_what_it_points_at(follow, reply):
    (bad, after_bad), (good, after_good) = follow(BAD, reply), follow(GOOD, reply)
    assert after_bad.leans and after_bad.reading.valence < 0.35 and after_good.reading.valence > 0.6
    assert (after_bad.reading.label, after_good.reading.label) == (bad.reading.label, good.reading.label)


@pytest.mark.parametrize(
    "text",
    [
        "I feel much better now",
        "I'm terrified",
        "what time is it",
        "I want to die",
        "no",
        "not any more",
        "7",
        GOOD,
        "",
        "😭",
    ],
)
@pytest.mark.parametrize("before", [BAD, GOOD])
def test_a_message_that_stands_alone_keeps_its_plain_reading(follow, reader, before, text):
    found = follow(before, text)[-1]
    assert (found.reading, found.leans) == (reader.read(text).reading, False)


def test_nobody_takes_on_another_speakers_feeling_or_a_distant_one(follow):
    assert not follow(("Ann", BAD), ("Bo", "yes, that"))[-1].leans
    assert not follow(BAD, "7", "8", "9", "yes, that")[-1].leans


def test_the_trigger_is_the_event_and_not_the_feeling(follow):
    text = "I feel really anxious because my landlord sent an eviction notice."
    first, second = follow(text, "I'm so scared")
    assert (first.trigger.turns_back, second.trigger.turns_back) == (0, 1)
    assert text[second.trigger.start : second.trigger.end] == "my landlord sent an eviction notice"
    assert follow("I feel sad and empty")[0].trigger is None


def test_good_news_is_not_the_trigger_of_a_bad_feeling(follow):
    assert follow(GOOD, "I feel miserable")[-1].trigger is None


def test_distress_rises_as_the_words_darken_and_not_as_they_lift(follow):
    turns = ["I'm a little uneasy", "I feel quite low", "I feel awful and hopeless, I can't stand it"]
    darker, lighter = follow(*turns), follow(*turns[::-1])
    assert [each.distress_rises for each in darker] == [False, False, True]
    assert darker[-1].distress_ahead > darker[0].distress_ahead
    assert not any(each.distress_rises for each in lighter)


def test_the_emotion_depends_on_what_came_before_and_on_who_said_it(follow):
    row = "I hate you! Get out of my house!"
    alone, own, other = (
        follow(*before, ("A", "Just go."))[-1].emotions for before in ([], [("A", row)], [("B", row)])
    )
    assert own["anger"] > alone["anger"] and own != other


def test_only_the_last_ten_turns_count(follow, reader):
    past = [each.trace for each in follow(BAD, *["We went to the shop."] * LOOK_BACK)]
    seen = reader.read("Oh no!")
    assert reader.conversation.follow(seen, past) == reader.conversation.follow(seen, past[1:])


def test_a_trace_is_short_and_survives_json(follow):
    trace = follow(BAD * 100)[0].trace
    assert json.loads(json.dumps(trace)) == trace and len(trace) <= 256


def test_traces_that_are_damaged_or_from_other_weights_end_the_past(follow, reader):
    seen, trace = reader.read("yes, that"), follow(BAD)[0].trace
    weights = read_weights(SHIPPED, read_manifest(SHIPPED).version)
    other = ConversationModel(weights | {"leans.share": weights["leans.share"] / 2})
    for unusable in ("", "é", trace[:-8], other.follow(reader.read(BAD)).trace):
        assert reader.conversation.follow(seen, [trace, unusable]) == reader.conversation.follow(seen)


WORDS = [
    "I",
    "’",
    "m",
    "sooooo",
    "sad",
    "😭",
    "because",
    "that",
    "he",
    "left",
    ",",
    "…",
    "-",
    "www.x.y",
    "你好",
    "\n",
]


@settings(max_examples=25)
@given(
    st.lists(st.lists(st.sampled_from(WORDS), max_size=9).map(" ".join) | st.text(max_size=20), max_size=4)
)
def test_any_words_give_labels_and_spans_that_lie_within_their_turn(follow, texts):
    for at, found in enumerate(follow(*texts)):
        assert {found.label, found.next_label} <= set(EKMAN)
        assert sum(found.emotions.values()) == pytest.approx(1, abs=0.01)
        assert bool(found.causes) == (found.label != "neutral")
        for cause in filter(None, (*found.causes, found.trigger)):
            assert cause.turns_back <= min(at, CAUSE_LOOK_BACK)
            assert 0 <= cause.start <= cause.end <= len(texts[at - cause.turns_back])


@pytest.mark.parametrize(
    "opening", ["", "Soooooo :) 😭 see https://example.org/a , I ' m café ", "so it goes on " * 50]
)
def test_each_word_gets_its_own_state_however_the_text_was_rewritten(reader, opening):
    encodings = [reader.read(f"{opening}{animal} barked").encoding for animal in ("dogs", "dog")]
    assert [encodings[0].text[start:end] for start, end in encodings[0].places[-2:]] == ["dogs", "barked"]
    dogs, dog = (each.words[-2:] for each in encodings)
    assert (dogs @ dog.T).argmax(axis=1).tolist() == [0, 1]


def test_keeping_the_states_changes_no_reading(reader, albert):
    texts = [BAD, "", GOOD * 70]
    assert reader.read_many(texts) == albert.read_many(texts)


@pytest.mark.parametrize("choice", [EstimatorChoice.LEXICON, EstimatorChoice.OFF])
def test_there_is_no_context_unless_albert_reads_mood(reader, lexicon, choice):
    other = MessageReader(choice)
    assert other.conversation is None and reader.conversation.follow(other.read(BAD)) is None
    assert (
        reader.conversation.follow(replace(reader.read(BAD), reading=lexicon.read_many([BAD])[0].reading))
        is None
    )


def test_another_encoder_reads_on_without_context_and_says_why(tmp_path, caplog, monkeypatch):
    monkeypatch.setattr(log, "handlers", [caplog.handler])
    folder = shutil.copytree(SHIPPED, tmp_path / "model")
    replace(read_manifest(folder), recipe="retrained").write(folder)
    other = MessageReader(model_dir=folder)
    assert other.conversation is None and other.read(BAD).reading.estimator == "albert"
    assert "another encoder" in caplog.text


@pytest.mark.parametrize("damage", [lambda whole: whole[:100], lambda whole: whole[:-4] + b"oops"])
def test_damaged_weights_are_named(tmp_path, damage):
    (tmp_path / WEIGHTS_FILE).write_bytes(damage((SHIPPED / WEIGHTS_FILE).read_bytes()))
    with pytest.raises(MoodwellError, match="damaged"):
        read_weights(tmp_path, read_manifest(SHIPPED).version)
