"""Rewrites a message as the plain words that the patterns are written in.

Plain text is lower-case words with one space around each, `.` for the end of a sentence and `,` for a
pause. Contractions are spelt out, disguises and misspellings undone, and filler words dropped.
"""

import html
import re
import string
import unicodedata
from collections.abc import Iterator
from functools import cache

from dialogue.understanding.content import listed, read_content

_LONGEST_WORD = 40
_SHORTEST_RUN_TOGETHER = 6
_LOOKALIKES = str.maketrans("аеіорсухѕкмтԁοιυαε’‘`´ʼ", "aeiopcyxskmtdoiuae'''''")
_INVISIBLE = re.compile("[\u0300-\u036f\u00ad\u200b-\u200f\u2060\ufe0f\ufeff]")
_STANDS_FOR = {"0": "o", "1": "il", "3": "e", "4": "a", "5": "s", "7": "t", "$": "s", "@": "a", "!": "il"}
_SPELT_OUT = re.compile(r"(?<![\w'])[a-z]([ .\-_*/])(?:[a-z]\1)+[a-z](?![\w'])")
_DETACHED_ENDING = re.compile(r"(?<=[a-z]) ?' ?(?=(?:m|s|t|d|ve|re|ll)\b)")
_TOKEN = re.compile(r"[$@]?[a-z0-9]+(?:(?:'|[*#$@|]{1,4}|!(?=[a-z]))[a-z0-9]+)*|\.{2,}|[.!?;]|[,:()—–\n]| - ")
_MARKS = {**dict.fromkeys(".!?;", "."), **dict.fromkeys((*",:()—–\n", " - "), ",")}
_STRETCHED = re.compile(r"([a-z])\1+")


def plain(text: str) -> str:
    spelling = _spelling()
    text = unicodedata.normalize("NFKD", html.unescape(text).lower().translate(_LOOKALIKES)).lower()
    text = _DETACHED_ENDING.sub("'", _INVISIBLE.sub("", text))
    text = _SPELT_OUT.sub(lambda letters: letters[0][::2], text)
    tokens = _TOKEN.findall(text)
    respelt = {token: spelling.respell(token) for token in set(tokens)}
    text = f" {' '.join(respelt[token] for token in tokens)} . "
    for phrase, replacement in spelling.rewrites:
        text = phrase.sub(replacement, text)
    return text


class _Spelling:
    def __init__(self) -> None:
        content = read_content("screening/spelling")
        self._keywords = sorted(listed(content["keywords"]), key=len, reverse=True)
        self._any_keyword = re.compile("|".join(self._keywords))
        self._unstretched = {_STRETCHED.sub(r"\1", word): word for word in self._keywords}
        self._known = {
            **{slip: word for word in listed(content["often_misspelt"]) for slip in _one_slip_from(word)},
            **{word: word for word in (*self._keywords, *listed(content["real_words"]))},
            **{word: word for word in listed(content["often_misspelt"])},
            **{form: word for word, forms in content["forms"].items() for form in listed(forms)},
            **_MARKS,
        }
        self.rewrites = [
            (re.compile(f" (?:{rule['from']})(?= )"), f" {rule['to']}".rstrip())
            for rule in content["rewrites"]
        ]

    def respell(self, token: str) -> str:
        if token.startswith(".."):
            return ","
        bare = token.replace("'", "")
        if known := self._known.get(token) or self._known.get(bare):
            return known
        if bare.isdigit() or (len(bare) > _LONGEST_WORD and not bare.isalpha()):
            return bare
        word = self._unjumbled(bare) if bare.isalpha() else self._unmasked(bare)
        return " ".join(self._known.get(part, part) for part in word.split())

    def _unjumbled(self, word: str) -> str:
        if re.search(r"(.)\1\1", word):
            single = _STRETCHED.sub(r"\1", word)
            return self._unstretched.get(single, single)
        if len(word) >= _SHORTEST_RUN_TOGETHER and "".join(parts := self._any_keyword.findall(word)) == word:
            return " ".join(parts)
        return word

    def _unmasked(self, word: str) -> str:
        # Not a pattern made of the word, which `re` would keep in its cache.
        fitting = (key for key in self._keywords if len(key) == len(word) and all(map(_could_be, word, key)))
        # Failing a match, the symbols were punctuation or the digits a quantity, as in "help!now" and "50mg".
        return next(fitting, " ".join(re.findall(r"[a-z]+|\d+", word)))


def _could_be(sign: str, letter: str) -> bool:
    if sign in _STANDS_FOR:
        return letter in _STANDS_FOR[sign]
    return sign == letter or not sign.isalnum()


def _one_slip_from(word: str) -> Iterator[str]:
    for place in range(1, len(word) + 1):
        head, tail = word[:place], word[place:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in string.ascii_lowercase:
            yield head + letter + tail
            yield head + letter + tail[1:]


@cache
def _spelling() -> _Spelling:
    return _Spelling()
