import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dialogue
from dialogue.script.checks import wording
from dialogue.script.library import load_script
from dialogue.script.review import whole_script
from dialogue.script.source import ScriptError, Source
from dialogue.script.templates import BRIEF_LENGTH, brief, fill

GOOD = """id: walk
title: A walk
why: It helps.
steps:
  - id: where
    type: text
    ask: Where to?
  - id: far
    type: yes_no
    ask: Is it far?
  - type: say
    when: {far: yes}
    text: Enjoy {where}.
"""


@pytest.fixture(scope="module")
def script():
    return load_script()


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("type: text", "type: essay", 6, "one of: say, text"),
        ("ask: Where to?", "aks: Where to?", 7, "`aks` is not a field"),
        ("id: far", "id: where", 8, "already taken"),
        ("id: far", "id: Far away", 8, "lower-case"),
        ("{where}", "{place}", 13, "`{place}` names nothing"),
        ("{where}", "{where!r}", 13, "a placeholder is written"),
        ("far: yes", "far: maybe", 12, "never `maybe`"),
        ("Is it far?", "Is {where} far?", 10, "without placeholders"),
        ("Is it far?", "Is it far?\n    next: nowhere", 11, "no step `nowhere`"),
        ("Where to?", "Where to?\n    next: end", 10, "no path leads to"),
        ("Where to?", "Where to?\n    ask: And then?", 8, "given twice"),
        ("Where to?", "Tell me: where to?", 7, "not valid YAML"),
        ("Where to?", "[&a x, *a]", 7, "aliases"),
        ("Where to?", "[" * 50 + "]" * 50, 7, "nested"),
        ("{where}.", "it.\n    id: again\n    next: again", 15, "round for ever"),
        ("type: text", "type: number\n    low: 5\n    high: five", 8, "`high`"),
        ("why: It helps.\n", "", 1, "`why` is missing"),
        ("{where}.", "it.\n  - {type: run, module: absent}", 14, "no module `absent`"),
    ],
)
def test_a_mistake_is_named_by_file_and_line(tmp_path, old, new, line, said):
    path = tmp_path / "walk.yaml"
    path.write_text(GOOD.replace(old, new), encoding="utf-8")
    with pytest.raises(ScriptError) as caught:
        load_script(path)
    assert any(
        str(each).startswith(f"{path}:{line}: ") and said in each.problem for each in caught.value.mistakes
    )


def test_a_file_saved_on_windows_is_the_same_module(tmp_path):
    (tmp_path / "Walk.YML").write_bytes(b"\xef\xbb\xbf" + GOOD.replace("\n", "\r\n").encode())
    assert load_script(tmp_path).modules["walk"].steps["where"].ask == ("Where to?",)


@pytest.mark.parametrize("content", [None, b"", b"- a list", "é".encode("utf-16"), b"a: " + b"b" * 300_000])
def test_an_unusable_file_is_named(tmp_path, content):
    path = tmp_path / "odd.yaml"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(ScriptError, match=r"odd\.yaml:1"):
        Source(path)


def test_show_prints_every_line_and_draws_every_module(script):
    shown = " ".join(" ".join(whole_script(script)).split())
    steps = [step for module in script.modules.values() for step in module.steps.values()]
    lines = [text for step in steps for _, text in wording(step)]
    lines += [text for texts in script.phrases.values() for text in texts]
    assert [line for line in lines if " ".join(line.split()) not in shown] == []
    assert shown.count("```mermaid") == len(script.modules) and "## Reflections" in shown


def test_every_phrase_that_the_code_names_exists(script):
    sources = [path.read_text(encoding="utf-8") for path in Path(dialogue.__file__).parent.rglob("*.py")]
    named = {key for source in sources for key in re.findall(r'\.phrase\(\s*"(\w+)"', source)}
    assert len(named) > 30 and named <= set(script.phrases)


def test_a_line_without_its_value_is_left_out():
    assert fill("Summary\nA: {a}\nB: {b}", {"a": "1"}.get) == "Summary\nA: 1"
    assert fill("Summary\nB: {b}", {}.get) is None


@given(st.text(min_size=1))
def test_a_persons_words_are_never_expanded(words):
    assert fill("“{a}”", {"a": words + "{b}", "b": "secret"}.get) == f"“{words}{{b}}”"


@given(st.text(max_size=400))
def test_a_brief_quotation_is_the_opening_of_the_text(text):
    short = brief(text)
    assert len(short) <= BRIEF_LENGTH + 1 and " ".join(text.split()).startswith(short.removesuffix("…"))
