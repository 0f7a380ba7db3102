"""The figures that are pinned here come from the paper's data, or from statsmodels 0.13.1."""

import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from typer.testing import CliRunner

from benchmarks.simulated.null import false_positives
from bot.cli import build_app
from bot.study.analysis import statistics
from bot.study.analysis.answers_file import read_answers
from bot.study.analysis.power import power_of, size_for
from bot.study.analysis.results import analyse
from bot.study.analysis.tables import notes, result_tables
from bot.study.instruments import csqi_scorer, shipped_instruments
from data_merge.errors import MoodwellError

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

HEADER = "participant,arm,eu_1,eu_2,eu_3"
ROWS = ["1,a,4,4,5", "2,a,3,4,4", "3,a,5,5,4", "4,b,2,3,3", "5,b,1,2,4", "6,b,3,3,4"]
CLEAN = "\n".join([HEADER, *ROWS])
PAPER = {
    "eu": ((10.50, 2.369), (10.90, 1.969), 0.68635, [-2.45, 1.65], -0.184),
    "sus": ((72.50, 13.591), (77.75, 8.032), 0.31007, [-15.92, 5.42], -0.470),
    "csqi": ((14.00, 8.380), (16.40, 7.351), 0.50479, [-9.82, 5.02], -0.304),
}


def results(text, **options):
    found = analyse(read_answers(text, shipped_instruments(), **options))
    return [json.loads(json.dumps(each.to_json(), allow_nan=False)) for each in found.comparisons]


def test_the_command_reproduces_the_papers_table_from_the_items_alone_without_rasa(corpora):
    lines = (corpora / "study" / "striegl_2024.csv").read_text(encoding="utf-8").splitlines()
    assert lines[0].endswith("nps_rating,eu_total,sus_score,csqi_total_0_32")
    program = (
        "import sys\nfrom bot.cli import main\ntry: main()\n"
        "finally: assert not {'rasa', 'tensorflow', 'onnxruntime'} & set(sys.modules)"
    )
    command = [sys.executable, "-c", program, "study", "analyze", "-", "--format", "jsonl"]
    items = "\n".join(line.rsplit(",", 3)[0] for line in lines)
    done = subprocess.run(command, input=items, capture_output=True, text=True, check=True)
    found = {each["outcome"]: each for each in map(json.loads, done.stdout.splitlines())}
    for name, (model, rules, p, ci, d) in PAPER.items():
        it = found[name]
        assert [(round(arm["mean"], 2), round(arm["sd"], 3)) for arm in it["arms"].values()] == [model, rules]
        assert it["difference"] == approx(model[0] - rules[0])
        assert (round(it["p"], 5), [round(end, 2) for end in it["ci"]], round(it["d"], 3)) == (p, ci, d)
    assert [arm["net_score"] for arm in found["nps"]["arms"].values()] == [-50, -70]


def test_power():
    assert [size_for(0.5), size_for(0.2), size_for(0.5, power=0.9), size_for(10)] == [64, 394, 86, 2]
    assert round(power_of(0.5, 10), 2) == 0.19
    assert power_of(10, 10**7) == 1
    printed = CliRunner().invoke(build_app(), ["study", "power", "--dropout", "0.2", "--format", "jsonl"])
    assert json.loads(printed.stdout).items() >= {"per_arm": 64, "target": 160}.items()


def test_adjustment_holm_and_alpha():
    arm = [(10, 6), (14, 9), (8, 7), (17, 10), (12, 5), (20, 15)]
    control = [(11, 10), (15, 12), (9, 9), (18, 19), (13, 10)]
    fit = statistics.baseline_adjusted(arm, control)
    assert (fit.difference, *fit.ci, fit.p) == approx((-3.578107, -7.197166, 0.040951, 0.052079), abs=1e-5)
    assert statistics.holm([0.04, 0.01, 0.03, 0.6]) == approx([0.09, 0.04, 0.09, 0.6])
    # The items' variances are 1 and 1, and their total's is 3.
    assert statistics.cronbach_alpha([[1, 1], [2, 3], [3, 2]]) == approx(2 / 3)


def test_about_one_null_study_in_twenty_is_significant():
    shares = false_positives(runs=200, per_arm=12)
    del shares["Any secondary outcome, uncorrected"]
    assert all(0.01 <= share <= 0.1 for share in shares.values()), shares


