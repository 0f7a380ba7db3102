"""Decides what a message is: a command, a request, a side question, a repair or an answer.

Listed phrases are tried first, then the classifier. It may only give an intent whose own examples
account for the message's words, which is what keeps "I can't stop crying" an answer.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from dialogue.understanding.content import any_of, listed, read_content
from dialogue.understanding.corrections import corrected_feeling
from dialogue.understanding.intents import Expecting, Intent, Understood
from dialogue.understanding.neighbours import Neighbours
from dialogue.understanding.requests import Requests
from dialogue.understanding.words import clauses, mended, plain, stem, words
from dialogue.understanding.yes_no import parse_yes_no

_LONGEST_COMMAND = 30
_LEAST_LIKENESS = 0.36
_LEAST_LIKENESS_IN_ANSWER = 0.42
_COURTESIES = frozenset({Intent.YES, Intent.NO, Intent.GREET, Intent.THANK, Intent.DONT_KNOW})


@dataclass(frozen=True)
class _Meaning:
    intent: Intent
    # True for phrases such as "I'm done", which could be the answer to an open question.
    could_be_answer: bool = False


class Understander:
    def __init__(self, modules: Mapping[str, Sequence[str]]) -> None:
        """`modules` gives the title and aliases of each exercise that can be asked for, by its id."""
        content = read_content("understanding/intents")
        self._requests = Requests(modules)
        self._padding = any_of(sorted(listed(content["padding"]), key=len, reverse=True))
        self._alike = {word: group[0] for group in map(listed, content["alike"]) for word in group}
        self._alike_pattern = any_of(sorted(self._alike, key=len, reverse=True))
        self._common = {stem(word) for word in listed(content["common"])}
        self._phrases: dict[str, _Meaning] = {}
        self._vocabulary: dict[Intent, set[str]] = defaultdict(set)
        self._signs = {}
        examples = []
        for name, entry in content["intents"].items():
            intent = Intent(name)
            if "needs" in entry:
                self._signs[intent] = any_of(listed(entry["needs"]))
            for key, could_be_answer in (("says", False), ("outside_open_questions", True)):
                for phrase in map(plain, listed(entry.get(key))):
                    meaning = self._phrases[phrase] = _Meaning(intent, could_be_answer)
                    examples.append((self._terms(phrase), meaning))
                    self._vocabulary[intent].update(self._terms(phrase))
        self._known = {word for phrase in (*self._phrases, *self._alike) for word in phrase.split()}
        self._known.update(listed(content["common"]), listed(content["not_slips"]))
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
        if intent is Intent.SHARE and (answer := parse_yes_no(text)) is not None and len(said) <= 6:
            intent = Intent.YES if answer else Intent.NO
        return Understood(intent)

    def _by_clause(self, text: str, in_open_question: bool) -> Intent | None:
        """ "Thanks, bye" is a goodbye. One clause of real sharing makes the whole message an answer."""
        parts = [part for part in clauses(text) if part in self._phrases or self._unpadded(part)]
        if len(parts) < 2:
            return None
        intents = [self._intent(part.split(), in_open_question) for part in parts]
        if Intent.SHARE in intents:
            return None
        return next((intent for intent in reversed(intents) if intent not in _COURTESIES), None)

    def _intent(self, said: list[str], in_open_question: bool) -> Intent:
        phrase = " ".join(word if word in self._known else mended(word, self._known) for word in said)
        meaning = self._phrases.get(phrase) or self._phrases.get(self._unpadded(phrase))
        meaning = meaning or self._nearest(phrase, in_open_question)
        if meaning is None or (meaning.could_be_answer and in_open_question):
            return Intent.SHARE
        return meaning.intent

    def _nearest(self, phrase: str, in_open_question: bool) -> _Meaning | None:
        terms = self._terms(phrase)
        for meaning, likeness in self._neighbours.ranked(terms)[:3]:
            if likeness < (_LEAST_LIKENESS_IN_ANSWER if in_open_question else _LEAST_LIKENESS):
                break
            if meaning.intent is Intent.SHARE:
                break
            sign = self._signs.get(meaning.intent)
            if sign and not sign.search(self._in_usual_words(phrase)):
                continue
            strange = set(terms) - self._vocabulary[meaning.intent] - self._common
            if len(strange) <= (0 if in_open_question or len(terms) < 4 else 1):
                return meaning
        return None

    def _unpadded(self, phrase: str) -> str:
        return " ".join(self._padding.sub(" ", phrase).split())

    def _in_usual_words(self, phrase: str) -> str:
        return self._alike_pattern.sub(lambda match: self._alike[match[0]], phrase)

    def _terms(self, phrase: str) -> list[str]:
        usual = self._in_usual_words(phrase)
        return [stem(word) for word in (self._unpadded(usual) or usual).split()]
