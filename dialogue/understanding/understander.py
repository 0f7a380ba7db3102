"""Decides what a message is: a command, a request, a side question, a repair or an answer.

Listed phrases are tried first, then sentence shapes, then the classifier.
Unless a message is plainly about this conversation,
the classifier may only give an intent whose own examples account for its words. That is what keeps
"I can't stop crying" an answer.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from dialogue.understanding.content import any_of, listed, read_content
from dialogue.understanding.corrections import corrected_feeling
from dialogue.understanding.feelings import feeling_words
from dialogue.understanding.intents import Expecting, Intent, Understood
from dialogue.understanding.neighbours import Neighbours
from dialogue.understanding.requests import Requests
from dialogue.understanding.words import KnownWords, clauses, plain, stem, words
from dialogue.understanding.yes_no import parse_yes_no

_LONGEST_COMMAND = 24
# Words beside a command that may still leave it one: "I am too tired, let's stop".
_LONGEST_EXCUSE = 6
_BARE_COMMANDS = ("stop", "skip", "menu", "cancel", "go back")
_COURTESIES = frozenset({Intent.YES, Intent.NO, Intent.GREET, Intent.THANK, Intent.DONT_KNOW})


@dataclass(frozen=True)
class _Bar:
    """What the classifier's choice must clear."""

    likeness: float
    strange_words: int


_IN_AN_ANSWER = _Bar(0.4, 0)
_AT_A_PROMPT = _Bar(0.33, 1)
_SAID_TO_US = _Bar(0.28, 1)
_ABOUT_THIS_CHAT = _Bar(0.2, 2)


@dataclass(frozen=True)
class _Meaning:
    intent: Intent
    # True for phrases such as "I'm done", which could be the answer to an open question.
    could_be_answer: bool = False


