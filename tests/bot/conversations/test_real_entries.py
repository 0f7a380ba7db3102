"""Public corpora, through the whole turn."""

import csv
from collections import defaultdict

FIELDS = {
    "situation": "Scen",
    "feeling": "Emo",
    "thought": "AT",
    "strength": "EmoInt",
    "deeper_thought": "DAT",
    "behaviour": "Beh",
}


def _rows(corpora, folder):
    with next((corpora / folder).glob("*.csv")).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def _give(person, text):
    """A false alarm costs a question or two, and then the words are given again."""
    step = person.step
    if person.say(text).step.startswith("safety.") and person.leave_safety().step == step:
        person.say("use what I wrote" if person.options else "skip")


def test_thirty_diary_entries_come_back_read_and_get_distinct_reflections(read_by_albert, corpora):
    person = read_by_albert
    entries = [row["text"].strip() for row in _rows(corpora, "diaries") if row["is_words"] == "False"][
        :900:30
    ]
    reflections = []
    for day in range(10):
        person.visit(days=1).say("check in", "5", "5", "5")
        for entry in entries[3 * day : 3 * day + 3]:
            _give(person, entry)
            reflections.append(person.reply.replies[0])
    read = {
        point.text for point in person.stored.mood() if point.reading and point.reading.estimator == "albert"
    }
    assert len(read.intersection(entries)) >= 29
    assert len(set(reflections)) >= 27


def test_thought_records_complete_with_every_field_in_its_place(read_by_albert, corpora):
    person = read_by_albert
    records = defaultdict(dict)
    for row in _rows(corpora, "thought-records"):
        records[row["participant"], row["scenario"]][row["task"]] = row["reply"].strip()
    for record in [each for each in records.values() if set(FIELDS.values()) <= set(each)][::80]:
        person.say("thought record")
        while person.step.startswith("thought_record."):
            field = FIELDS.get(person.step.split(".")[1])
            filler = {"text": "It is one event", "number": "20", "choice": "1"}[person.reply.prompt.expects]
            _give(person, record[field] if field else filler)
        stored = person.record("thought_record")
        assert stored.finished
        assert {name: str(stored.answers[name]) for name in FIELDS} == {
            name: record[field] for name, field in FIELDS.items()
        }
