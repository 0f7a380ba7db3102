import html
import re
from dataclasses import replace
from datetime import datetime

import pytest
from sqlalchemy import event
from sqlalchemy.engine import Engine

from bot.mood.points import Source
from emotion_model.reading import Reading
from tests.bot.people import DISCLOSURE
from tests.bot.web.clinic.helpers import page_of, rated, scored


def rows_of(clinician):
    listed = re.findall(r'<div class="who">(.*?)</div>', clinician.get("/clinic").text, re.S)
    return {cells[0]: cells[1:] for row in listed for cells in [re.findall(r">([^<>\n]+)</", row)]}


def text_of(response):
    return " ".join(html.unescape(re.sub("<[^>]+>", " ", response.text)).split())


@pytest.fixture
def totals(app):
    """From days ago to totals."""

    def make(by_day, module="phq9"):
        return [scored(app.state.site.script, module, days, total) for days, total in by_day.items()]

    return make


def test_clients_are_in_order_of_need_with_the_reasons_in_words(clinician, totals):
    clinician.has_had("A well", 70, totals({69: 18, 30: 12, 1: 6}))
    clinician.has_had("B new", 3)
    clinician.has_had("C quiet", 70, [rated(20)])
    clinician.has_had("D stuck", 70, totals({69: 16, 40: 15, 2: 14}))
    clinician.has_had("E worse", 70, totals({69: 8, 40: 10, 20: 11, 2: 12}, "gad7"))
    clinician.has_had("F worse and quiet", 70, totals({69: 8, 30: 14}))
    disclosing = clinician.has_had("G disclosed", 70, [rated(1)])
    disclosing.post("/api/visits")
    disclosing.say(DISCLOSURE)
    rows = rows_of(clinician)
    assert [name[0] for name in rows] == list("GFEDCBA")
    assert rows["G disclosed"] == ["1 unread safety conversation"]
    assert rows["E worse"][0].startswith("Reliable deterioration: GAD-7 12, from 8 on ")
    assert rows["D stuck"] == ["No response by week 8: PHQ-9 14, from 16 at the start"]
    assert rows["C quiet"] == ["Gone quiet: nothing shared for 20 days"]
    assert (rows["B new"], rows["A well"]) == (["New: began sharing 3 days ago"], [])


@pytest.mark.parametrize(
    ("by_day", "reason"),
    [
        ({69: 10, 1: 15}, "No response"),
        ({69: 10, 1: 16}, "Reliable deterioration"),
        ({69: 20, 30: 5, 1: 12}, "Reliable deterioration"),
        ({75: 5, 69: 11, 30: 11, 1: 11}, "Reliable deterioration"),
        ({300: 2, 69: 9, 30: 9, 1: 9}, None),
        ({40: 16, 1: 16}, None),
        ({69: 12, 1: 9}, None),
        ({400: 2, 300: 20}, None),
    ],
)
def test_the_list_and_the_clients_page_judge_scores_alike(clinician, totals, by_day, reason):
    client = clinician.has_had(f"client {by_day}", 70, [rated(1), *totals(by_day)])
    reasons = rows_of(clinician)[client.name]
    assert [each[: len(reason or "")] for each in reasons] == ([reason] if reason else [])
    assert re.findall(r'class="reason need-\d">([^<]+)', clinician.get(page_of(client)).text) == reasons


def test_what_is_held_back_moves_nobody_up_or_down(clinician, totals):
    worsening = [rated(1), *totals({69: 4, 1: 20})]
    clinician.has_had("Hides a worsening", 70, worsening, scopes=["exercises", "words"])
    clinician.has_had("Has nothing to hide", 70, scopes=["exercises", "words"])
    clinician.has_had("Shares only safety", 70, worsening, scopes=[])
    rows = rows_of(clinician)
    assert rows["Hides a worsening"] == rows["Has nothing to hide"] and rows["Shares only safety"] == []
    assert "spark" not in clinician.get("/clinic").text


