"""Half of all messages are a number or an offered option. The model need read each of those only once."""

from collections.abc import Iterator
from pathlib import Path

from dialogue.script.library import Script
from dialogue.script.steps import Choice, Text
from emotion_model.estimator import EstimatorChoice
from emotion_model.reader import MessageReader
from emotion_model.reading import Perception

_COMMANDS = ("Yes", "No", "Ok", "Okay", "Menu", "Stop", "Back", "Skip", "Help")


class StockAnswerReader(MessageReader):
    """Remembers the readings of the script's own words alone, so that it never holds a person's."""

    def __init__(
        self, script: Script, estimator: EstimatorChoice, model_dir: Path | None, word_list: Path | None
    ) -> None:
        super().__init__(estimator, model_dir, word_list)
        spellings = (spelling for answer in _stock_answers(script) for spelling in (answer, answer.lower()))
        self._stock: dict[str, Perception | None] = dict.fromkeys(spellings)

    def read(self, text: str) -> Perception:
        perception = self._stock.get(text) or super().read(text)
        # Without `crisis`, ALBERT failed, and may not the next time.
        if text in self._stock and perception.crisis is not None:
            self._stock[text] = perception
        return perception


def _stock_answers(script: Script) -> Iterator[str]:
    yield from (*_COMMANDS, *map(str, range(101)))
    yield from (module.header.title for module in script.exercises)
    for module in script.modules.values():
        for question in module.questions:
            if isinstance(question, Choice):
                yield from (name for option in question.options for name in (option.key, option.label))
            elif isinstance(question, Text):
                yield from question.suggestions
