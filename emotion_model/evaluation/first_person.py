"""Whether each feature helps on text that people wrote about themselves, run turn by turn as it is served."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from statistics import fmean

import numpy as np
from sklearn.metrics import roc_auc_score

from data_merge.conversations import Conversation, Turn
from emotion_model.albert.weights import Weights
from emotion_model.conversation.model import ConversationModel
from emotion_model.conversation.understanding import Understanding
from emotion_model.evaluation.dialogues import span_figures
from emotion_model.evaluation.figures import Row
from emotion_model.evaluation.read_conversations import ReadConversations
from emotion_model.reading import Reading

# A self-rating at or below this is distress. A thought record's feeling from this strength up is strong.
DISTRESS, STRONG = 0.25, 0.8
_UNPLEASANT = ("anger", "disgust", "fear", "sadness")

Followed = list[list[tuple[Turn, Reading, Understanding]]]


def first_person_rows(weights: Weights, sets: Mapping[str, ReadConversations]) -> Iterator[Row]:
    model = ConversationModel(weights)
    exchanges, diaries, situations, records = (
        _followed(model, sets[name], sets[name].conversations)
        for name in ("exchanges", "diaries", "situations", "thought-records")
    )
    yield _reading_row("exchanges that lean", [each[-1:] for each in exchanges if each[-1][0].leans])
    yield _reading_row("exchanges that do not", [each[-1:] for each in exchanges if not each[-1][0].leans])
    for name, followed in (("diaries", diaries), ("situations", situations), ("thought records", records)):
        yield _reading_row(name, [each[1:] for each in followed])

    # Each order in turn, so that a turn's place gives nothing away.
    orders = [(0, 1, 2), (1, 0, 2), (2, 1, 0), (0, 2, 1), (2, 0, 1), (1, 2, 0)]
    told = sets["thought-records"]
    mixed = [tuple(each[place] for place in orders[at % 6]) for at, each in enumerate(told.conversations)]
    yield from _cause_rows("thought records", _followed(model, told, mixed))
    yield from _cause_rows("exchanges", exchanges)
    for shown, tagger in (("the whole turn", None), ("fitted to RECCON", "span"), ("first-person", "event")):
        spans = {
            each: span_figures(weights, tagger, sets[each])["F1"] for each in ("exchanges", "told-records")
        }
        yield "First person: the span, F1", shown, spans
    yield _forecast_row(
        "diaries: the next entry is rated unpleasant",
        [(*now[1:], (then[0].valence or 0) <= DISTRESS) for own in diaries for now, then in pairwise(own)],
    )
    yield _forecast_row(
        "thought records: the feeling is rated strong",
        [(*each[-1][1:], (each[-1][0].strength or 0) >= STRONG) for each in records],
    )


def _followed(
    model: ConversationModel, read: ReadConversations, conversations: Sequence[Conversation]
) -> Followed:
    result: Followed = []
    for conversation in conversations:
        past: list[str] = []
        result.append([])
        for turn in conversation:
            seen = read.seen[turn.text]
            understood = model.follow(seen, past)
            assert understood and seen.reading, "ALBERT read every turn"
            past.append(understood.trace)
            result[-1].append((turn, seen.reading, understood))
    return result


def _reading_row(name: str, followed: Followed) -> Row:
    turns = [each for conversation in followed for each in conversation]
    figures = {"messages": len(turns), "changed": fmean(now.leans for _, _, now in turns)}
    readings = {"plain": [plain for _, plain, _ in turns], "in context": [now.reading for _, _, now in turns]}
    for dimension in ("valence", "arousal") if turns[0][0].valence is not None else ():
        true = np.array([getattr(turn, dimension) for turn, _, _ in turns])
        for kind, own in readings.items():
            errors = np.abs([getattr(each, dimension) for each in own] - true)
            figures[f"{dimension} error, {kind}"] = float(errors.mean())
    if turns[0][0].ekman:
        labels = {kind: [each.ekman for each in own] for kind, own in readings.items()}
        for kind, said in (labels | {"MELD's model": [now.label for _, _, now in turns]}).items():
            figures[f"right, {kind}"] = fmean(
                a == turn.ekman for a, (turn, _, _) in zip(said, turns, strict=True)
            )
    return "First person: the reading", name, figures


def _cause_rows(name: str, followed: Followed) -> Iterator[Row]:
    """Asked at the last turn. Where no turn tells of an event, the right answer is none."""
    lasts = [each[-1][2] for each in followed]
    true = [
        next((back for back, (turn, _, _) in enumerate(each[::-1]) if turn.span), None) for each in followed
    ]
    guesses: dict[str, Sequence[int | None]] = {
        "the turn itself": [0] * len(followed),
        "the longest turn": [
            int(np.argmax([len(turn.text) for turn, _, _ in each[::-1]])) for each in followed
        ],
        "fitted to ECF": [
            max(now.causes, key=lambda each: each.chance).turns_back if now.causes else None for now in lasts
        ],
        "first-person": [now.trigger.turns_back if now.trigger else None for now in lasts],
    }
    for guesser, said in guesses.items():
        hits = sum(guess is not None and guess == wanted for guess, wanted in zip(said, true, strict=True))
        shares = {"precision": len(said) - said.count(None), "recall": len(true) - true.count(None)}
        yield (
            "First person: the causing turn",
            guesser,
            {f"{name}, {kind}": hits / max(of, 1) for kind, of in shares.items()},
        )


def _forecast_row(name: str, cases: list[tuple[Reading, Understanding, bool]]) -> Row:
    true = [outcome for _, _, outcome in cases]
    scores = {
        "valence now": [-plain.valence for plain, _, _ in cases],
        "DailyDialog's model": [sum(now.next_emotions[each] for each in _UNPLEASANT) for _, now, _ in cases],
        "first-person": [now.distress_ahead for _, now, _ in cases],
    }
    flagged = [outcome for _, now, outcome in cases if now.distress_rises]
    figures = {"cases": len(cases), "true": fmean(true), "flagged": len(flagged) / len(cases)}
    figures |= {"true when flagged": fmean(flagged)} if flagged else {}
    areas = {
        f"AUC, {kind}": float(roc_auc_score(true, each))
        for kind, each in scores.items()
        if len(set(true)) > 1
    }
    return "First person: distress ahead", name, figures | areas
