"""Weighs a person's words against the model's reading, and settles what the reply should be about."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache

from dialogue.reflections.cues import affirmed, cue, cues, is_long, passage_of
from dialogue.reflections.harsh_thoughts import HarshThought, harsh_thought
from dialogue.reflections.own_feelings import OwnFeeling, own_feelings
from dialogue.reflections.own_phrase import own_phrase
from dialogue.reflections.topics import Mention, News, mentions
from dialogue.understanding.content import read_content
from dialogue.understanding.feelings import Family, Tone, feeling_words
from emotion_model.reading import Reading

_SET_AGAINST = re.compile(r"\b(?:but|though|although|does not (?:mean|make))\b")


@dataclass(frozen=True)
class _Thresholds:
    unpleasant_below: float
    sour_words_when_long: int
    strong_below: float
    mild_above: float
    pleasant_above: float
    pleasant_with_signs_above: float
    too_bright_above: float
    unpleasant_with_signs_below: float
    unpleasant_with_impression_below: float
    unpleasant_despite_words_below: float
    good_news_above: float
    not_always_good: list[str]
    doubts_good_words_below: float
    doubts_bad_words_above: float
    impression_above: float
    impression_lead: float
    delicate: list[str]
    delicate_above: float
    beyond_annoyance: list[str]
    grounds: dict[str, str]
    families: dict[str, str]


@cache
def _thresholds() -> _Thresholds:
    return _Thresholds(**read_content("reflections/hearing"))


@dataclass(frozen=True)
class Heard:
    passage: str
    tone: Tone
    # "strong", "mild", or None when nothing tells how much it matters.
    strength: str | None
    feelings: tuple[OwnFeeling, ...]
    mentions: tuple[Mention, ...]
    harsh: HarshThought | None
    phrase: str | None
    # The feeling that the model hears, offered only as "that sounds...".
    impression: Family | None
    # Something good, from a person who has just rated their mood low.
    glimmer: bool = False

    def felt(self, tone: Tone) -> list[OwnFeeling]:
        return [feeling for feeling in self.feelings if feeling.family.tone is tone]

    @property
    def grave(self) -> bool:
        return any(mention.topic.news is News.GRAVE for mention in self.mentions)


def hear(text: str, reading: Reading | None, low_mood: bool = False) -> Heard:
    passage = passage_of(text)
    feelings = tuple(own_feelings(passage, text))
    found = tuple(mentions(passage, reading))
    harsh = harsh_thought(passage)
    sure = None if reading is None or reading.unsure else reading
    news = {it.topic.news for it in found if it.topic.name not in _thresholds().not_always_good}
    tone = _tone(passage, {feeling.family.tone for feeling in feelings}, news, harsh is not None, sure)
    glimmer = low_mood and tone is Tone.PLEASANT
    if glimmer:
        tone = Tone.NEUTRAL
    elif low_mood and tone is Tone.NEUTRAL and not feelings and sure and sure.valence < 0.5:
        tone = Tone.UNPLEASANT
    strength = _strength(sure, news)
    impression = _impression(sure, passage)
    # "Quite a surprise" makes light of bad news.
    fitting = (tone,) if tone is Tone.UNPLEASANT else (tone, Tone.NEUTRAL)
    serious = any(it.topic.name in _thresholds().beyond_annoyance for it in found)
    if impression and (impression.tone not in fitting or (serious and impression.name == "annoyed")):
        impression = None
    return Heard(passage, tone, strength, feelings, found, harsh, own_phrase(text), impression, glimmer)


def is_grave(text: str) -> bool:
    return bool(mentions(passage_of(text), None, only=News.GRAVE))


def is_anguished(text: str) -> bool:
    """A self-attack or despair, said of the present and with nothing set against it."""
    passage = passage_of(text)
    if _SET_AGAINST.search(passage):
        return False
    despair = feeling_words().families["hopeless"]
    despairs = any(each.family is despair and not each.past for each in own_feelings(passage, text))
    return despairs or harsh_thought(passage) is not None


def topics_in(text: str, reading: Reading | None) -> list[str]:
    return [mention.topic.name for mention in mentions(passage_of(text), reading)]


def too_bright(text: str, reading: Reading, low_mood: bool) -> bool:
    """Whether a pleasant reading is belied by the person's words or rating: "the funeral was lovely"."""
    if reading.unsure or reading.valence <= _thresholds().too_bright_above:
        return False
    heard = hear(text, reading)
    if heard.grave or heard.tone is Tone.UNPLEASANT:
        return True
    return low_mood and not heard.felt(Tone.PLEASANT)


