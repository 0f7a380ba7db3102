import csv
import io
import json
import re
from dataclasses import replace
from datetime import timedelta, timezone

import pytest
from fhir.resources import __fhir_version__
from fhir.resources.bundle import Bundle
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from bot.storage.archive import Archive, read_archive
from bot.transfer.files import exported
from bot.transfer.formats import ExportFormat
from tests.bot.people import Person

PHQ9_ITEMS = [
    "44250-9",
    "44255-8",
    "44259-0",
    "44254-1",
    "44251-7",
    "44258-2",
    "44252-5",
    "44253-3",
    "44260-8",
]
GAD7_ITEMS = ["69725-0", "68509-9", "69733-4", "69734-2", "69735-9", "69689-8", "69736-7"]
ANSWERS = ["LA6568-5", "LA6569-3", "LA6570-1", "LA6571-9"]


@pytest.fixture(scope="module")
def archive(companion, database):
    person = Person(companion, database, "Traveller").onboard().check_in("I am sad", "I feel lonely", "Work")
    person.say("stop", "phq9", *"0123012", "skip", "0", "stop", "gad7", *"0123012", "stop")
    person.say("gad7", *["skip"] * 4, *"111", "stop")
    person.now = person.now.astimezone(timezone(timedelta(hours=-7)))
    person.visit(days=3).say("stop").check_in()
    return read_archive(database, person.name)


def test_the_bundle_passes_an_independent_r4_validator(archive, companion):
    assert __fhir_version__ == "4.0.1"
    for with_text in (False, True):
        text = exported(archive, ExportFormat.FHIR, companion.script, with_text)
        kinds = {entry.resource.resource_type for entry in Bundle.parse_raw(text).entry}
        assert kinds == {"Patient", "QuestionnaireResponse", "Observation", "Device"}
    assert set(re.findall(rb'"reference": "(.*)"', text)) <= set(re.findall(rb'"fullUrl": "(.*)"', text))
    with pytest.raises(ValidationError):
        Bundle.parse_raw(text.replace(b"effectiveDateTime", b"effectiveMoment"))


def test_questionnaires_carry_their_loinc_codes_and_a_blank_is_not_zero(archive, companion):
    bundle = json.loads(exported(archive, ExportFormat.FHIR, companion.script))
    phq9, phq9_total, gad7, gad7_total, _, unscored = (entry["resource"] for entry in bundle["entry"][1:7])
    assert phq9["questionnaire"].endswith("/44249-1") and gad7["questionnaire"].endswith("/69737-5")
    assert [item["linkId"] for item in phq9["item"] + gad7["item"]] == PHQ9_ITEMS + GAD7_ITEMS
    assert [item["answer"][0]["valueCoding"]["code"] for item in phq9["item"][:4]] == ANSWERS
    assert [each["code"]["coding"][0]["code"] for each in (phq9_total, gad7_total)] == ["44261-6", "70274-6"]
    assert "answer" not in phq9["item"][7] and "valueQuantity" not in unscored
    table = exported(archive, ExportFormat.CSV, companion.script).decode()
    assert ",10,yes,0 | 1 | 2 | 3 | 0 | 1 | 2 | ? | 0," in table


@pytest.mark.parametrize("kind", ExportFormat)
def test_an_entry_keeps_the_day_that_was_lived_after_a_change_of_zone(archive, companion, kind):
    text = exported(archive, kind, companion.script).decode()
    assert "2024-06-03T01:37" in text and "-07:00" in text and "2024-06-02" not in text


@given(text=st.text('=+-@;,"\t\r\n \u00a0＝a1', max_size=8))
def test_no_cell_is_a_formula_however_a_spreadsheet_splits_the_file(archive, text):
    entry = replace(archive.entries[0], text=text, activities=(text,))
    table = exported(Archive([entry]), ExportFormat.CSV, None).decode()
    for separator in ",;\t":
        rows = csv.reader(io.StringIO(table, newline=""), delimiter=separator)
        assert not [cell for row in rows for cell in row if cell.lstrip().startswith(tuple("=+-@＝"))]
