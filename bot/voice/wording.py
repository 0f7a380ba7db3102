"""Turns a reply that was written for the eye into lines for the ear."""

import re
import textwrap
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from dialogue.engine.prompt import Prompt
from dialogue.understanding.words import plain

LONGEST_TEXT = 20_000
_LONGEST_LINE = 300
_FEW_CHOICES = 3
_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_SENTENCE_END = re.compile(r"\n|(?<=[.!?…])(?<!\b[MD]r\.)(?<!\bM[sx]\.)(?<!\bMrs\.)(?<!\.\w\.)[”\"']?\s+")
_NUMBER = re.compile(r"(?<![\w.,:£$€])[0-9]+(?:[ -][0-9]+)*(?![\w%]|[.,:][0-9])")
_ABOUT_CALLING = re.compile(r"\b(?:call|ring|dial|text|phone|emergency|\w*line\b)", re.IGNORECASE)
_RESPELLINGS = {
    # A terminal's colours, in text that was piped in.
    r"\x1b\[[0-9;]*m": "",
    # Voices take brackets for commands of their own.
    r"[\[\]<>{}*_#|\\“”\"]|[^\x20-\x7e£€’À-ɏ…–—]": " ",
    r"\bfindahelpline\b": "find a helpline",
    r"(?<=\w)\.(com|org|net)\b": r" dot \1",
    r"(?<=\w)\.de\b": " dot D E",
    r"\bPHQ-?": "P H Q ",
    r"\bGAD-?(?=\d)": "G A D ",
    r"\bTele-MANAS\b": "Tele Manas",
    r"^(\d+ of \d+):": r"Question \1:",
    r"\s*[()…–—]\s*": ", ",
    r"\s*,[\s,]*([.,:;?!]|$)": r"\1",
    r"\s+(?=[\s.,:;?!])": "",
}


@dataclass(frozen=True)
class Line:
    text: str
    # The seconds that must pass before the next line, to pace a breath.
    lasts: float = 0


def sentences(text: str) -> list[str]:
    spoken = map(for_the_ear, _SENTENCE_END.split(unicodedata.normalize("NFC", text)))
    pieces = (piece for sentence in spoken for piece in textwrap.wrap(sentence, _LONGEST_LINE))
    return [piece for piece in pieces if re.search(r"[^\W_]", piece)]


def for_the_ear(sentence: str) -> str:
    about_calling = bool(_ABOUT_CALLING.search(sentence))
    sentence = _NUMBER.sub(lambda number: _as_digits(number[0], about_calling), " ".join(sentence.split()))
    for pattern, spoken in _RESPELLINGS.items():
        sentence = re.sub(pattern, spoken, sentence)
    return sentence.strip(" ,")


def lines_of(*texts: str) -> list[Line]:
    return [Line(sentence) for text in texts for sentence in sentences(text)]


def reply_lines(replies: Sequence[str], prompt: Prompt) -> list[Line]:
    already_said = plain(replies[-1]) if replies else ""
    return [*lines_of(*replies), *_breaths(prompt), *lines_of(*choices(prompt, already_said))]


def choices(prompt: Prompt, already_said: str = "", in_detail: bool = False) -> list[str]:
    """The ways to answer, which a page would show as buttons or a slider."""
    options = prompt.options
    if prompt.expects != "choice":
        options = tuple(each for each in options if f" {plain(each)} " not in f" {already_said} ")
    if not options:
        return []
    if prompt.expects == "number":
        return [f"Say a number from {prompt.options[0]} to {prompt.options[-1]}."]
    if prompt.expects == "text":
        return [f"You can also say {_either(options)}."]
    details = prompt.details if in_detail else ("",) * len(options)
    if len(options) <= _FEW_CHOICES and not any(details):
        return [f"{_either(options)}?"]
    rows = zip(prompt.shortcuts, options, details, strict=False)
    return [f"{', '.join(filter(None, row if row[0].isdecimal() else row[1:]))}." for row in rows]


def _either(options: Sequence[str]) -> str:
    return ", or ".join(option.rstrip(".!?") for option in options)


def _breaths(prompt: Prompt) -> Iterator[Line]:
    if pace := prompt.pace:
        for _ in range(pace.rounds):
            yield from (Line("Breathe in.", pace.breathe_in), Line("Breathe out.", pace.breathe_out))


def _as_digits(number: str, about_calling: bool) -> str:
    """A phone number is read digit by digit, with a pause between its groups."""
    groups = re.split("[ -]", number)
    count = len("".join(groups))
    is_range = len(groups) == 2 and "-" in number and count < 6
    if is_range or not (count >= 5 or (about_calling and count >= 3 and number != "100")):
        return number
    return ", ".join(" ".join(_DIGITS[int(digit)] for digit in group) for group in groups)
