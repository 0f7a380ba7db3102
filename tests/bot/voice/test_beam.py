"""The search, on a decoder whose odds are written out here."""

import math

import numpy as np
import pytest

from bot.voice.beam import Beam


def search(*steps, width=4):
    """Each step gives the chance of each piece, whatever came before."""
    pieces = ["", *dict.fromkeys(piece for step in steps for piece in step)]

    def decode(paths):
        chances = [*steps, {"": 1}][len(paths[0].tokens)]
        return np.log([[chances.get(piece, 1e-12) for piece in pieces]] * len(paths))

    found = Beam({at: piece.encode() for at, piece in enumerate(pieces)}, 0, width).search(decode, 20)
    return sorted(found, key=lambda path: -path.score)


def test_ways_to_punctuate_pool_their_chances_and_leave_room_for_other_words():
    marks = {",": 0.4, ".": 0.3, ";": 0.3}
    found = search({"so": 1}, marks, {" I": 1}, {" sat": 0.9, " said": 0.1}, width=3)
    assert [path.text for path in found] == ["so, I sat", "so, I said"]
    assert math.exp(found[0].score) == pytest.approx(0.9)


def test_a_hearing_that_falls_far_behind_is_dropped():
    found = search({"I": 1}, {" call": 0.9, " cut": 0.098, " cook": 0.002}, {" again": 1})
    assert [path.text for path in found] == ["I call again", "I cut again"]


def test_a_beam_of_one_is_greedy():
    assert [path.text for path in search({"I": 1}, {" call": 0.6, " cut": 0.4}, width=1)] == ["I call"]
