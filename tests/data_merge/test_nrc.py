import pytest

from data_merge.errors import MoodwellError
from data_merge.nrc import read_nrc

EXPECTED = {"sunny spell": (0.75, 0.5, 1.0), "gloom": (0.25, 0.0, 0.5)}


@pytest.mark.parametrize(
    "content",
    [
        "sunny spell\t0.75\t0.5\t1\ngloom\t0.25\t0\t0.5\n",
        "term\tvalence\tarousal\tdominance\nsunny spell\t0.5\t0\t1\ngloom\t-0.5\t-1\t0\n",
        "\ufeffMy list\r\n\r\nWord;Valence;Arousal;Dominance\r\n"
        "Sunny spell;0,75;0,5;1\r\n;;;\r\ngloom;0,25;0;0,5",
        'word,arousal,valence,dominance\n"sunny spell",0.5,0.75,1\ngloom,0,0.25,0.5\n',
    ],
    ids=["version 1", "version 2", "from a spreadsheet", "other column order"],
)
def test_each_layout_gives_the_same_terms(tmp_path, content):
    (tmp_path / "list").write_bytes(content.encode())
    assert read_nrc(tmp_path / "list") == EXPECTED


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"a\t0.1\t0.2\t0.3\nb\t0.1\n", "line 2"),
        (b"a\t7.1\t2\t3\n", "from 0 to 1"),
        (b"", "no line"),
        ("a\t0.1\t0.2\t0.3".encode("utf-16"), "UTF-8"),
    ],
)
def test_a_bad_list_names_the_cause(tmp_path, content, cause):
    (tmp_path / "list").write_bytes(content)
    with pytest.raises(MoodwellError, match=cause):
        read_nrc(tmp_path / "list")
