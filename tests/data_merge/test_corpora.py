import json
import shutil

import pytest

from data_merge.corpora import PAPER_POOL, READERS, merge, rows_of, with_faults
from data_merge.errors import MoodwellError
from data_merge.example import Example
from data_merge.labels import CRISIS_CLASSES, EMOTIONS
from data_merge.nrc import NRC_FILE, read_nrc
from data_merge.readers.isear import is_non_answer
from data_merge.report import held_out_checksum, write_pool
from data_merge.text import fingerprint

# Published figures rest on these rows. A change here makes them incomparable.
FROZEN = {
    "emobank": "f6b3c6560fc2",
    "goemotions": "ae089841e645",
    "isear": "7cc9fad3c360",
    "crowdflower": "596e1dbd333d",
    "diaries": "60511bc120a1",
    "situations": "2b31c80d6851",
    "stressors": "afd35da7a529",
    "thinking-traps": "7b23acb0b672",
    "thought-records": "44a647f870f9",
    "crisis": "ac6142d4aa1b",
    "meld": "9d83460ea400",
    "ecf": "9035d2c14741",
    "dailydialog": "ecffb7becd3a",
    "reccon": "967583e181b6",
    "written-crisis": "ac6c7e47a7e3",
    "written-moods": "f8f3d3a89381",
    "written-words": "e3b0c44298fc",
    "written-exchanges": "139f2b0cb9f9",
}


def test_held_out_rows_are_frozen(merged):
    assert {name: held_out_checksum(rows) for name, rows in merged.corpora.items()} == FROZEN
    assert FROZEN.keys() == READERS.keys()


def test_no_corpus_trains_on_what_any_holds_out(merged):
    rows = [row for corpus in merged.corpora.values() for row in corpus]
    training = {fingerprint(row.text) for row in rows if row.split == "train"}
    assert not training & {fingerprint(row.text) for row in rows if row.split != "train"}


@pytest.mark.parametrize("name", ["isear", "diaries", "situations", "thinking-traps", "thought-records"])
def test_each_person_is_in_one_split(merged, name):
    places = {(row.person, row.split) for row in merged.corpora[name]}
    assert len(places) == len({person for person, _ in places}) > 100


@pytest.mark.parametrize(("name", "dev", "test"), [("emobank", 1000, 1000), ("goemotions", 5426, 5427)])
def test_official_splits_are_kept(merged, name, dev, test):
    assert [len(rows_of(merged.corpora[name], split)) for split in ("dev", "test")] == [dev, test]


def test_crowdflower_is_only_for_testing(merged):
    assert {row.split for row in merged.corpora["crowdflower"]} == {"test"}


def test_several_labels_give_their_mean(merged, corpora):
    nrc = read_nrc(corpora / NRC_FILE)
    row = next(row for row in merged.corpora["goemotions"] if len(row.labels["categories"]) == 2)
    first, second = (nrc[category] for category in row.labels["categories"])
    assert row.labels["vad"] == pytest.approx([(a + b) / 2 for a, b in zip(first, second, strict=True)])


def test_every_crisis_row_was_screened(merged):
    assert "unscreened" not in merged.dropped["crisis"]
    for name in ("crisis", "written-crisis"):
        assert {row.labels["crisis"] for row in merged.corpora[name]} == set(CRISIS_CLASSES)


def test_written_examples_use_known_emotion_words(merged):
    rows = merged.corpora["written-moods"] + merged.corpora["written-words"]
    assert {word for row in rows for word in row.labels["emotions"]} <= set(EMOTIONS)


def test_training_rows_are_dropped_with_a_reason():
    rows = [
        Example("A fine day!", "train"),
        Example("a FINE day", "test"),
        Example("Rain", "train"),
        Example("rain.", "train"),
        Example(" ", "train"),
    ]
    faults = [fault for _, fault in with_faults(rows, {fingerprint("a FINE day")})]
    assert faults == ["training text that is held out", None, None, "repeated training text", "empty"]


@pytest.mark.parametrize(
    ("report", "dropped"),
    [
        ("[ No answer given.]", True),
        ("I cannot recall any.", True),
        ("[ Same as for the last feeling.]", True),
        ("[ Whenever my neighbour shouts at the dog.]", False),
        ("When I could not remember my lines.", False),
    ],
)
def test_isear_non_answers(report, dropped):
    assert is_non_answer(report) is dropped


def test_the_pool_and_its_report_are_written(merged, tmp_path):
    write_pool(merged, tmp_path)
    rows = [json.loads(line) for line in (tmp_path / "dev.jsonl").read_text().splitlines()]
    assert {row["source"] for row in rows} == set(PAPER_POOL)
    assert all(0 <= row[name] <= 1 for row in rows for name in ("valence", "arousal", "dominance"))
    assert "| isear | non-answer |" in (tmp_path / "report.md").read_text()
    assert (tmp_path / "spread.png").read_bytes().startswith(b"\x89PNG")


def test_a_missing_corpus_is_named_with_the_mend(tmp_path):
    with pytest.raises(MoodwellError, match=r"emobank.*moodwell data fetch"):
        merge(tmp_path)


def test_a_damaged_corpus_is_named_with_the_mend(corpora, tmp_path):
    (tmp_path / "emobank").mkdir()
    shutil.copyfile(corpora / "isear/isear.csv", tmp_path / "emobank/emobank.csv")
    with pytest.raises(MoodwellError, match=r"emobank\.csv is damaged.*moodwell data fetch"):
        merge(tmp_path)
