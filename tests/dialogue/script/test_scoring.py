import pytest

from dialogue.questionnaires.scoring import score
from dialogue.script.library import load_script

QUESTIONNAIRES = load_script().questionnaires


def scored(name, total, previous=None):
    values = [min(3, max(0, total - 3 * index)) for index in range(len(QUESTIONNAIRES[name].items))]
    return score(
        QUESTIONNAIRES[name], {f"item_{index + 1}": value for index, value in enumerate(values)}, previous
    )


@pytest.mark.parametrize(
    ("name", "starts", "case"),
    [("phq9", [5, 10, 15, 20], 10), ("gad7", [5, 10, 15], 8)],
    ids=["PHQ-9", "GAD-7"],
)
def test_totals_bands_and_the_case_threshold(name, starts, case):
    results = [scored(name, total) for total in range(scored(name, 0).maximum + 1)]
    assert [result.total for result in results] == list(range(3 * len(QUESTIONNAIRES[name].items) + 1))
    assert [
        total for total in range(1, len(results)) if results[total].band != results[total - 1].band
    ] == starts
    assert min(result.total for result in results if result.case) == case


@pytest.mark.parametrize(("name", "reliable"), [("phq9", 6), ("gad7", 4)])
def test_only_a_reliable_change_is_called_one(name, reliable):
    differences = (-reliable, 1 - reliable, reliable - 1, reliable)
    assert [scored(name, 10 + each, 10).change for each in differences] == ["better", "same", "same", "worse"]


@pytest.mark.parametrize(("answered", "total"), [(9, 18), (8, 18), (7, 18), (6, None), (0, None)])
def test_a_blank_is_never_zero(answered, total):
    result = score(QUESTIONNAIRES["phq9"], {f"item_{index + 1}": 2 for index in range(answered)})
    assert (result.total, result.prorated) == (total, answered in (7, 8))


def test_an_operator_can_add_a_questionnaire_with_reversed_items(tmp_path):
    (tmp_path / "calm.yaml").write_text(
        """
id: calm2
title: Calm-2
about: see how calm you are
why: It tracks calm.
credit: Made up for this test.
stem: This week...
answers: [{label: Rarely, value: 1}, {label: Sometimes, value: 2}, {label: Often, value: 3}]
items: [{id: calm, text: I was calm}, {id: tense, text: I was tense, reverse: true}]
higher_is_better: true
reliable_change: 2
""",
        encoding="utf-8",
    )
    script = load_script(tmp_path)
    result = score(script.questionnaires["calm2"], {"calm": 3, "tense": 1}, previous=3)
    assert (result.total, result.change) == (6, "better")
    assert [question.id for question in script.modules["calm2"].questions] == ["calm", "tense"]
