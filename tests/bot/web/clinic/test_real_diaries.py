"""The diary writers' own ratings, through export, import and the clinician's chart."""

import csv
import re
from collections import defaultdict
from datetime import date
from statistics import fmean

import pytest

from benchmarks import shifts
from tests.bot.web.clinic.helpers import page_of


@pytest.fixture(scope="module")
def exports(corpora):
    return shifts.exports(corpora)


def test_every_series_imports_and_each_point_is_drawn_where_the_corpus_puts_it(corpora, exports, clinician):
    rated = defaultdict(lambda: defaultdict(list))
    with (corpora / "diaries" / "train_subtask1.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            rated[row["user_id"]][date.fromisoformat(row["timestamp"][:10])].append(
                int(float(row["valence"]))
            )
    assert len(rated) == len(exports) == 137
    for writer, by_day in rated.items():
        client, days = clinician.has_had(f"writer {writer}", 1, scopes=["scores"]), sorted(by_day)
        added = client.post("/api/import", content=exports[writer]).json()["entries"]
        assert added == sum(map(len, by_day.values()))
        page = clinician.get(f"{page_of(client)}?since={days[0]}&until={days[-1]}").text
        drawn = re.search(r'id="valence".*?<g class="rated">(.*?)</g>', page, re.S)[1]
        length = (days[-1] - days[0]).days + 1
        wanted = [
            place
            for day in days
            for place in (100 * ((day - days[0]).days + 0.5) / length, 50 - 25 * fmean(by_day[day]))
        ]
        places = re.findall(r'<circle cx="([\d.]+)%" cy="([\d.]+)%"', drawn)
        assert [float(each) for place in places for each in place] == pytest.approx(wanted, abs=0.06)
        assert drawn.count("<line") == sum(date.fromordinal(day.toordinal() + 1) in by_day for day in days)


def test_false_alarms_are_under_5_percent_per_30_entries_and_a_large_fall_is_found(exports, app):
    people = [each for each in shifts.series_of(exports.values(), app.state.site.script) if len(each) >= 14]
    for copy in (shifts.shuffled, shifts.daily):
        assert 0 < shifts.false_alarms(people, copy, copies=20).per_30 < 0.05
    assert shifts.found_when_planted(people, 0.5, copies=2) > 0.5
