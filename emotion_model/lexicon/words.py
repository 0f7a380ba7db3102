"""Text becomes words, each with the force that negation, degree and contrast give it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from emotion_model.normalise import normalise

CLAUSE_MARKS = frozenset(".,;:!?")
_WORD_OR_MARK = re.compile(r"[^\W\d_]+|[.,;:!?]")

# Spelled without apostrophes, as `words_of` gives them.
NEGATORS = frozenset(
    """not no never none neither nor without hardly barely scarcely nothing nobody cannot cant dont doesnt
    didnt isnt arent wasnt werent wont wouldnt couldnt shouldnt havent hasnt hadnt aint""".split()  # noqa: SIM905
)
DEGREES = {
    **dict.fromkeys(("very", "really", "so", "too", "super", "truly", "deeply", "such", "sooo", "soo"), 1.4),
    **dict.fromkeys(("extremely", "incredibly", "absolutely", "totally", "completely", "utterly"), 1.6),
    **dict.fromkeys(("terribly", "awfully", "fucking", "bloody", "damn", "insanely"), 1.5),
    **dict.fromkeys(("quite", "pretty", "rather", "fairly"), 1.0),
    **dict.fromkeys(("slightly", "somewhat", "bit", "little", "kinda", "sorta", "mildly", "less"), 0.6),
}
CONTRASTS = frozenset({"but", "however"})
_ENDS_NEGATION = frozenset({"and", "because", "just", "although", "though", "since", "until", "when"})
# "Can't stop crying", "not only sad", "couldn't be happier": the negator denies nothing that follows.
_UNDOES_NEGATION = frozenset({"stop", "help", "only", "believe", "shake", "wait"})
_COMPARATIVES = frozenset({"happier", "better", "worse", "prouder", "more", "sadder"})
_NO_GREATER = frozenset({"couldnt", "never", "cant"})
NEGATION_REACH = 5
BEFORE_CONTRAST, AFTER_CONTRAST = 0.45, 1.4


class Use(NamedTuple):
    word: str
    force: float
    negated: bool


def words_of(text: str) -> list[str]:
    return _WORD_OR_MARK.findall(normalise(text).replace("'", ""))


def uses_of(text: str) -> Iterator[Use]:
    sentence: list[str] = []
    for word in (*words_of(text), "."):
        if word in ".!?":
            yield from _uses_in_sentence(sentence)
            sentence = []
        else:
            sentence.append(word)


def _uses_in_sentence(words: list[str]) -> Iterator[Use]:
    turn = max((at for at, word in enumerate(words) if word in CONTRASTS), default=None)
    negator, reach, degree = "", 0, 1.0
    for at, word in enumerate(words):
        emphasis = 1.0 if turn is None else BEFORE_CONTRAST if at < turn else AFTER_CONTRAST
        previous = words[at - 1] if at else ""
        if word in CLAUSE_MARKS or word in CONTRASTS or word in _ENDS_NEGATION:
            reach, degree = 0, 1.0
        elif word in NEGATORS:
            negator, reach = word, 0 if reach and word == "not" else NEGATION_REACH
            yield Use(word, emphasis, False)
        elif word in DEGREES:
            # "Not very good" is milder than "not good", not stronger.
            degree = 0.8 if reach else min(2.0, degree * DEGREES[word])
        elif reach and word in _UNDOES_NEGATION and (previous in NEGATORS or word == "stop"):
            reach = 0
        else:
            if negator in _NO_GREATER and word in _COMPARATIVES and previous in ("be", "been", "felt"):
                reach = 0
            yield Use(word, emphasis * degree, reach > 0)
            reach, degree = max(0, reach - 1), 1.0
