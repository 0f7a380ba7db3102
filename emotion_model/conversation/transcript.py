"""A whole conversation at once: its JSON form, and what is found in each turn."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from data_merge.errors import MoodwellError
from emotion_model.conversation.understanding import Cause, Follower
from emotion_model.estimator import Estimator

MOST_TURNS = 20_000
LONGEST_TURN = 100_000
# Turns are read this many at a time, so that memory does not grow with the conversation.
BATCH_TURNS = 256
SHAPE = '{"turns": [{"speaker": "A", "text": "..."}]}'


class Said(NamedTuple):
    speaker: str
    text: str


class Transcript(NamedTuple):
    turns: list[Said]
    # The file's own name for it, if it has one.
    id: str | int | None = None


def parse(line: str) -> Transcript:
    """Error messages quote nothing that was said."""
    try:
        document = json.loads(line, strict=False)
    except json.JSONDecodeError as error:
        raise MoodwellError(
            f"not JSON at column {error.colno}. Put each conversation on one line, as {SHAPE}."
        ) from None
    except (RecursionError, ValueError):
        raise MoodwellError("nested too deeply, or holds a number that is too long.") from None
    fields = _fields(document)
    turns, name = fields.get("turns"), fields.get("id")
    if not isinstance(turns, list):
        raise MoodwellError(f'no list of "turns". A conversation looks like {SHAPE}.')
    if len(turns) > MOST_TURNS:
        raise MoodwellError(f"over {MOST_TURNS:,} turns. Split it.")
    said = [_said(at, _fields(turn)) for at, turn in enumerate(turns)]
    return Transcript(said, name if isinstance(name, str | int) else None)


def _fields(value: object) -> Mapping[str, Any]:
    return {name.strip().lower(): each for name, each in value.items()} if isinstance(value, dict) else {}


def _said(at: int, fields: Mapping[str, Any]) -> Said:
    speaker, text = fields.get("speaker"), fields.get("text")
    if not isinstance(text, str):
        raise MoodwellError(f'turn {at} (counting from 0) needs a "text" in quotes.')
    if not isinstance(speaker, str | int):
        raise MoodwellError(f'turn {at} (counting from 0) needs a "speaker": a name or a whole number.')
    if len(text) > LONGEST_TURN:
        raise MoodwellError(f"turn {at} (counting from 0) is over {LONGEST_TURN:,} characters. Split it.")
    return Said(str(speaker), text)


def analyse(turns: Sequence[Said], estimator: Estimator, follower: Follower) -> Iterator[dict[str, Any]]:
    """Nothing found in a turn depends on a later one."""
    past: list[str] = []
    for first in range(0, len(turns), BATCH_TURNS):
        batch = turns[first : first + BATCH_TURNS]
        for at, seen in enumerate(estimator.read_many([turn.text for turn in batch]), first):
            found = follower.follow(seen, past, " ".join(turns[at].speaker.casefold().split()))
            assert found, "the follower was fitted to the estimator"
            past.append(found.trace)
            spans = [_span(turns, at - cause.turns_back, cause) for cause in found.causes]
            yield {
                "speaker": turns[at].speaker,
                "label": found.label,
                "emotions": found.emotions,
                "causes": [span["turn"] for span in spans],
                "spans": spans,
                "next_label": found.next_label,
                "next_emotions": found.next_emotions,
            }


def _span(turns: Sequence[Said], turn: int, cause: Cause) -> dict[str, Any]:
    words = turns[turn].text[cause.start : cause.end]
    return {"turn": turn, "start": cause.start, "end": cause.end, "text": words, "chance": cause.chance}