class Understander:
    def __init__(self, modules: Mapping[str, Sequence[str]]) -> None:
        """`modules` gives the title and aliases of each exercise that can be asked for, by its id."""
        content = read_content("understanding/vocabulary")
        self._requests = Requests(modules)
        self._padding = any_of(sorted(listed(content["padding"]), key=len, reverse=True))
        self._alike = {word: group[0] for group in map(listed, content["alike"]) for word in group}
        self._alike_pattern = any_of(sorted(self._alike, key=len, reverse=True))
        self._common = {stem(word) for word in listed(content["common"])}
        self._about_this_chat = any_of(listed(content["about_this_chat"]))
        self._about_life = any_of(listed(content["about_life"]))
        shapes = read_content("understanding/shapes")
        self._shapes = {
            Intent(name): any_of(listed(it), shapes["parts"]) for name, it in shapes["shapes"].items()
        }
        self._phrases: dict[str, _Meaning] = {}
        self._vocabulary: dict[Intent, set[str]] = defaultdict(set)
        self._signs = {}
        examples = []
        for name, entry in read_content("understanding/intents").items():
            intent = Intent(name)
            self._signs[intent] = any_of(listed(entry.get("needs")))
            for key, could_be_answer in (("says", False), ("outside_open_questions", True)):
                for phrase in map(plain, listed(entry.get(key))):
                    meaning = self._phrases[phrase] = _Meaning(intent, could_be_answer)
                    examples.append((self._terms(phrase), meaning))
                    self._vocabulary[intent].update(self._terms(phrase))
        used = (word for phrase in (*self._phrases, *self._alike) for word in phrase.split())
        self._known = KnownWords([*used, *listed(content["common"]), *listed(content["not_slips"])])
        self._neighbours = Neighbours(examples)

    def knows(self, text: str) -> bool:
        """Whether the text is one of the listed phrases, and so no fair test of the classifier."""
        return plain(text) in self._phrases

    def understand(self, text: str, expecting: Expecting = Expecting.TEXT) -> Understood:
        said = words(text)
        if not said:
            return Understood(Intent.EMPTY)
        if len(said) > _LONGEST_COMMAND:
            return Understood(Intent.SHARE)
        in_open_question = expecting is Expecting.TEXT
        if " ".join(said) not in self._phrases:
            if feeling := corrected_feeling(said):
                return Understood(Intent.CORRECTION, feeling=feeling)
            if module := self._requests.module(said, in_open_question):
                return Understood(Intent.START, module=module)
        intent = self._intent(said, in_open_question)
        if intent is Intent.SHARE or intent in _COURTESIES:
            intent = self._by_clause(text, in_open_question) or intent
        if (
            intent is Intent.SHARE
            and (answer := parse_yes_no(text, consent=True)) is not None
            and len(said) <= 6
        ):
            intent = Intent.YES if answer else Intent.NO
        return Understood(intent)

    def _by_clause(self, text: str, in_open_question: bool) -> Intent | None:
        """ "Thanks, bye" is a goodbye, and "let's stop, I'm tired" a command with an excuse."""
        parts = [part for part in clauses(text) if part in self._phrases or self._unpadded(part)]
        if len(parts) < 2:
            return None
        intents = {part: self._intent(part.split(), in_open_question) for part in parts}
        meant = [part for part in parts if intents[part] not in (Intent.SHARE, *_COURTESIES)]
        excuse = " ".join(part for part in parts if intents[part] is Intent.SHARE)
        if excuse:
            if len(excuse.split()) > _LONGEST_EXCUSE or self._about_life.search(excuse):
                return None
            meant = [part for part in meant if self._about_this_chat.search(part) or part in _BARE_COMMANDS]
        return intents[meant[-1]] if meant else None

    def _intent(self, said: list[str], in_open_question: bool) -> Intent:
        phrase = " ".join(map(self._known.mended, said))
        meaning = self._phrases.get(phrase) or self._phrases.get(self._unpadded(phrase))
        # Without other evidence, a "slip" is more likely an unlisted word: "broke" is not "broken".
        typed = phrase if "you" in said or self._about_this_chat.search(phrase) else " ".join(said)
        meaning = meaning or self._by_shape(typed) or self._nearest(typed, in_open_question)
        if meaning is None or (meaning.could_be_answer and in_open_question):
            return Intent.SHARE
        return meaning.intent

    def _by_shape(self, phrase: str) -> _Meaning | None:
        if self._about_life.search(phrase):
            return None
        usual = self._in_usual_words(phrase)
        for intent, shape in self._shapes.items():
            match = shape.search(usual)
            if match and len(usual.split()) - len(match[0].split()) <= _LONGEST_EXCUSE:
                return _Meaning(intent)
        return None

    def _nearest(self, phrase: str, in_open_question: bool) -> _Meaning | None:
        bar = _IN_AN_ANSWER if in_open_question else _AT_A_PROMPT
        if self._about_life.search(phrase):
            if in_open_question:
                return None
            bar = _IN_AN_ANSWER
        elif self._about_this_chat.search(phrase):
            bar = _ABOUT_THIS_CHAT
        elif "you" in phrase.split():
            bar = _SAID_TO_US
        terms, usual = self._terms(phrase), self._in_usual_words(phrase)
        # A lone word ("blank") or a feeling ("just empty") only resembles a command by accident.
        if bar is _IN_AN_ANSWER and (len(terms) < 2 or _names_a_feeling(phrase)):
            return None
        for meaning, likeness in self._neighbours.ranked(terms):
            if likeness < bar.likeness:
                break
            if bar is _ABOUT_THIS_CHAT and (meaning.intent is Intent.SHARE or meaning.could_be_answer):
                continue
            if meaning.intent is Intent.SHARE:
                break
            strange = set(terms) - self._vocabulary[meaning.intent] - self._common
            allowed = min(bar.strange_words, len(terms) // 2)
            if len(strange) <= allowed and self._signs[meaning.intent].search(usual):
                return meaning
        return None

    def _unpadded(self, phrase: str) -> str:
        return " ".join(self._padding.sub(" ", phrase).split())

    def _in_usual_words(self, phrase: str) -> str:
        return self._alike_pattern.sub(lambda match: self._alike[match[0]], phrase)

    def _terms(self, phrase: str) -> list[str]:
        usual = self._in_usual_words(phrase)
        return [stem(word) for word in (self._unpadded(usual) or usual).split()]


def _names_a_feeling(phrase: str) -> bool:
    """Words such as "good" and "okay" don't count: they are as often courtesies."""
    lexicon = feeling_words()
    named = (lexicon.entries[word] for word in lexicon.pattern.findall(phrase))
    return any(word.family.name not in ("happy", "quiet", "confident") for word in named)
