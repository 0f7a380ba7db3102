"""What a speech recogniser must offer."""

from typing import Protocol

import numpy as np

from bot.voice.hypotheses import Hypothesis


class Stream(Protocol):
    """One utterance, given as 16 kHz samples with its long silences taken out."""

    def feed(self, samples: np.ndarray) -> None: ...

    def pause(self) -> None:
        """The speaker has paused, so no word would be cut in two here."""

    def think_ahead(self) -> None:
        """The pause may be the end. Do now what `finish` would have to."""

    def caption(self) -> str:
        """The words so far, at no cost."""

    def finish(self) -> list[Hypothesis]: ...


class Engine(Protocol):
    name: str

    def listen(self) -> Stream:
        """Streams may run in several threads at once."""
