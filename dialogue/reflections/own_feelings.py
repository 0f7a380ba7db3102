"""Finds the feelings that a person says are theirs: not denied, not wished for, not someone else's."""

import re
from dataclasses import dataclass
from functools import cache

from dialogue.reflections.cues import about_the_writer, cue, lead_up
from dialogue.understanding.content import read_content
from dialogue.understanding.feelings import Family, FeelingWord, feeling_words

_LONGEST_TAIL = 80


@dataclass(frozen=True)
class OwnFeeling:
    word: str
    family: Family
    # None when the words give no tense, as in a bare list.
    past: bool | None
    position: int
    # What it is about, ready to follow the word: "about your exam".
    about: str | None = None


@dataclass(frozen=True)
class _Grammar:
    degree: re.Pattern[str]
    feels: re.Pattern[str]
    is_: re.Pattern[str]
    carried_on: re.Pattern[str]
    has: re.Pattern[str]
    denied: re.Pattern[str]
    unreal: re.Pattern[str]
    past: re.Pattern[str]
    present: re.Pattern[str]
    ends_phrase: re.Pattern[str]
    preposition: re.Pattern[str]
    idiom: re.Pattern[str]
    about: re.Pattern[str]
    not_a_thing: re.Pattern[str]


@cache
def _grammar() -> _Grammar:
    return _Grammar(**{name: cue(it) for name, it in read_content("reflections/own_feelings").items()})


def own_feelings(passage: str, typed: str) -> list[OwnFeeling]:
    """The writer's feelings in order, each word once. `typed` is the message before it was made plain."""
    grammar, lexicon = _grammar(), feeling_words()
    passage = grammar.idiom.sub("idiom", passage)
    found: dict[str, OwnFeeling] = {}
    previous_end, previous_own, past = None, False, None
    for match in lexicon.pattern.finditer(passage):
        entry = lexicon.entries[match[0]]
        after = passage[match.end() : match.end() + _LONGEST_TAIL].strip()
        between = passage[previous_end : match.start()]
        if previous_end is not None and not set(grammar.degree.sub("", between).split()) - {",", "and"}:
            # In "she was tired, sad and angry", each word belongs to whoever had the one before.
            own = previous_own and _stands_alone(entry, after)
        else:
            before = lead_up(passage, match.start())
            own, past = _is_own(entry, before, after, passage[: match.start()]), _is_past(before)
            if _done_to_writer(match[0], after) and not entry.ambiguous:
                own, past = not (grammar.denied.search(before) or grammar.unreal.search(before)), True
            previous_own = own
        previous_end = match.end()
        if own:
            about = _about(after, typed) if match[0] == entry.adjective else None
            found[entry.adjective] = OwnFeeling(entry.adjective, entry.family, past, match.start(), about)
    return list(found.values())


def _done_to_writer(word: str, after: str) -> bool:
    """As in "it stressed me out"."""
    verb, *rest = f"{word} {after}".split()
    return verb.endswith("ed") and rest[:1] == ["me"]


def _is_own(entry: FeelingWord, before: str, after: str, earlier: str) -> bool:
    grammar = _grammar()
    lead = " ".join(grammar.degree.sub("", before).split())
    if grammar.unreal.search(lead):
        return False
    if lead in ("", "and"):
        return _stands_alone(entry, after) and not before.endswith("not")
    if grammar.feels.search(before) or grammar.feels.search(lead):
        return not entry.ambiguous or _stands_alone(entry, after) or bool(grammar.preposition.match(after))
    if grammar.denied.search(lead):
        return False
    if entry.points_at_writer:
        return True
    if not entry.is_adjective:
        return bool(grammar.has.search(lead)) and _stands_alone(entry, after) and about_the_writer(before)
    if grammar.is_.search(lead) or (grammar.carried_on.search(lead) and about_the_writer(earlier)):
        if not entry.ambiguous:
            return True
        # "I was hurt" may be an injury, but "I was so hurt by it" is not.
        if entry.family.name == "calm" and after.startswith("with "):
            return True
        if not before.endswith(lead.rpartition(" ")[2]):
            return _stands_alone(entry, after) or after.startswith(("about ", "by "))
        return _stands_alone(entry, after) and not _is_past(before)
    return False


def _stands_alone(entry: FeelingWord, after: str) -> bool:
    """False where the word only describes the next one: "angry customers", "down the road"."""
    grammar = _grammar()
    if (
        not after
        or after[0] == ","
        or grammar.ends_phrase.match(after)
        or feeling_words().pattern.match(after)
    ):
        return True
    return not entry.ambiguous and bool(grammar.preposition.match(after))


def _is_past(before: str) -> bool | None:
    grammar = _grammar()
    past, present = (
        max((match.end() for match in verbs.finditer(before)), default=0)
        for verbs in (grammar.past, grammar.present)
    )
    return None if past == present == 0 else past > present


def _about(after: str, typed: str) -> str | None:
    """Only a preposition, "my" or "the", and one or two plain words are safe to say back."""
    grammar = _grammar()
    opening = grammar.about.match(after)
    if opening is None:
        return None
    preposition, owner = opening[0].split()
    if owner == "myself":
        return f"{preposition} yourself"
    rest = after[opening.end() :].split()
    for length in (1, 2):
        thing, following = " ".join(rest[:length]), " ".join(rest[length:])
        if not thing or "," in thing or grammar.not_a_thing.search(thing):
            return None
        if not following or following[0] == "," or grammar.ends_phrase.match(following):
            as_typed = re.search(rf"\b{owner} ({re.escape(thing)})(?![\w'’-])", typed, re.IGNORECASE)
            if as_typed is None:
                return None
            thing = thing if typed.isupper() else as_typed[1]
            # In "the job Sam has done", the name starts a new clause.
            if thing[0].islower() and not thing.islower():
                return None
            return f"{preposition} {'the' if owner == 'the' else 'your'} {thing}"
    return None
