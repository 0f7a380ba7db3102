"""Real training runs, on a tiny ALBERT and the project's own examples."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from data_merge.corpora import rows_of
from data_merge.errors import MoodwellError
from data_merge.readers import written
from emotion_model.albert.estimator import Albert
from emotion_model.albert.folder import SHIPPED, VOCABULARY_FILE
from emotion_model.albert.network import Network
from emotion_model.albert.tokenizer import Tokenizer
from emotion_model.lexicon.estimator import Lexicon
from emotion_model.training import trainer
from emotion_model.training.encoder import Encoder
from emotion_model.training.onnx_graph import build_graph
from emotion_model.training.pretrained import CHECKPOINT_FILE, load_pretrained
from emotion_model.training.recipes import FELT, PAPER
from emotion_model.training.run import train

SHIPPED_CHECKPOINT = Path(__file__).parents[2] / "checkpoint"
VOCABULARY = (SHIPPED / VOCABULARY_FILE).read_bytes()
CORPORA = {
    "written-moods": list(written.read_moods(Path())),
    "written-words": list(written.read_words(Path())),
}
AWKWARD_TEXTS = [
    "",
    "I ' m SO tired....... can’t sleep 😭😭 :(",
    "Café\u00a0naïve ﬁne \x00 soooo good <3 https://example.org/a?b 🦆 ❤️",
    "今日は悲しい",
    "A long and weary day. " * 70,
]


def ignore(*_):
    pass


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    """A random ALBERT in the hub's layout, and the reference implementation that holds it."""
    import tensorflow as tf
    from transformers import AlbertConfig, TFAlbertModel
    from transformers.modeling_tf_pytorch_utils import convert_tf_weight_name_to_pt_weight_name

    tf.keras.utils.set_random_seed(0)
    sizes = {"embedding_size": 16, "hidden_size": 32, "intermediate_size": 96, "num_attention_heads": 2}
    reference = TFAlbertModel(AlbertConfig(num_hidden_layers=2, initializer_range=0.1, **sizes))
    reference(reference.dummy_inputs)
    tensors = {}
    for variable in reference.weights:
        name = convert_tf_weight_name_to_pt_weight_name(variable.name, "albert.", variable.shape)[0]
        value = variable.numpy()
        tensors[name] = np.ascontiguousarray(value.T if "kernel" in variable.name else value)
    folder = tmp_path_factory.mktemp("base")
    save_file(tensors, folder / "model.safetensors")
    reference.config.save_pretrained(folder)
    (folder / VOCABULARY_FILE).write_bytes(VOCABULARY)
    return folder, reference


@pytest.fixture(scope="module")
def recipe(base):
    rates = {"learning_rate": 3e-3, "head_learning_rate": 3e-3}
    return replace(FELT, base=str(base[0]), depth=2, passes={"written-moods": 10}, augment=False, **rates)


@pytest.fixture(scope="module")
def run(recipe, tmp_path_factory):
    out, said = tmp_path_factory.mktemp("run"), []
    train(recipe, CORPORA, out, ignore, said.append)
    return out, "\n".join(said)


def test_the_encoder_matches_the_reference_with_texts_packed_in_one_row(base):
    folder, reference = base
    encoder = Encoder(load_pretrained(str(folder)).weights, 2, 2)
    first, second = [2, 31, 583, 3], [2, 77, 3]
    packed = encoder(
        np.array([first + second]), np.array([[0, 1, 2, 3, 0, 1, 2]]), np.array([[1] * 4 + [2] * 3])
    )
    apart = [reference(np.array([ids])).last_hidden_state[0] for ids in (first, second)]
    np.testing.assert_allclose(packed, np.concatenate(apart), atol=1e-4)


def test_a_run_learns_and_its_exports_serve(run):
    rows = rows_of(CORPORA["written-moods"], "train")[::4]
    read = [seen.reading.valence for seen in Albert(run[0] / "model").read_many([row.text for row in rows])]
    assert np.corrcoef(read, [row.labels["vad"][0] for row in rows])[0, 1] > 0.5
    glad, low = Lexicon(run[0] / "words.tsv").read_many(["I feel delighted", "I feel miserable"])
    assert glad.reading.valence > 0.6 and low.reading.valence < 0.4


def test_a_head_without_its_corpus_is_left_out_and_named(run):
    assert "Leaving out the crisis head" in run[1]
    assert Albert(run[0] / "model").read_many(["I feel low"])[0].crisis is None


def test_an_interrupted_run_ends_with_the_same_weights(recipe, run, tmp_path, monkeypatch):
    def interrupt(done, total, loss):
        if done == 3:
            raise KeyboardInterrupt

    steps = []
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(trainer, "CHECKPOINT_SECONDS", 0)
        train(recipe, CORPORA, tmp_path, interrupt, ignore)
    train(recipe, CORPORA, tmp_path, lambda done, *_: steps.append(done), ignore)
    assert steps[0] == 4
    resumed, unbroken = (load_file(out / "checkpoint" / CHECKPOINT_FILE) for out in (tmp_path, run[0]))
    for name, value in unbroken.items():
        np.testing.assert_allclose(resumed[name], value, atol=2e-3)


def test_progress_from_other_settings_is_refused(recipe, run):
    with pytest.raises(MoodwellError, match="other settings"):
        train(replace(recipe, seed=2), CORPORA, run[0], ignore, ignore)


def test_the_saved_model_takes_raw_strings_as_serving_does(run):
    pytest.importorskip("tensorflow_text", reason="tensorflow-text has no build for this platform")
    import tensorflow as tf

    saved = tf.saved_model.load(str(run[0] / "saved_model"))
    texts = AWKWARD_TEXTS + [row.text for row in CORPORA["written-moods"]]
    tokenizer = Tokenizer(VOCABULARY)
    assert saved.tokenize(texts).to_list() == [tokenizer.ids(text) for text in texts]
    served = [seen.reading for seen in Albert(run[0] / "model").read_many(AWKWARD_TEXTS)]
    rated = saved.signatures["serving_default"](texts=tf.constant(AWKWARD_TEXTS))["felt"]
    np.testing.assert_allclose(rated, [(r.valence, r.arousal, r.dominance) for r in served], atol=0.03)


def test_the_paper_recipe_trains_on_the_pool_and_serves(base, merged, tmp_path):
    corpora = {name: rows[::40] for name, rows in merged.corpora.items()}
    train(replace(PAPER, base=str(base[0]), depth=2, token_budget=2000), corpora, tmp_path, ignore, ignore)
    albert = Albert(tmp_path / "model")
    assert albert.manifest.heads == ["pool"]
    assert albert.read_many(["I feel low"])[0].reading.version.startswith("paper-")


def test_a_damaged_base_is_named(tmp_path):
    with pytest.raises(MoodwellError, match="--base"):
        load_pretrained(str(tmp_path))


def test_the_shipped_model_agrees_with_its_float_checkpoint(albert):
    model, heads = load_pretrained(str(SHIPPED_CHECKPOINT)), albert.manifest.heads
    graph = build_graph(model.weights, FELT.depth, model.attention_heads, heads, quantised=False)
    texts = [row.text for row in rows_of(CORPORA["written-moods"], "dev")]
    exact, served = (
        np.array([output["felt"] for output in network.run(texts)])
        for network in (Network(graph, model.vocabulary, heads), albert.network)
    )
    assert min(np.corrcoef(exact[:, at], served[:, at])[0, 1] for at in range(3)) >= 0.995
