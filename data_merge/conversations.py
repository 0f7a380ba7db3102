"""The corpora as conversations, in their frozen splits."""

import random
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from data_merge.corpora import READERS, rows_of
from data_merge.errors import MoodwellError
from data_merge.example import SPLITS, Example, Split
from data_merge.labels import EKMAN_OF_EMOTION, EMOTION_OF_SELF_LABEL
from data_merge.text import fingerprint


@dataclass(frozen=True)
class Turn:
    """A corpus fills in only what it knows."""

    text: str
    speaker: str = ""
    ekman: str | None = None
    # The turns that caused its emotion, counting from 0.
    causes: tuple[int, ...] = ()
    # Where the words stand that are a cause.
    span: tuple[int, int] | None = None
    valence: float | None = None
    arousal: float | None = None
    # How strong the writer said that the feeling was, from 0 to 1.
    strength: float | None = None
    leans: bool = False


Conversation = tuple[Turn, ...]
Conversations = dict[str, dict[Split, list[Conversation]]]

# Ways to tell a thought record in one message.
_TELLINGS = (
    "{event}. {thought}.",
    "{event} and I feel {feeling}",
    "I feel {feeling} because {event}",
    "{thought}. {event}.",
    "I felt so {feeling} when {event}. {thought}",
    "{event}, {thought}",
    "{feeling}. {event}. {thought}.",
)


def conversations_of(corpora: Mapping[str, list[Example]], folder: Path) -> Conversations:
    """`corpora` is what the merge made of `folder`."""
    if absent := sorted({corpus for corpus, _ in _SETS.values()} - corpora.keys()):
        raise MoodwellError(
            f"The conversation model needs {', '.join(absent)}. Run `moodwell data fetch --from FOLDER`."
        )
    # The merge drops single lines such as "Hi.", which would leave holes in MELD's dialogues.
    corpora = {**corpora, "meld": list(READERS["meld"](folder))}
    sets = {
        name: {split: list(build(rows_of(corpora[corpus], split))) for split in SPLITS}
        for name, (corpus, build) in _SETS.items()
    }
    held_out = {_fingerprint(each) for split in SPLITS[1:] for each in sets["meld"][split]}
    sets["meld"]["train"] = [each for each in sets["meld"]["train"] if _fingerprint(each) not in held_out]
    return sets


def _fingerprint(conversation: Conversation) -> str:
    return fingerprint(" ".join(turn.text for turn in conversation))


def _grouped(rows: Iterable[Example], key: Callable[[Example], Hashable]) -> Iterable[list[Example]]:
    groups = defaultdict(list)
    for row in rows:
        groups[key(row)].append(row)
    return groups.values()


def _meld(rows: list[Example]) -> Iterator[Conversation]:
    for group in _grouped(rows, lambda row: row.labels["dialogue"]):
        group.sort(key=lambda row: row.labels["turn"])
        yield tuple(Turn(row.text, row.labels["speaker"], row.labels["ekman"]) for row in group)


def _dialogues(rows: list[Example]) -> Iterator[Conversation]:
    for row in rows:
        pairs = sorted(set(row.labels.get("causes", ())))
        yield tuple(
            Turn(**turn, causes=tuple(cause for felt, cause in pairs if felt == at))
            for at, turn in enumerate(row.labels["turns"])
        )


def _cause_spans(rows: list[Example]) -> Iterator[Conversation]:
    """The causing turn alone, once for each emotion that it causes. Causes that nobody said have no turn."""
    for row in rows:
        turns = row.labels["turns"]
        for felt in turns:
            places, spans = (felt.get(f"expanded emotion cause {part}", ()) for part in ("evidence", "span"))
            for place, words in zip(places, spans, strict=False):
                text = turns[place - 1]["utterance"] if isinstance(place, int) else ""
                if words.strip() and (start := text.find(words.strip())) >= 0:
                    yield (Turn(text, span=(start, start + len(words.strip()))),)


def _exchanges(rows: list[Example]) -> Iterator[Conversation]:
    for row in rows:
        *earlier, last = row.labels["turns"]
        rated = {name: row.labels[name] for name in ("valence", "arousal", "leans")}
        yield (
            *(Turn(turn["text"], span=turn["cause"]) for turn in earlier),
            Turn(last["text"], ekman=EKMAN_OF_EMOTION[row.labels["emotion"]], span=last["cause"], **rated),
        )


def _diaries(rows: list[Example]) -> Iterator[Conversation]:
    for own in _grouped(rows, lambda row: row.person):
        own.sort(key=lambda row: row.labels["at"])
        yield tuple(
            Turn(row.text, valence=row.labels["valence"], arousal=row.labels["arousal"]) for row in own
        )


def _situations(rows: list[Example]) -> Iterator[Conversation]:
    """Pairs of unrelated situations, so the second owes nothing to the first."""
    turns = [
        Turn(row.text, ekman=EKMAN_OF_EMOTION[word])
        for row in rows
        if (word := EMOTION_OF_SELF_LABEL.get(row.labels["categories"][0]))
    ]
    random.Random(0).shuffle(turns)
    return zip(turns[::2], turns[1::2], strict=False)


def _thought_records(rows: list[Example]) -> Iterator[Conversation]:
    """The situation, the feeling, the thought and the deepest thought, as the exercise asks for them."""
    for record in _grouped(rows, lambda row: (row.person, row.labels["scenario"])):
        fields, labels = {row.labels["field"]: row.text for row in record}, record[0].labels
        if {"Scen", "AT", "DAT"} <= fields.keys() and labels["feeling"].strip():
            yield (
                Turn(fields["Scen"], span=(0, len(fields["Scen"]))),
                Turn(labels["feeling"]),
                Turn(fields["AT"]),
                Turn(fields["DAT"], strength=labels["strength"]),
            )


def _told_records(rows: list[Example]) -> Iterator[Conversation]:
    """Only the records from the writers' own lives, since the ten set scenarios could be learnt by heart."""
    own = [row for row in rows if row.labels["scenario"] == "PTR"]
    for at, record in enumerate(_thought_records(own)):
        event, feeling, thought = (turn.text.strip(" .!") for turn in record[:3])
        for telling in (_TELLINGS[(at + step) % len(_TELLINGS)] for step in (0, 3)):
            parts = {"event": event, "feeling": feeling, "thought": thought}
            start = len(telling.partition("{event}")[0].format(**parts))
            yield (Turn(telling.format(**parts), span=(start, start + len(event))),)


def _alone(rows: list[Example]) -> Iterator[Conversation]:
    return ((Turn(row.text),) for row in rows)


# Set -> its corpus, and how that becomes conversations.
_SETS: dict[str, tuple[str, Callable[[list[Example]], Iterator[Conversation]]]] = {
    "meld": ("meld", _meld),
    "ecf": ("ecf", _dialogues),
    "dailydialog": ("dailydialog", _dialogues),
    "reccon": ("reccon", _cause_spans),
    "exchanges": ("written-exchanges", _exchanges),
    "diaries": ("diaries", _diaries),
    "situations": ("situations", _situations),
    "thought-records": ("thought-records", _thought_records),
    "told-records": ("thought-records", _told_records),
    "moods": ("written-moods", _alone),
    "feeling-words": ("written-words", _alone),
}
