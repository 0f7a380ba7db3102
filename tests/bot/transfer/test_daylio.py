import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.transfer.files import read_file
from bot.transfer.formats import BadFile, UnknownMoods

HEADER = "full_date,date,weekday,time,mood,activities,note_title,note\n"
CLEAN = HEADER + '2024-05-18,May 18,Saturday,02:00 PM,rad,walk | friends,,"Sun, at last"\n'
CLEAN += "2024-01-03,January 3,Wednesday,12:05 am,awful,,,\n"


def read(text, **levels):
    return read_file(text.encode(), None, levels, "Europe/Berlin").entries


def test_times_are_local_and_nothing_is_lost():
    night, afternoon = read(CLEAN)
    assert (night.at.isoformat(), night.valence, night.text) == ("2024-01-03T00:05:00+01:00", 0, None)
    assert (afternoon.at.isoformat(), afternoon.valence) == ("2024-05-18T14:00:00+02:00", 1)
    assert (afternoon.text, afternoon.activities) == ("Sun, at last", ("walk", "friends"))


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "My diary\n\n" + CLEAN.replace("\n", "\n,,,,,,,\n\n"),
        CLEAN.replace(",", ";").replace("Sun;", "Sun,"),
        CLEAN.replace(",", "\t").replace("Sun\t", "Sun,"),
        CLEAN.replace(HEADER, HEADER.upper()).replace("rad", " Rad "),
        CLEAN.replace("02:00 PM", "2:00\u202fp.m.").replace("12:05 am", "00:05:00"),
        CLEAN.replace("2024-05-18", "18/05/2024").replace("2024-01-03", "03/01/2024"),
        CLEAN.replace("2024-05-18", "5/18/24").replace("2024-01-03", "1/3/24"),
        CLEAN.replace("2024-05-18", "45430").replace("2024-01-03", "45294"),
        CLEAN.replace("\n2024-01", f"\n{HEADER}2024-01"),
        CLEAN.replace("activities,", "activities,scales,")
        .replace("friends,", "friends,,")
        .replace("awful,", "awful,,"),
        "year,date,weekday,time,mood,activities,note\n"
        '2024,18 May,Saturday,14:00,rad,walk | friends,"Sun, at last"\n'
        "2024,January 3,Wednesday,0:05,awful,,\n",
    ],
    ids=range(13),
)
def test_a_file_as_people_save_it_gives_the_same_entries(saved):
    assert read(saved) == read(CLEAN)


def test_a_renamed_mood_is_asked_about_and_never_guessed():
    renamed = CLEAN.replace("awful", "Irritable")
    with pytest.raises(UnknownMoods) as asked:
        read(renamed)
    assert asked.value.moods == ["irritable"]
    assert read(renamed, irritable=2)[0].valence == 0.25


def test_two_like_entries_in_one_minute_are_both_kept():
    assert len({entry.id for entry in read(HEADER + "2024-05-18,,,14:00,meh,,,\n" * 2)}) == 2


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("2024-02-30,,,14:00,meh,,,", "date"),
        ("03/04/2024,,,14:00,meh,,,", "either way round"),
        ("2024-05-18,,,25:00,meh,,,", "time"),
        ("2024-05-18,,,14:00,,,,", "mood is empty"),
        ('2024-05-18,,,14:00,meh,,,"never closed', "quotation"),
        ("2024-05-18,,,14:00,meh,,,one, two", "more cells"),
    ],
)
def test_a_bad_row_is_named_by_line(row, cause):
    with pytest.raises(BadFile, match=f"Line 4: .*{cause}"):
        read(f"{CLEAN}{row}\n")


@settings(max_examples=150)
@given(st.integers(0, len(CLEAN)), st.integers(0, 12), st.text('0123456789-/:,"\n\0 May', max_size=12))
def test_any_damage_gives_entries_or_a_reason(at, lost, added):
    try:
        assert all(0 <= entry.valence <= 1 for entry in read(CLEAN[:at] + added + CLEAN[at + lost :]))
    except BadFile as refusal:
        assert str(refusal).endswith(".")
