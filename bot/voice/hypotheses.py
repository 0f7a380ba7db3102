"""What the engines think was said, and which of it to believe."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from dialogue.understanding.words import plain

# Rivals that are less likely than this, beside an engine's best, are not hypotheses.
LEAST_ODDS = 0.02
MOST_HYPOTHESES = 5
# Below this confidence, words are more likely made of noise than heard.
HEARD = 0.4
# The same for sound without a pitch, which is a whisper or else not a voice.
_HEARD_IN_A_WHISPER = 0.75
# Moonshine's makers report fewer word errors than Vosk's do for its small model, and it punctuates.
_TRUST = {"vosk": 0.4}
_RIVAL = 0.99
_MUCH_SHORTER = 0.6
# "75" for "seventy five" is not a loss of words.
_WORDS_THAT_MAY_DIFFER = 2


@dataclass(frozen=True)
class Hypothesis:
    text: str
    engine: str
    # From 0 to 1: how likely a typical word of it is.
    confidence: float
    # How likely the whole is, beside the same engine's best.
    odds: float = 1.0


@dataclass(frozen=True)
class Transcript:
    # The chosen one first. They are kept even when nothing was caught, for the crisis screen.
    hypotheses: tuple[Hypothesis, ...] = ()
    voiced: bool = False
    cut_short: bool = False

    @property
    def caught(self) -> bool:
        needed = HEARD if self.voiced else _HEARD_IN_A_WHISPER
        return bool(self.hypotheses) and self.hypotheses[0].confidence >= needed

    @property
    def text(self) -> str:
        return self.hypotheses[0].text if self.caught else ""


def choose(hypotheses: Iterable[Hypothesis]) -> tuple[Hypothesis, ...]:
    """One for each distinct wording, best first. Engines that agree add their weight together."""
    alike: dict[str, list[Hypothesis]] = defaultdict(list)
    for each in hypotheses:
        if words := plain(each.text):
            alike[words].append(each)
    believed = [
        len(words.split())
        for words, group in alike.items()
        if any(each.odds == 1 and each.confidence >= HEARD for each in group)
    ]
    full = max(believed, default=0)

    def merit(words: str) -> tuple[bool, float]:
        is_full = len(words.split()) >= min(full * _MUCH_SHORTER, full - _WORDS_THAT_MAY_DIFFER)
        return is_full, sum(map(_weight, alike[words]))

    return tuple(max(alike[words], key=_weight) for words in sorted(alike, key=merit, reverse=True))


def _weight(hypothesis: Hypothesis) -> float:
    return _TRUST.get(hypothesis.engine, 1) * hypothesis.odds * hypothesis.confidence


def joined(phrases: Sequence[Sequence[Hypothesis]]) -> list[Hypothesis]:
    """The n-th hypothesis of the whole is made of each phrase's n-th, so that none goes unscreened."""
    phrases = [each for each in phrases if each]
    if any(each[0].confidence >= HEARD for each in phrases):
        # Noise between real phrases adds no words to the best.
        nothing = Hypothesis("", phrases[0][0].engine, 0)
        phrases = [each if each[0].confidence >= HEARD else [nothing, *each] for each in phrases]
    wholes = []
    for rank in range(max(map(len, phrases), default=0)):
        parts = [each[rank if rank < len(each) else 0] for each in phrases]
        text = " ".join(part.text for part in parts if part.text)
        sureness = sum(part.confidence * len(part.text.split()) for part in parts) / len(text.split())
        odds = min(math.prod(part.odds for part in parts), _RIVAL) if rank else 1.0
        wholes.append(Hypothesis(text, parts[0].engine, sureness, odds))
    return wholes
