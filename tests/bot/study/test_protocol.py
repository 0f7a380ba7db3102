import re
from collections import Counter
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.study.allocation import read_allocation_table, sequence
from bot.study.protocol import Arm, Consent, Criterion, Protocol, Randomisation, Stratum, Timepoint
from bot.study.protocol_file import EXAMPLE, ProtocolError, read_protocol
from data_merge.errors import MoodwellError
from dialogue.script.library import load_script

TEXT = EXAMPLE.read_text(encoding="utf-8")
GUIDE = (Path(__file__).parents[3] / "docs" / "studies.md").read_text(encoding="utf-8")
STRATIFIED = f"{TEXT}randomisation:\n  strata: [{{id: site, ask: 'Where?', options: [North, South]}}]\n"


@pytest.fixture(scope="module")
def script():
    return load_script()


def test_the_example_is_the_papers_design(script):
    protocol = read_protocol(EXAMPLE, script=script)
    assert [(arm.estimator, arm.replies) for arm in protocol.arms] == [
        ("albert", "tone"),
        ("lexicon", "tone"),
    ]
    assert [each.name for each in protocol.measures] == ["eu", "sus", "nps"]


def test_the_guide_names_every_field_and_its_protocol_is_sound(script):
    for part in (Protocol, Arm, Consent, Criterion, Randomisation, Stratum, Timepoint):
        assert [name for name in part.__fields__ if not re.search(rf"\b{name}[`:]", GUIDE)] == []
    whole = re.search(r"```yaml\n(title:.*?)```", GUIDE, re.DOTALL)[1]
    assert "week4_phq9" in [each.name for each in read_protocol(text=whole, script=script).measures]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("estimator: lexicon", "estimator: vader", "`estimator` should be one of: albert, lexicon, off"),
        ("id: rules", "id: model", "`id` model is given twice"),
        ("lexicon, replies: tone, modules: [check_in]", "lexicon, modules: [yoga]", "`modules` has yoga"),
        ("control: rules", "control: placebo", "`control` should be one of the arms"),
        ("target: 128", "target: many", "`target` should be a whole number"),
        ("target: 128", "traget: 128", "`traget` is not a field"),
        ("primary: eu", "primary: phq9", "`primary` should be one of the outcomes: eu, sus, nps"),
        ("eligible: yes", "eligible: perhaps", "`eligible` should be yes or no"),
        ("ask: [eu, sus, nps]", "ask: [eu, csqi]", "`ask` has csqi, whose licensed wording"),
        ("after_check_ins: 1, ", "", "a timepoint needs `after_days`"),
        ("self_rating: 0.34", "self_rating: 34", "`self_rating` should be less than or equal to 1"),
        ("self_rating: 0.34", "self_rating: nan", "`self_rating` should be"),
        ("self_rating: 0.34", "randomisation: {block_sizes: [3]}", "`block_sizes` should be multiples of 2"),
    ],
)
def test_a_mistake_is_named_by_line_and_field(script, old, new, said):
    line = TEXT[: TEXT.index(old)].count("\n") + 1
    with pytest.raises(ProtocolError, match=re.escape(f"Line {line}: {said}")):
        read_protocol(text=TEXT.replace(old, new), script=script)


@settings(max_examples=80)
@given(st.data())
def test_any_slip_in_a_protocol_is_accepted_or_named(data):
    words = re.split(r"(\[[a-z_, ]+\]|(?<=: )\w+|\w+(?=:))", STRATIFIED)
    at = data.draw(st.sampled_from(range(1, len(words), 2)))
    words[at] = data.draw(st.sampled_from(["", "[]", "{}", "[[a]]", "{a: b}", "-1", "baseline", "\0", "id"]))
    try:
        assert read_protocol(text="".join(words)).measures
    except ProtocolError as error:
        assert re.search(r"Line \d+: ", str(error))


def test_blocks_are_balanced_repeatable_and_differ_by_seed_and_stratum():
    protocol = read_protocol(text=TEXT)

    def first(seed, stratum="", count=60):
        return list(islice(sequence(protocol, seed, stratum), count))

    arms = first("one")
    assert (
        arms == first("one") and len({tuple(each) for each in (arms, first("two"), first("one", "2"))}) == 3
    )
    assert max(abs(2 * arms[:end].count("model") - end) for end in range(61)) <= 3
    for position in range(4):
        assert 170 < Counter(first(str(seed), count=4)[position] for seed in range(400))["model"] < 230


def test_a_redcap_table_is_read_by_number_or_name_and_its_mistakes_are_named():
    protocol = read_protocol(text=STRATIFIED)
    table = "redcap_randomization_number;redcap_randomization_group;Site\n;2;1\n;1;2\n;Model;north\n"
    assert read_allocation_table(table, protocol) == {"1": ["rules", "model"], "2": ["model"]}
    for wrong, said in [
        (
            table.replace(";1;2", ";0;2"),
            r"Line 3, column redcap_randomization_group: '0' should be one of: 1 \(",
        ),
        (table.replace(";1;2\n", ""), "no rows for site 2"),
        (table.replace("Site", "sex"), "It needs the columns redcap_randomization_group, site"),
    ]:
        with pytest.raises(MoodwellError, match=said):
            read_allocation_table(wrong, protocol)
    with pytest.raises(MoodwellError, match="column site: the protocol has no stratum"):
        read_allocation_table(table, read_protocol(text=TEXT))
