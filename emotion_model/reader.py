"""The one pass over a message that every channel makes."""

import logging
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from data_merge.errors import MoodwellError
from emotion_model.albert.estimator import Albert
from emotion_model.conversation.model import ConversationModel
from emotion_model.conversation.understanding import Follower
from emotion_model.conversation.weights_file import read_weights
from emotion_model.estimator import EstimatorChoice
from emotion_model.lexicon.estimator import Lexicon
from emotion_model.reading import Perception, Reading, Scale

log = logging.getLogger("emotion_model")

ABSENT = "absent"


class MessageReader:
    """Reads with the chosen estimator, and with the lexicon whenever ALBERT cannot.

    ALBERT runs whatever the choice, since the crisis screen must not depend on how mood is read.
    """

    def __init__(
        self,
        estimator: EstimatorChoice = EstimatorChoice.ALBERT,
        model_dir: Path | None = None,
        word_list: Path | None = None,
    ) -> None:
        self._choice = estimator
        self._word_list = word_list
        self._albert = _load_albert(model_dir, encodings=estimator is EstimatorChoice.ALBERT)
        # None unless ALBERT reads mood, and has conversation weights that were fitted to it.
        self.conversation: Follower | None = _load_conversation(self._albert)

    def read(self, text: str) -> Perception:
        return self.read_many([text])[0]

    def read_many(self, texts: Sequence[str], scale: Scale = Scale.FELT) -> list[Perception]:
        seen = self._albert_view(texts, scale)
        if self._choice is EstimatorChoice.OFF:
            return [Perception(None, perception.crisis) for perception in seen]
        return [
            perception
            if perception.reading and self._choice is EstimatorChoice.ALBERT
            else Perception(self._lexicon.read_many([text], scale)[0].reading, perception.crisis)
            for text, perception in zip(texts, seen, strict=True)
        ]

    def by_each(self, text: str, perception: Perception) -> dict[EstimatorChoice, Reading]:
        """What each estimator makes of a text that `read` has seen. Nothing, when inference is off."""
        if self._choice is EstimatorChoice.OFF:
            return {}
        if self._choice is EstimatorChoice.LEXICON:
            readings = [self._albert_view([text], Scale.FELT)[0].reading, perception.reading]
        else:
            readings = [perception.reading, self._lexicon.read_many([text])[0].reading]
        return {EstimatorChoice(each.estimator): each for each in readings if each}

    @property
    def versions(self) -> dict[str, str]:
        return {
            "albert": self._albert.version if self._albert else ABSENT,
            "lexicon": self._lexicon.version,
            "inference": "off" if self._choice is EstimatorChoice.OFF else "on",
        }

    def _albert_view(self, texts: Sequence[str], scale: Scale) -> list[Perception]:
        if self._albert is None:
            return [Perception(None)] * len(texts)
        try:
            return self._albert.read_many(texts, scale)
        except Exception as error:
            if len(texts) > 1:
                return [self._albert_view([text], scale)[0] for text in texts]
            # Only the kind of error: its message could quote what the person wrote.
            log.warning("ALBERT failed on a message (%s), so the lexicon read it.", type(error).__name__)
            return [Perception(None)]

    @cached_property
    def _lexicon(self) -> Lexicon:
        try:
            return Lexicon(self._word_list)
        except MoodwellError as error:
            log.warning("%s The shipped word list is used instead.", error)
            return Lexicon()


def _load_conversation(albert: Albert | None) -> ConversationModel | None:
    if albert is None or not albert.network.gives_states:
        return None
    try:
        return ConversationModel(read_weights(albert.folder, albert.version))
    except MoodwellError as error:
        log.warning("%s Until then each message is read without its context.", error)
        return None


def _load_albert(folder: Path | None, encodings: bool) -> Albert | None:
    try:
        albert = Albert(folder, encodings)
    except Exception as error:
        cause = str(error) if isinstance(error, MoodwellError) else f"ALBERT did not load ({error})."
        log.warning("%s Until then the lexicon reads mood, and patterns alone screen for crises.", cause)
        return None
    if "crisis" not in albert.manifest.heads:
        log.warning("This model has no crisis head, so patterns alone screen for crises.")
    return albert