def _tone(passage: str, felt: set[Tone], news: set[News], harsh: bool, reading: Reading | None) -> Tone:
    """Cheer at bad news costs far more than flatness at good news, so any doubt rules out PLEASANT."""
    limits = _thresholds()
    valence = 0.5 if reading is None else reading.valence
    hardship = any(affirmed(cues().hardship, passage))
    bad_news = harsh or hardship or News.GRAVE in news or News.BAD in news
    if Tone.UNPLEASANT in felt:
        return Tone.MIXED if Tone.PLEASANT in felt else Tone.UNPLEASANT
    if Tone.PLEASANT in felt:
        if bad_news:
            return Tone.MIXED
        doubtful = valence < limits.doubts_good_words_below or cues().more_to_it.search(passage)
        return Tone.NEUTRAL if doubtful or any(affirmed(cues().trouble, passage)) else Tone.PLEASANT
    if harsh or News.GRAVE in news:
        return Tone.UNPLEASANT
    if bad_news:
        return Tone.NEUTRAL if valence > limits.doubts_bad_words_above else Tone.UNPLEASANT
    if reading is None:
        return Tone.NEUTRAL
    return _tone_of_reading(passage, News.GOOD in news, reading)


def _tone_of_reading(passage: str, good_news: bool, reading: Reading) -> Tone:
    """A reading near the middle settles the tone only if the words or the model's emotions back it."""
    limits = _thresholds()
    impression = _impression(reading, passage)
    sounds, long = impression.tone if impression else None, is_long(passage)
    trouble = any(affirmed(cues().trouble, passage))
    sour = trouble or len(cues().sour.findall(passage)) >= (limits.sour_words_when_long if long else 1)
    sunny = any(affirmed(cues().sunny, passage))
    if sounds is Tone.UNPLEASANT and not sunny:
        low = limits.unpleasant_with_impression_below
    elif sounds is Tone.UNPLEASANT or (sour and not sunny):
        low = limits.unpleasant_with_signs_below
    elif (sunny or long) and not sour:
        low = limits.unpleasant_despite_words_below
    else:
        low = limits.unpleasant_below
    if reading.valence < low:
        plainly_bad = sour and reading.valence < limits.unpleasant_despite_words_below
        return Tone.NEUTRAL if good_news and not plainly_bad else Tone.UNPLEASANT
    if good_news:
        high = limits.good_news_above
    elif (sounds is Tone.PLEASANT or sunny) and not sour:
        high = limits.pleasant_with_signs_above
    else:
        high = limits.pleasant_above
    doubt = trouble or sounds is Tone.UNPLEASANT
    return Tone.PLEASANT if reading.valence > high and not doubt else Tone.NEUTRAL


def _strength(reading: Reading | None, news: set[News]) -> str | None:
    limits = _thresholds()
    if News.GRAVE in news or (reading and reading.valence < limits.strong_below):
        return "strong"
    return "mild" if reading and reading.valence > limits.mild_above and News.BAD not in news else None


def _impression(reading: Reading | None, passage: str) -> Family | None:
    """The family of the model's likeliest emotion, if it is likely enough and clear of its rivals."""
    if reading is None:
        return None
    limits = _thresholds()
    chances: dict[str, float] = defaultdict(float)
    for emotion, probability in reading.emotions.items():
        if family := limits.families.get(emotion):
            chances[family] = max(chances[family], probability)
    families = feeling_words().families
    ranked = sorted(chances, key=chances.__getitem__, reverse=True)
    for name in ranked[:2]:
        if chances[name] < (limits.delicate_above if name in limits.delicate else limits.impression_above):
            return None
        # Two likely feelings of one tone, such as sad and lonely, are both true enough to offer.
        likely = chances[name] >= limits.delicate_above
        rivals = [
            it for it in ranked if it != name and not (likely and families[it].tone is families[name].tone)
        ]
        if any(chances[name] - chances[it] < limits.impression_lead for it in rivals):
            return None
        if name not in limits.grounds or cue(limits.grounds[name]).search(passage):
            return families[name]
    return None
