"""A Rasa component that rates each message with a 12-layer ALBERT in TensorFlow. Run it to save the model."""

from typing import List  # noqa: UP035  Rasa only knows the annotations from `typing`.

import tensorflow as tf
from rasa.engine.graph import GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.nlu.training_data.message import Message
from sentencepiece import SentencePieceProcessor

SAVED_MODEL = "albert_base"
START, END = 2, 3


@DefaultV1Recipe.register([DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER], is_trainable=False)
class Albert(GraphComponent):
    def __init__(self) -> None:
        self._model = tf.saved_model.load(SAVED_MODEL)
        self._pieces = SentencePieceProcessor("spiece.model")

    @classmethod
    def create(cls, config, model_storage, resource, execution_context) -> GraphComponent:
        return cls()

    def process(self, messages: List[Message]) -> List[Message]:  # noqa: UP006
        for message in messages:
            text = message.get("text")
            if not text.isdigit():
                ids = [START, *self._pieces.encode(text.lower()), END]
                message.set("vad", self._model.rate([ids])[0].numpy().tolist(), add_to_output=True)
        return messages


def save() -> None:
    """Only the graph and its weights, which load fastest. They are random, which costs the same time."""
    from transformers import AlbertConfig, TFAlbertModel

    config = AlbertConfig(hidden_size=768, intermediate_size=3072, num_attention_heads=12)
    encoder, head = TFAlbertModel(config), tf.keras.layers.Dense(3, activation="sigmoid")
    model = tf.Module()
    model.rate = tf.function(
        lambda ids: head(encoder(ids).pooler_output), [tf.TensorSpec([None, None], tf.int32)]
    )
    model.rate([[START, END]])
    model.weights = [*encoder.weights, *head.weights]
    tf.saved_model.save(model, SAVED_MODEL)


if __name__ == "__main__":
    save()
