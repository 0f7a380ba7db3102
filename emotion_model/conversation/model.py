"""Follows a conversation a turn at a time, from the one pass that each message has already had."""

from collections.abc import Mapping, Sequence

import numpy as np

from data_merge.labels import EKMAN, EMOTIONS
from emotion_model.albert.estimator import NAME
from emotion_model.albert.weights import Weights
from emotion_model.conversation import causes, first_person
from emotion_model.conversation.emotion import emotions
from emotion_model.conversation.forecast import next_emotions
from emotion_model.conversation.spans import best_span
from emotion_model.conversation.summary import new_turns
from emotion_model.conversation.trace import NO_WORD, as_bytes, pack, unpack
from emotion_model.conversation.understanding import LOOK_BACK, Cause, Understanding
from emotion_model.conversation.weights_file import checksum
from emotion_model.conversation.window import Window
from emotion_model.reading import Perception, Reading


class ConversationModel:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._checksum = checksum(weights)

    def follow(
        self, perception: Perception, past: Sequence[str] = (), speaker: str = ""
    ) -> Understanding | None:
        """`past` holds the traces of earlier turns, oldest first. None unless ALBERT read the message."""
        plain, encoding, weights = perception.reading, perception.encoding, self._weights
        if plain is None or encoding is None or plain.estimator != NAME:
            return None
        earlier = unpack(past[-LOOK_BACK:], self._checksum)
        turns = np.concatenate([earlier, new_turns(weights, [encoding], [speaker])])
        # Both are views of `turns`, so each step sees what the steps before it wrote.
        now, window = turns[-1], Window.over(turns, [len(turns)]).only(slice(-1, None))
        own = turns["speaker"] == now["speaker"]

        reading = first_person.in_context(weights, plain, encoding, earlier[own[:-1]])
        _note_reading(now, reading)
        event = best_span(weights, "event", encoding)
        now["event_span"], now["event"] = event[:2], as_bytes(event.chance)
        now["span"] = best_span(weights, "span", encoding)[:2]
        felt = emotions(weights, window)[0]
        now["emotions"], now["everyday"] = as_bytes(felt), as_bytes(emotions(weights, window, "everyday")[0])
        now["weights"] = self._checksum

        label, ahead = EKMAN[felt.argmax()], next_emotions(weights, window)[0]
        sure = turns[own & (turns["word"] != NO_WORD)]
        return Understanding(
            pack(now),
            reading,
            leans=reading is not plain,
            trigger=first_person.trigger(weights, turns),
            distress_ahead=round(first_person.distress_ahead(weights, sure if len(sure) else turns[-1:]), 3),
            distress_rises=not reading.unsure and first_person.distress_rises(weights, sure),
            label=label,
            emotions=_ranked(felt),
            causes=() if label == "neutral" else self._causes(window),
            next_label=EKMAN[ahead.argmax()],
            next_emotions=_ranked(ahead),
        )

    def _causes(self, window: Window) -> tuple[Cause, ...]:
        chances = causes.chances(self._weights, window)
        chosen = np.flatnonzero(causes.chosen(chances, self._weights["causes.threshold"].item())[0])
        spans = window.turns["span"][::-1].tolist()
        return tuple(
            Cause(back, spans[back][0], spans[back][1], round(float(chances[0, back]), 3))
            for back in chosen[::-1].tolist()
        )


def _note_reading(turn: np.ndarray, reading: Reading) -> None:
    turn["ratings"] = as_bytes([reading.valence, reading.arousal, reading.dominance])
    turn["uncertainty"] = as_bytes(reading.uncertainty)
    turn["word"] = NO_WORD if reading.unsure else EMOTIONS.index(reading.label)


def _ranked(chances: np.ndarray) -> Mapping[str, float]:
    return {EKMAN[at]: round(float(chances[at]), 4) for at in np.argsort(-chances)}
