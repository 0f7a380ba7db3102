"""Whether a text says enough, in English, for any reading of it to mean something.

A model gives numbers for anything, and is often most confident far from what it was trained on.
"""

from functools import cache
from itertools import pairwise

from emotion_model.lexicon.spelling import Speller
from emotion_model.lexicon.word_list import shipped_words
from emotion_model.lexicon.words import CLAUSE_MARKS, words_of

# Acknowledgements, greetings, numbers and small words, which carry no mood without others.
_EMPTY = frozenset(
    """ok okay okey k kk yes yeah yea yep yup ya no nope nah sure right maybe perhaps idk dunno hm hmm mm mhm
    um umm uh er erm oh ah eh huh so then hi hello hey bye thanks thank you please test testing n a i im the
    it is and or of out to about around dont not know what why who how guess think whatever nothing none zero
    one two three four five six seven eight nine ten twenty thirty forty fifty sixty seventy eighty ninety
    hundred percent am pm very really somewhat quite rather fairly slightly extremely moderately bit little
    lot much mostly partly sort kinda sorta just sometimes often usually always never several probably
    possibly definitely exactly obviously totally completely also again anyway actually all at any some this
    that both either neither same other next""".split()  # noqa: SIM905
)
# The commonest words of other languages written in Latin letters, less those that English shares.
_FOREIGN = frozenset(
    """el la los las un una es esta estoy muy mi mis yo que de del en por para con pero hoy bien mal siento
    tengo todo nada dia vida triste feliz hola gracias je suis le les des et est pas tres tout ne ca va mon
    une du au vie merci bonjour jai cest ich bin der das und ist nicht sehr mir es geht heute ein eine mich
    habe gut sono sto molto il non che di oggi io ho bene eu estou muito nao com uma meu hoje ik het een niet
    ben voel mij jag ar och inte jeg ikke jestem nie sie bardzo jest cok bugun bir saya aku tidak sangat hai
    hoon hun bahut nahi mujhe mera aaj ako ang ng mga lorem ipsum dolor amet""".split()  # noqa: SIM905
)
ENGLISH_SHARE = 0.55
# A diary entry may trail off into nonsense; this many English words in a row still deserve a reading.
ENGLISH_RUN = 6


@cache
def _speller() -> Speller:
    return Speller(shipped_words())


def says_enough(text: str) -> bool:
    words = [word for word in words_of(text) if word not in CLAUSE_MARKS]
    english = [_is_english(word) for word in words]
    has_content = any(known and word not in _EMPTY for word, known in zip(words, english, strict=True))
    if not has_content and not _denies_being_ok(words):
        return False
    foreign = sum(word in _FOREIGN for word in words)
    if sum(english) - foreign / 2 >= ENGLISH_SHARE * len(words):
        return True
    return any(all(english[at : at + ENGLISH_RUN]) for at in range(len(words) - ENGLISH_RUN + 1))


def _denies_being_ok(words: list[str]) -> bool:
    return any(first == "not" and second.startswith("ok") for first, second in pairwise(words))


def _is_english(word: str) -> bool:
    return word not in _FOREIGN and (word in _EMPTY or _speller().listed_form(word) is not None)
