"""Tells a request for an exercise from a message that merely mentions one."""

import re
from collections.abc import Mapping, Sequence

from dialogue.understanding.content import any_of, listed, read_content
from dialogue.understanding.words import mended, plain, stem


class Requests:
    def __init__(self, modules: Mapping[str, Sequence[str]]) -> None:
        content = read_content("understanding/exercises")
        self._asking = frozenset(listed(content["asking"]))
        self._explicit = any_of(listed(content["explicit"]))
        self._not_asking = any_of(listed(content["not_asking"]))
        self._everyday = frozenset(listed(content["everyday"]))
        given = {name: module for module, names in modules.items() for name in (module, *names)}
        self._modules = {_rooted(name): module for name, module in given.items() if plain(name)}
        spellings = list(given)
        for usual_id, aliases in content["aliases"].items():
            names = (usual_id, *listed(aliases))
            module = next(filter(None, (self._modules.get(_rooted(name)) for name in names[:2])), None)
            if module:
                spellings += names
                self._modules = {_rooted(name): module for name in names} | self._modules
        self._names = any_of(map(re.escape, sorted(self._modules, key=len, reverse=True)))
        self._vocabulary = self._asking | {word for name in spellings for word in plain(name).split()}

    def module(self, said: Sequence[str], in_open_question: bool) -> str | None:
        typed = [word if word in self._vocabulary else mended(word, self._vocabulary) for word in said]
        roots = " ".join(map(stem, typed))
        found = list(self._names.finditer(roots))
        modules = {self._modules[name[0]] for name in found}
        if len(modules) != 1:
            return None
        named: set[int] = set()
        for name in found:
            first = roots.count(" ", 0, name.start())
            named.update(range(first, first + len(name[0].split())))
        rest = [word for index, word in enumerate(typed) if index not in named]
        if not self._asking.issuperset(rest) or self._not_asking.search(" ".join(rest)):
            return None
        # "Sleep" and "I want to sleep" can be answers; "the sleep exercise" is a request.
        everyday = " ".join(typed[index] for index in sorted(named)) in self._everyday
        if everyday and in_open_question and not self._explicit.search(" ".join(rest)):
            return None
        return modules.pop()


def _rooted(name: str) -> str:
    return " ".join(map(stem, plain(name).split()))
