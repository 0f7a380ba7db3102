"""Which conversations a run reads."""

from collections.abc import Callable, Mapping
from pathlib import Path

from data_merge.conversations import Conversation, Conversations
from data_merge.example import Split
from emotion_model.albert.estimator import Albert
from emotion_model.evaluation.read_conversations import ReadConversations, read_conversations

Sets = Mapping[str, ReadConversations]

DIALOGUES = ("meld", "ecf", "dailydialog")
# The encoder was trained on the first's training part, and the second is only a check.
HELD_OUT_ONLY = ("diaries", "situations")
# DailyDialog is mostly neutral and joyful. One in this many such dialogues stands for the rest.
THINNING = 8
SITUATION_PAIRS = 250
_RARE = frozenset({"anger", "disgust", "fear", "sadness"})


def stands_for(dialogue: Conversation) -> int:
    return 1 if any(turn.ekman in _RARE for turn in dialogue) else THINNING


def chosen(every: Conversations, split: Split, limit: int | None) -> dict[str, list[Conversation]]:
    sets = {name: splits[split] for name, splits in every.items() if splits[split]}
    sets["situations"] = sets["situations"][:SITUATION_PAIRS]
    if split == "train":
        sets = {name: own for name, own in sets.items() if name not in HELD_OUT_ONLY}
        sets["dailydialog"] = [
            each for at, each in enumerate(sets["dailydialog"]) if at % stands_for(each) == 0
        ]
    return {name: own[:: -(-len(own) // limit)] if limit else own for name, own in sets.items()}


def read(
    conversations: Mapping[str, list[Conversation]], albert: Albert, cache: Path, tell: Callable[[str], None]
) -> Sets:
    sets = {}
    for name, own in conversations.items():
        tell(f"Reading {name}: {sum(map(len, own)):,} turns")
        sets[name] = read_conversations(own, albert, cache, with_words=name not in DIALOGUES)
    return sets
