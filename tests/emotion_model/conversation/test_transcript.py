import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from bot.cli import build_app
from data_merge.errors import MoodwellError
from emotion_model.conversation import transcript
from emotion_model.conversation.transcript import LONGEST_TURN, MOST_TURNS, Said, analyse, parse

TALK = [
    Said("Ann", "I got the job!"),
    Said("Bo", "That's wonderful, congratulations!"),
    Said("Ann", "It starts on Monday."),
    Said("Bo", "I'm so sorry, but my dog died last night."),
]
LINE = json.dumps({"turns": [turn._asdict() for turn in TALK]})


def analyze(given, *options):
    return CliRunner().invoke(build_app(), ["analyze", "-", *options], input=given)


def test_each_conversation_gets_a_line_and_none_reaches_into_the_next():
    named = json.dumps({"ID": "x", "Turns": [{"Speaker": 1, "Text": "Hi.", "at": 3}]})
    done = analyze(f'\ufeff{LINE}\r\n\r\n{named}\n{{"turns": []}}\n{LINE}', "--format", "jsonl")
    first, second, empty, again = map(json.loads, done.stdout.splitlines())
    assert (first, second["id"], empty) == (again, "x", {"turns": []})
    assert [turn["label"] for turn in first["turns"]] == ["joy", "joy", "neutral", "sadness"]
    assert 0 in first["turns"][1]["causes"] and first["turns"][2]["causes"] == []
    assert "my dog died" in first["turns"][3]["spans"][-1]["text"]


def test_a_bad_line_is_named_after_the_good_ones_are_shown():
    escaping = json.dumps({"turns": [{"speaker": "\x1b[2J", "text": "I'm so happy!\x1b[2J\ud800"}]})
    done = analyze(f"{escaping}\n\nAnn: my secret\n")
    assert "joy" in done.stdout and "perhaps from turn 0" in done.stdout and "\x1b" not in done.stdout
    assert "line 3: not JSON" in str(done.exception) and "secret" not in str(done.exception)


def test_a_turn_owes_nothing_to_later_turns_batches_or_the_spelling_of_names(reader, monkeypatch):
    whole = list(analyse(TALK, reader, reader.conversation))
    monkeypatch.setattr(transcript, "BATCH_TURNS", 2)
    *same, last = analyse([*TALK[:2], TALK[2]._replace(speaker=" ANN")], reader, reader.conversation)
    assert [*same, last | {"speaker": "Ann"}] == whole[:3]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{", "on one line"),
        ("[1]", 'no list of "turns"'),
        ('{"turns": ["hello"]}', 'turn 0 .* "text"'),
        ('{"turns": [{"text": "hello"}]}', 'turn 0 .* "speaker"'),
        ("[" * 100_000, "nested"),
        (json.dumps({"turns": [{}] * (MOST_TURNS + 1)}), "20,000 turns"),
        (json.dumps({"turns": [{"speaker": "A", "text": "a" * (LONGEST_TURN + 1)}]}), "100,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_names_the_cause(line, cause):
    with pytest.raises(MoodwellError, match=cause):
        parse(line)


VALUES = st.recursive(
    st.none() | st.integers() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["speaker", "text"]), inner),
    max_leaves=6,
)


@given(VALUES)
def test_any_json_is_parsed_or_refused(turns):
    try:
        parsed = parse(json.dumps({"turns": turns}))
    except MoodwellError as error:
        assert "turn" in str(error)
    else:
        assert [turn.text for turn in parsed.turns] == [turn["text"] for turn in turns]
