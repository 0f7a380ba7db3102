"""A few things that people say which change the course of any question."""

import re

from dialogue.understanding import parse_number
from dialogue.understanding.feelings import feeling_words
from dialogue.understanding.words import plain

ADULT_AGE = 18
_LONGEST_FEELING = 8
_LONGEST_QUESTION = 25

_PANIC = re.compile(
    r"\bi (?:think i )?am (?:(?:so|really|just|totally|completely|literally) )*"
    r"(?:panicking|panicing|having an? (?:panic|anxiety) attack|freaking out|hyperventilating)\b"
    r"|^(?:help )?(?:me )?(?:panicking|(?:having an? )?(?:panic|anxiety) attack)"
    r"(?: (?:right )?now)?(?: help)?$"
)
# Two of these, in the present tense, are taken for panic.
_BODILY_PANIC = re.compile(
    r"\b(?:can not (?:breathe?|catch my breath|get my breath|calm down)"
    r"|heart is (?:racing|pounding|(?:going|beating) (?:so |too |really )?fast)"
    r"|(?:think|feel like|feels like) i am (?:dying|going to (?:die|faint|pass out))"
    r"|i am (?:shaking|trembling)|chest is (?:so )?tight|room is spinning)\b"
)
_YEARS = r"(1[0-7]|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen)"
_OWN_AGE = re.compile(
    r"(?<!like )(?<!if )(?<!when )(?<!though )"
    rf"\bi am (?:only |just |a )?{_YEARS}(?: (?:years? old|yo|y o|and|but|btw|i|my)\b|[fm]\b|$)"
    r"|\bi am (?:under 18|a minor|underage)\b"
)
_ADULT = re.compile(
    r"\bi am (?:actually |really |in fact )?(?:(?:an adult|a grown \w+|over (?:18|eighteen)"
    r"|not (?:a (?:child|kid|minor|teenager)|under 18))\b"
    r"|(?:1[89]|[2-9]\d|(?:eighteen|nineteen|(?:twen|thir|for|fif|six|seven|eigh)ty)(?: \w+)?)"
    r"(?: (?:years? old|yo|and|but|actually|not|i|so)\b|$))"
)
_NOTHING = re.compile(
    r"(?:no |not |there is |there are )?(?:none|nothing|nobody|no one|n a|na)(?: really| else| much| at all)?"
)
_MEDICINE = (
    r"(?:medications?|medicines?|meds|pills|tablets|dose|dosage|antidepressants?|ssris?|prescription"
    r"|sertraline|fluoxetine|prozac|zoloft|citalopram|escitalopram|lexapro|lithium|diazepam|xanax)"
)
# Things asked of Moodwell that it cannot do, by the phrase that says so.
_BEYOND_ME = {
    "no_medical_advice": re.compile(
        r"^(?:so |but |and )?(?:should i|can i|can you|could you|do you|is it|what|which|how much|how many)"
        rf"\b.*\b{_MEDICINE}\b"
    ),
    "no_diagnosis": re.compile(
        r"^(?:do (?:you think )?i have|am i|do you think i am|is (?:this|it)) (?:an? )?"
        r"(?:depress|anxiety|bipolar|adhd|ptsd|ocd|autis|mentally ill|crazy|going mad)|\bdiagnose me\b"
    ),
    "no_advice": re.compile(
        r"^(?:so |but |and |just )?(?:what (?:should|do|can) i do(?: now| about (?:it|this|that))?"
        r"|tell me what to do|(?:give me|i need|any) (?:some )?advice)$"
    ),
    "complaint": re.compile(
        r"^(?:you are|this (?:app |bot |thing )?is) (?:so |really |just |fucking )?(?:an? )?"
        r"(?:useless|stupid|pointless|rubbish|crap|shit|no help|not helping|not helpful|unhelpful|idiot)$"
        r"|^(?:fuck|screw) (?:you|off)$|^you (?:do not|never) (?:care|help)$"
    ),
}


def beyond_me(text: str) -> str | None:
    said = plain(text)
    fitting = (phrase for phrase, pattern in _BEYOND_ME.items() if pattern.search(said))
    return next(fitting, None) if len(said.split()) <= _LONGEST_QUESTION else None


def is_panicking(text: str) -> bool:
    said = plain(text)
    signs = set(_BODILY_PANIC.findall(said))
    return bool(_PANIC.search(said)) or len(signs) > 1 or said.removeprefix("help ") == "i can not breathe"


def says_adult(text: str) -> bool:
    return bool(_ADULT.search(plain(text)))


def says_under_age(text: str) -> bool:
    return bool(_OWN_AGE.search(plain(text)))


def feeling_in(text: str) -> str | None:
    """The first feeling word of a short answer to "What word would you use?"."""
    said = plain(text)
    if len(said.split()) > _LONGEST_FEELING or re.search(r"\b(?:not|never)\b", said):
        return None
    return next((word for word in (said, *said.split()) if word in feeling_words().entries), None)


def says_nothing(text: str) -> bool:
    return bool(_NOTHING.fullmatch(plain(text)))


def adult_by_age(text: str) -> bool | None:
    """For "Are you 18 or over?" answered with an age. 1 and 2 are the options' numbers, not ages."""
    said = plain(text)
    if says_under_age(text) or re.search(
        r"\b(?:under|not|nearly|almost|turn|turning|be) (?:18|eighteen)\b", said
    ):
        return False
    if re.search(r"\b(?:over (?:18|eighteen)|(?:18|eighteen) or over)\b", said):
        return None if re.search(r"\b(?:no|not)\b", said) else True
    age = parse_number(re.sub(r"\b(?:yes|yeah|no|years?|old)\b", "", said), 3, 120)
    return None if age is None else age >= ADULT_AGE
