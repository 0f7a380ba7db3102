"""Tells a request for an exercise from a message that merely mentions one."""

import re
from collections.abc import Mapping, Sequence

from dialogue.understanding.content import any_of, listed, read_content
from dialogue.understanding.words import KnownWords, plain, stem

# How many unlisted words a plainly worded request may hold: "can we do grounding before bed".
_SPARE_WORDS = 3


class Requests:
    def __init__(self, modules: Mapping[str, Sequence[str]]) -> None:
        content = read_content("understanding/exercises")
        self._asking = frozenset(listed(content["asking"]))
        self._everyday = frozenset(listed(content["everyday"]))
        self._explicit, self._request, self._not_asking, self._story = (
            any_of(listed(content[key])) for key in ("explicit", "request", "not_asking", "story")
        )
        given = {name: module for module, names in modules.items() for name in (module, *names)}
        self._modules = {_rooted(name): module for name, module in given.items() if plain(name)}
        self._descriptions: dict[str, re.Pattern[str]] = {}
        spellings = list(given)
        for usual_id, aliases in content["aliases"].items():
            names = (usual_id, *listed(aliases))
            module = next(filter(None, (self._modules.get(_rooted(name)) for name in names[:2])), None)
            if module:
                spellings += names
                self._modules = {_rooted(name): module for name in names} | self._modules
                self._descriptions[module] = any_of(
                    listed(content["descriptions"][usual_id]), content["parts"]
                )
        self._names = any_of(map(re.escape, sorted(self._modules, key=len, reverse=True)))
        self._vocabulary = KnownWords([*self._asking, *plain(" ".join(spellings)).split()])

    def module(self, said: Sequence[str], in_open_question: bool) -> str | None:
        typed = list(map(self._vocabulary.mended, said))
        return self._named(typed, in_open_question) or self._described(" ".join(typed), in_open_question)

    def _named(self, typed: list[str], in_open_question: bool) -> str | None:
        roots = " ".join(map(stem, typed))
        found = list(self._names.finditer(roots))
        modules = {self._modules[name[0]] for name in found}
        if len(modules) != 1:
            return None
        named: set[int] = set()
        for name in found:
            first = roots.count(" ", 0, name.start())
            named.update(range(first, first + len(name[0].split())))
        rest = " ".join(word for index, word in enumerate(typed) if index not in named)
        if self._not_asking.search(rest) or self._story.search(rest):
            return None
        # "Sleep" and "I want to sleep" can be answers; "the sleep exercise" is a request.
        everyday = " ".join(typed[index] for index in sorted(named)) in self._everyday
        if everyday and in_open_question and not self._explicit.search(rest):
            return None
        plainly_asked = self._explicit.search(rest) or (len(named) > 1 and self._request.search(rest))
        spare = _SPARE_WORDS if plainly_asked and not everyday else 0
        return modules.pop() if sum(word not in self._asking for word in rest.split()) <= spare else None

    def _described(self, phrase: str, in_open_question: bool) -> str | None:
        """A request that says what the person wants to do, and names no exercise."""
        for module, description in self._descriptions.items():
            if match := description.search(phrase):
                rest = f"{phrase[: match.start()]}{phrase[match.end() :]}"
                asked = self._request.search(phrase) or not (in_open_question or match.start())
                spare = sum(word not in self._asking for word in rest.split())
                if asked and spare <= _SPARE_WORDS and not self._story.search(phrase):
                    return module
        return None


def _rooted(name: str) -> str:
    return " ".join(map(stem, plain(name).split()))