def test_the_number_of_queries_does_not_grow_with_the_caseload(clinician, totals):
    def queries():
        statements = []

        def note(_connection, _cursor, statement, *_rest):
            statements.append(statement)

        event.listen(Engine, "before_cursor_execute", note)
        clinician.get("/clinic")
        event.remove(Engine, "before_cursor_execute", note)
        return len(statements)

    counts = []
    for numbers in (range(1), range(1, 12)):
        for number in numbers:
            clinician.has_had(f"counted {number}", 70, [rated(1), rated(2), *totals({60: 9, 2: 9})])
        counts.append(queries())
    assert len(rows_of(clinician)) == 12 and counts[0] == counts[1] > 0


def test_item_9_stands_alone_and_a_skipped_one_is_unknown(clinician, totals):
    raised, skipped = totals({20: 26, 2: 5})
    skipped.answers["item_9"] = None
    text = text_of(clinician.get(page_of(clinician.has_had("Nine", 30, [raised, skipped]))))
    assert "PHQ-9 item 9" in text and "2 , More than half the days" in text and "Latest: not answered" in text
    assert "Reliable improvement from 26" in text


def test_since_your_last_review_moves_only_when_marked(clinician):
    page = page_of(clinician.has_had("Reviewed", 30, [rated(40, 0.8), rated(9, 0.2), rated(2, 0.4)]))
    for _ in range(2):
        assert "3 over 2 days 8 in the four weeks before" in text_of(clinician.get(page))
    clinician.post(f"/api{page}/review", json={"shown": rated(5).at.isoformat()})
    text = text_of(clinician.get(page))
    assert "Since your last review" in text and "4 over 1 day 2 in the four weeks before" in text


def test_a_point_opens_its_entry_and_a_range_limits_the_counts(clinician):
    page = page_of(clinician.has_had("Ranged", 60, [rated(50, 0.1), rated(3, 0.7)]))
    links = re.findall(r'<a href="([^"]+)" tabindex="-1">', clinician.get(page).text)
    assert [re.search(r"Mood, of 10 (\d)", text_of(clinician.get(each)))[1] for each in links] == ["1", "7"]
    since = rated(10).at.date()
    assert "1 rating on 1 day, mean 7" in text_of(clinician.get(f"{page}?since={since}"))
    assert clinician.get(f"{page}?since=1950-01-01").status_code == 422


def test_a_change_of_estimator_is_marked_and_is_no_shift_though_the_same_step_in_ratings_is(clinician):
    def read(days, valence, version):
        reading = Reading(valence, 0.5, 0.5, "neutral", "albert", version, uncertainty=0.2)
        return replace(rated(days, valence), source=Source.INFERRED, text="A day", reading=reading)

    levels = {days: (0.7, "old") if days > 15 else (0.3, "new") for days in range(1, 31)}
    upgraded = clinician.has_had("Upgraded", 40, [read(days, *level) for days, level in levels.items()])
    for page in (clinician.get(page_of(upgraded)), upgraded.get("/history?days=90")):
        assert "from albert old to albert new" in text_of(page) and "sustained" not in page.text
    fallen = clinician.has_had("Fallen", 40, [rated(days, level[0]) for days, level in levels.items()])
    assert "A sustained fall in their own mood ratings" in clinician.get(page_of(fallen)).text


def test_an_entry_at_0137_on_3_june_is_on_3_june_for_a_clinician_in_any_zone(clinician):
    night = replace(rated(0), at=datetime.fromisoformat("2024-06-03T01:37+02:00"))
    moved = replace(rated(0), at=datetime.fromisoformat("2024-06-10T20:00-07:00"))
    page = page_of(clinician.has_had("Moved west", 1, [night, moved]))
    clinician.headers["X-UTC-Offset"] = "-600"
    assert set(re.findall(r"/days/([\d-]+)", clinician.get(page).text)) == {"2024-06-03", "2024-06-10"}
    assert "3 Jun, 01:37" in clinician.get(f"{page}/days/2024-06-03").text
    assert "2024-06-03T01:37:00+02:00" in clinician.get(f"/api{page}/export?format=csv").text
