import numpy as np
import pytest

from data_merge.conversations import Turn, conversations_of
from data_merge.labels import EKMAN
from data_merge.text import fingerprint
from emotion_model.albert.estimator import Albert
from emotion_model.albert.folder import SHIPPED
from emotion_model.conversation.emotion import emotions
from emotion_model.conversation.forecast import View, next_emotions, slots
from emotion_model.conversation.model import ConversationModel
from emotion_model.conversation.trace import TURN
from emotion_model.conversation.weights_file import read_weights
from emotion_model.conversation.window import Window
from emotion_model.evaluation.dialogues import labelled, pair_f1, word_f1
from emotion_model.evaluation.figures import tables
from emotion_model.evaluation.read_conversations import ReadConversations, read_conversations
from emotion_model.training.conversation import run
from emotion_model.training.conversation.architectures import BiLstm, SpeakerGraph
from emotion_model.training.conversation.fitting import Schedule, fit, smoothed_class_weights


@pytest.fixture(scope="module")
def encoder():
    return Albert(encodings=True)


@pytest.fixture(scope="module")
def conversations(merged, corpora):
    return conversations_of(merged.corpora, corpora)


def window_of(speakers, labels, lengths):
    turns = np.zeros(len(speakers), TURN)
    turns["speaker"] = speakers
    return labelled(Window.over(turns, lengths), "everyday", np.eye(len(EKMAN))[labels])


@pytest.mark.parametrize(
    ("speakers", "own", "others"),
    [([1], None, 0), ([1, 2, 1], 1, 0), ([1, 2, 3, 3], 2, 0), ([1, 1], 0, None)],
)
def test_whose_turn_is_taken_to_come_next(speakers, own, others):
    seen, back = slots(window_of(speakers, [0] * len(speakers), [len(speakers)]), View(True, False, 1, 1))
    assert [at if filled else None for at, filled in zip(back[-1], seen[-1, :, 0], strict=True)] == [
        own,
        others,
    ]


@pytest.mark.parametrize("network", [BiLstm, SpeakerGraph])
def test_the_published_designs_learn_that_a_speaker_keeps_their_emotion(network):
    labels, view = np.random.default_rng(0).integers(len(EKMAN), size=1200), View(True, False, 2, 2)
    inputs = slots(window_of([1, 2, 1] * 400, labels, [3] * 400).only(slice(2, None, 3)), view)
    targets = np.eye(len(EKMAN))[labels[1::3]]
    model = fit(lambda: network(view, 0), inputs, targets, Schedule(epochs=10, rate=0.02, batch=50), seed=1)
    assert (model(inputs).numpy().argmax(axis=1) == labels[1::3]).mean() > 0.95


def test_smoothing_runs_from_equal_rows_to_equal_classes():
    counts = np.array([90, 10])
    assert smoothed_class_weights(counts, 0) == pytest.approx([1, 1])
    assert smoothed_class_weights(counts, 1) * counts == pytest.approx([50, 50])


def test_a_pair_needs_the_right_emotion_and_unreachable_pairs_still_count():
    ecf = ReadConversations(
        [(Turn("", ekman="joy", causes=(0, 1)), Turn("", ekman="anger", causes=(0,)))], {}
    )
    said, chosen = np.array([EKMAN.index("joy"), EKMAN.index("fear")]), np.eye(2, 6, dtype=bool)
    assert pair_f1(ecf, said, chosen) == pytest.approx({"weighted F1": 2 / 3 * 2 / 3, "micro-F1": 2 / 5})


def test_spans_are_compared_by_their_words():
    assert word_f1("The dog died!", "my dog died") == pytest.approx(0.8)


def test_seeds_are_gathered_into_a_mean_and_spread():
    (table,) = tables([("T", "model", {"F1": figure, "rows": 5}) for figure in (0.5, 0.6, 0.7)])
    assert table.cells() == [["model", "0.600 ± 0.100", "5"]]


def test_what_is_measured_in_bulk_is_what_is_served(encoder, follow, tmp_path):
    talks = [
        [("A", "I lost my keys."), ("B", "Oh no!"), ("A", "Again.")],
        [("B", "What?"), ("A", "Go away!")],
    ]
    turns = [tuple(Turn(text, speaker) for speaker, text in talk) for talk in talks]
    weights = read_weights(SHIPPED, encoder.version)
    window = read_conversations(turns, encoder, tmp_path, with_words=False).window(weights)
    ahead = next_emotions(weights, labelled(window, "everyday", emotions(weights, window, "everyday")))
    served = [found for talk in talks for found in follow(*talk)]
    for bulk, field in ((emotions(weights, window), "emotions"), (ahead, "next_emotions")):
        one_by_one = np.array([[getattr(found, field)[name] for name in EKMAN] for found in served])
        assert bulk == pytest.approx(one_by_one, abs=0.005)


def test_the_benchmarks_are_whole_and_no_dialogue_is_both_learnt_and_held_out(conversations):
    assert sum(map(len, conversations["meld"]["test"])) == 2610
    assert len(conversations["dailydialog"]["test"]) == 1000
    learnt, held_out = (
        {
            fingerprint(" ".join(turn.text for turn in each))
            for name in ("meld", "ecf", "dailydialog")
            for split in splits
            for each in conversations[name][split]
        }
        for splits in (["train"], ["dev", "test"])
    )
    assert not learnt & held_out


def test_a_small_run_gives_weights_that_serve_and_a_report(conversations, encoder, tmp_path):
    short = {
        name: {split: [each[:4] for each in own] for split, own in splits.items()}
        for name, splits in conversations.items()
    }
    report = run.train(run.Plan(seeds=1, limit=12), short, encoder, tmp_path, lambda line: None)
    model = ConversationModel(read_weights(tmp_path / "seed-1", encoder.version))
    assert model.follow(encoder.read_many(["I got the job!"])[0]).label in EKMAN
    assert all(table.title in (tmp_path / "report.md").read_text() for table in report) and len(report) == 8
