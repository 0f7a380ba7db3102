import json
import re
from collections import Counter
from xml.etree import ElementTree

import pytest
from pytest import approx
from typer.testing import CliRunner

from benchmarks.simulated.trial import run_trial
from bot.accounts.model import Role
from bot.cli import build_app as build_command
from tests.bot.web.members import Member, Stranger
from tests.bot.web.studying import WORDS, Running, app_reading_with, rows

SIZE, PLANTED = 24, 25


@pytest.fixture(scope="module")
def trial(make_site, albert):
    """A small run of benchmarks/study.py, with an effect large enough for its size."""
    app = app_reading_with(make_site, albert)
    return run_trial(Member(app, Role.RESEARCHER), lambda: Stranger(app), SIZE, PLANTED)


def test_simulated_participants_balance_and_a_planted_effect_is_recovered(trial):
    people, sus = trial.rows("participants.csv"), trial.results["sus"]
    # Each of the two strata can be half a block out.
    assert len(people) == SIZE and abs(2 * sum(row["arm"] == "full" for row in people) - SIZE) <= 6
    assert Counter(row["status"] for row in people) == {
        "completed": 21,
        "lost": 1,
        "withdrew": 1,
        "erased": 1,
    }
    assert sus["difference"] == approx(trial.own_difference)
    assert 0 < sus["ci"][0] < PLANTED < sus["ci"][1]
    assert sum(arm["missing"] for arm in sus["arms"].values()) == 3 and trial.results["phq9"]["adjusted"]
    assert {row["synthetic"] for row in people} == {"1"}


def test_the_report_stands_alone_and_its_flow_diagram_adds_up(trial):
    report = trial.export.read("report.html").decode()
    assert "These participants are simulated" in report and "nan" not in re.findall(r"\w+", report.lower())
    assert not re.search(r"<script|<link|src=|href=", report)
    counts = Counter()
    for text in ElementTree.fromstring(trial.export.read("consort.svg")).iterfind("{*}text"):
        name, count = re.fullmatch(r"(.*) \(n\s=\s(\d+)\)", text.text).groups()
        counts[name.split()[0]] += int(count)
    assert (counts["Assessed"], counts["Excluded"], counts["Randomised"], counts["Allocated"]) == (
        26,
        2,
        24,
        24,
    )
    assert [counts[name] for name in ("Completed", "Lost", "Discontinued", "Analysed")] == [21, 1, 2, 21]


def test_the_codebook_and_redcaps_dictionary_describe_every_column(trial):
    people, dictionary = trial.rows("participants.csv"), trial.rows("redcap_dictionary.csv")
    for name in ("participants.csv", "turns.csv"):
        described = [row["variable"] for row in trial.rows("codebook.csv") if row["file"] == name]
        assert described == list(trial.rows(name)[0])
    names = [row["Variable / Field Name"] for row in dictionary]
    assert names == list(people[0]) and names[0] == "record_id" and len(dictionary[0]) == 18
    assert all(re.fullmatch(r"[a-z][0-9a-z_]*", row[key]) for row in dictionary for key in list(row)[:2])
    for name, row in zip(names, dictionary, strict=True):
        if choices := row["Choices, Calculations, OR Slider Labels"]:
            assert {each[name] for each in people} <= {"", *(it.split(",")[0] for it in choices.split(" | "))}
    assert not re.search(
        r"Participant \w{4}-|\d{4}-\d\d-\d\d", trial.export.read("participants.csv").decode()
    )


def test_the_exported_items_give_the_same_results_on_the_command_line(trial, tmp_path):
    trial.export.extractall(tmp_path)
    files = [str(tmp_path / "participants.csv"), "--protocol", str(tmp_path / "protocol_1.yaml")]
    printed = CliRunner().invoke(build_command(), ["study", "analyze", *files, "--format", "jsonl"]).stdout
    assert {each["outcome"]: each for each in map(json.loads, printed.splitlines())} == trial.results


def test_words_leave_only_when_asked_for_and_with_their_own_standing_consent(app):
    study = Running(app, title="<b>Bold</b>")
    sharing, _private, regretting = (study.join(free_text=each).check_in() for each in (True, False, True))
    sharing.say("stop", "=SUM(A1) is how my awful day went")
    sharing.delete(f"/api/entries/{sharing.entries()[2]['id']}")
    regretting.patch("/api/study/consent", json={"free_text": False})
    study.join(free_text=True).check_in().post("/api/study/withdrawal", json={"erase": False})
    study.do("closing")
    plain = study.export()
    assert "words.csv" not in plain and "marmalade" not in str(plain)
    assert "<b>" not in plain["report.html"] and "has no scores" in plain["report.html"]
    shared = rows(study.export(with_words=True)["words.csv"])
    assert [row["text"] for row in shared] == [WORDS[0], WORDS[2], "'=SUM(A1) is how my awful day went"]
    assert {row["record_id"] for row in shared} == {sharing.place.participant.record_id}


def test_the_operator_can_list_hand_over_and_export(app, tmp_path):
    study, heir = Running(app), Member(app, Role.RESEARCHER)
    study.do("closing")

    def run(*arguments):
        home = {"MOODWELL_HOME": str(study.site.database.path.parent)}
        return (
            CliRunner()
            .invoke(build_command(), ["study", *arguments], env=home, catch_exceptions=False)
            .stdout
        )

    assert study.id in run("list")
    run("hand-over", study.id, "--user", heir.name)
    assert [each.get(study.url).status_code for each in (heir, study.researcher)] == [200, 404]
    run("export", study.id, str(tmp_path / "study.zip"))
    assert (tmp_path / "study.zip").stat().st_mode & 0o777 == 0o600
