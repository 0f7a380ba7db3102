import csv
import io
import json

import pytest
from typer.testing import CliRunner

from bot.cli import build_app
from bot.storage.archive import StoringOff
from bot.storage.history import UnknownPerson
from bot.transfer.formats import BadFile
from tests.bot.people import DISCLOSURE, Person

FORMULA = "=HYPERLINK(1) made me sad"
DIARY = "year,date,weekday,time,mood,activities,note\n2024,18 May,Saturday,02:00 PM,irritable,,\n"


@pytest.fixture
def moodwell(settings, monkeypatch):
    monkeypatch.setenv("MOODWELL_HOME", str(settings.home))
    # The command's own log handlers would outlast the test.
    monkeypatch.setattr("bot.cli.log_for_a_command", lambda: None)

    def run(*arguments, given=None):
        return CliRunner().invoke(build_app(), arguments, given, catch_exceptions=False).stdout

    return run


@pytest.fixture(scope="module")
def name(companion, database):
    person = Person(companion, database, "Exporter").onboard()
    person.check_in(FORMULA, "I feel lonely", "More work tomorrow").say("stop", "gad7", *"0123012", "stop")
    return person.say("thought record", "A meeting", DISCLOSURE, "yes").name


def test_an_export_imports_whole_under_a_new_name(moodwell, name):
    export = moodwell("export", "--user", name, "--format", "json")
    assert "1 safety conversation" in moodwell("import", "-", "--user", "Copy", given=export)
    assert json.loads(moodwell("export", "--user", "copy")) == json.loads(export) | {"name": "Copy"}
    assert "Added nothing" in moodwell("import", "-", "--user", "Copy", given=export)


def test_an_import_never_changes_or_overrides_a_consent(moodwell, name, newcomer):
    export = moodwell("export", "--user", name)
    private = newcomer().onboard().say("settings", "sharing", "no")
    moodwell("import", "-", "--user", private.name, given=export)
    assert not private.stored.profile.sharing and not private.stored.safety_events()[0].shared
    with pytest.raises(StoringOff):
        moodwell("import", "-", "--user", newcomer().onboard(storage=False).name, given=export)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ('"version": 1', '"version": 2', "newer"),
        ('"moodwell-export"', '"other"', "not a Moodwell export"),
        ('"valence": 0.5', '"valence": 5', "entries, 1, valence"),
        ('"valence": 0.5,', '"valence": NaN,', "cannot be stored"),
        ("+02:00", "", "offset"),
        ('"total": 9', '"total": "nine"', "result"),
        ('"entries": [', '"entries": ' + "[" * 5000, "nested"),
        ('"records"', "", "not valid JSON"),
    ],
    ids=range(8),
)
def test_a_damaged_export_is_named_and_creates_nobody(moodwell, name, old, new, reason):
    with pytest.raises(BadFile, match=reason):
        moodwell(
            "import", "-", "--user", "Nobody", given=moodwell("export", "--user", name).replace(old, new)
        )
    with pytest.raises(UnknownPerson):
        moodwell("export", "--user", "Nobody")


def test_a_daylio_diary_starts_a_history_that_the_chat_goes_on_with(moodwell, companion, database):
    with pytest.raises(BadFile, match=r"irritable.*--mood"):
        moodwell("import", "-", "--user", "Diarist", given=DIARY)
    moodwell(
        "import", "-", "--user", "Diarist", "--mood", "irritable=2", "--timezone", "Asia/Kolkata", given=DIARY
    )
    (entry,) = Person(companion, database, "diarist").onboard().stored.mood()
    assert (entry.at.isoformat(), entry.valence) == ("2024-05-18T14:00:00+05:30", 0.25)


def test_the_spreadsheet_holds_no_formula(moodwell, name):
    rows = list(csv.DictReader(io.StringIO(moodwell("export", "--user", name, "--format", "csv"))))
    assert (rows[0]["valence"], rows[1]["text"], rows[-1]["total"]) == ("0.5", f"'{FORMULA}", "9")


def test_the_fhir_bundle_is_coded_linked_and_without_name_or_words(moodwell, name):
    text = moodwell("export", "--user", name, "--format", "fhir")
    resources = {entry["fullUrl"]: entry["resource"] for entry in json.loads(text)["entry"]}
    observations = {each["code"]["coding"][0]["code"]: each for each in resources.values() if "code" in each}
    total = observations["70274-6"]
    response = resources[total["derivedFrom"][0]["reference"]]
    assert (
        total["valueQuantity"]["value"] == 9
        and response["item"][3]["answer"][0]["valueCoding"]["code"] == "LA6571-9"
    )
    assert resources[observations["inferred"]["device"]["reference"]]["version"][0]["value"]
    assert resources[observations["self_rating"]["subject"]["reference"]]["resourceType"] == "Patient"
    assert name not in text and "lonely" not in text
    assert "I feel lonely" in moodwell("export", "--user", name, "--format", "fhir", "--with-text")