def test_scores():
    sus, phq9 = (shipped_instruments()[name] for name in ("sus", "phq9"))
    assert [sus.score(each) for each in ([5, 1] * 5, [1, 5] * 5, [3] * 10)] == [100, 0, 50]
    assert sus.score([None, None, *[4, 2] * 4]) == 75
    assert sus.score([None] * 3 + [3] * 7) is None
    assert phq9.score([2] * 8 + [None]) == 18
    assert [csqi_scorer(points).span for points in (5, 4)] == [(0, 32), (8, 32)]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t").replace("\n", "\r\n"),
        CLEAN.replace(",", " , ").replace("\n", "\r"),
        f"\ufeffsep=,\nOur study, final\n\n{CLEAN}\n,,,,\n\nSaved on Monday\n",
        "\n".join(['"Participant","Group","EU 1","Eu-02","EU3"', *reversed(ROWS)]),
        CLEAN.replace("2,a", "2,A. ").replace(",4", ",4.0"),
        CLEAN.replace(",", ";").replace(";3", ";3,00"),
        CLEAN.replace(",5", ",Strongly agree"),
        "\n".join([HEADER, *ROWS[:3], HEADER, *ROWS[3:]]),
        "\n".join([f"{HEADER},eu_total,notes", *(f'{row},99,"two\nlines"' for row in ROWS)]),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_result(text):
    assert results(text) == results(CLEAN)


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("3,a,5,5,4", "3,a,5,6,4", "Line 4, column eu_2: '6' should be a whole number from 1 to 5"),
        ("3,a,5,5,4", "3,a,0,5,4", "Line 4, column eu_1"),
        ("3,a,5,5,4", "3,a,5,5,3.5", "Line 4, column eu_3"),
        ("3,a,5,5,4", "3,a,5,5,-99", "Line 4, column eu_3"),
        ("3,a,5,5,4", "3,,5,5,4", "Line 4, column arm: it is empty"),
        ("3,a,5,5,4", "2,a,5,5,4", "Line 4, column participant: this participant is on line 3"),
        ("3,a,5,5,4", "3,a,5,5,4,1", "Line 4: there are more cells"),
        ("3,a,5,5,4", '3,a,"5,5,4', "Line 4: a quotation mark"),
        ("eu_3", "other", "Line 1, column eu_3: it is missing"),
        ("eu_3", "eu_2", "Line 1, column eu_2: this item has a column already"),
        ("arm", "leg", "It needs a column `arm`"),
        (",b,", ",a,", "nothing to compare"),
    ],
)
def test_a_mistake_is_named_by_line_and_column(old, new, named):
    with pytest.raises(MoodwellError, match=named):
        results(CLEAN.replace(old, new))


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        (ROWS[:4], "The arm b has only one score"),
        ([*ROWS[:3], "4,b,,,"], "The arm b has no scores"),
        (["1,a,3,3,3", "2,a,3,3,3", "3,b,4,4,4", "4,b,4,4,4"], "no variance"),
    ],
)
def test_too_little_data_gets_a_plain_statement(rows, said):
    text = "\n".join([HEADER, *rows])
    (found,) = results(text)
    assert said in found["note"] and found["p"] is found["ci"] is found["d"] is None
    assert said in notes(analyse(read_answers(text, shipped_instruments())))[0]


def test_blanks_are_counted_and_never_taken_for_zero():
    (found,) = results(f"{CLEAN}\n7,a,5,NA,5\n8,b,,,")
    assert [(it["randomised"], it["n"], it["missing"]) for it in found["arms"].values()] == [(4, 3, 1)] * 2
    assert found["p"] == results(CLEAN)[0]["p"]


def test_three_arms_a_baseline_and_a_primary_outcome():
    header = "arm,pre_nps,nps,eu_1,eu_2,eu_3"
    arms = ("Control", "x", "y")
    rows = [
        f"{arms[at % 3]},{at % 7},{at % 5 + 2 * (at % 3)},3,{1 + at % 4},{1 + at % 5}" for at in range(30)
    ]
    found = results("\n".join([header, *rows]), primary="nps")
    assert [(it["outcome"], it["arm"], it["control"]) for it in found] == [
        (outcome, arm, "Control") for outcome in ("nps", "eu") for arm in "xy"
    ]
    assert [it["difference"] for it in found[:2]] == approx([2, 4])
    assert [it["p_holm"] for it in found[:2]] == approx([found[0]["p"], 2 * found[1]["p"]])
    assert [bool(it["adjusted"]) for it in found] == [True, True, False, False]


@settings(max_examples=60)
@given(st.lists(st.tuples(st.sampled_from("ab"), *[st.sampled_from(["", "0", "9", "10"])] * 2), max_size=9))
def test_no_answers_at_all_give_nan_or_a_warning(rows):
    text = "\n".join(["arm,pre_nps,nps", "a,,", "b,,", *map(",".join, rows)])
    assert results(text)
    assert "nan" not in str(result_tables(analyse(read_answers(text, shipped_instruments()))))


@settings(max_examples=100)
@given(st.text(alphabet='ab15,;"\n\r\t\0 .', max_size=40))
def test_any_text_is_read_or_refused(body):
    try:
        assert read_answers(f"arm,nps\n{body}", shipped_instruments()).allocated
    except MoodwellError as error:
        assert str(error)
