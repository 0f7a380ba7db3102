"""The reading that replaces the model's when a person names their feeling themselves."""

from data_merge.labels import EKMAN_OF_EMOTION
from dialogue.understanding.feelings import Family, feeling_words
from dialogue.understanding.words import plain
from emotion_model.reading import Reading

PERSON = "person"
_VERSION = "1"
# The word is certain, but it stands for a range of valence.
_UNCERTAINTY = 0.15


def family_of(feeling: str) -> Family:
    return feeling_words().entries[plain(feeling)].family


def corrected_reading(feeling: str, reading: Reading | None) -> Reading:
    """`feeling` is the word that came with a CORRECTION. Topics and traps are kept as they were."""
    family = family_of(feeling)
    return Reading(
        *family.vad,
        label=feeling_words().entries[plain(feeling)].adjective,
        estimator=PERSON,
        version=_VERSION,
        uncertainty=_UNCERTAINTY,
        ekman=EKMAN_OF_EMOTION[family.label],
        emotions={family.label: 1.0},
        topics=reading.topics if reading else {},
        traps=reading.traps if reading else {},
    )
