"""Puts a reflection together: one sentence that says what was heard, and at most one that answers it."""

from collections.abc import Sequence

from dialogue.reflections.cues import cues, is_long
from dialogue.reflections.hearing import Heard
from dialogue.reflections.own_feelings import OwnFeeling
from dialogue.reflections.reflection import Frame, Reflection
from dialogue.reflections.stock import Picker, Pool, Said, joined, pools
from dialogue.reflections.topics import Mention, News
from dialogue.understanding.feelings import Family, Tone

# A part of life mentioned further than this from a feeling, in characters, is probably not its cause.
_NEAR = 100
# These are about some one thing, and rarely about the part of life in which it happened.
_ABOUT_ONE_THING = ("impressed", "surprised")
_VAGUE = ("bad", "awful", "terrible", "horrible", "good", "great")


class Composer:
    """Composes one reply."""

    def __init__(self, heard: Heard, frame: Frame, picker: Picker) -> None:
        self._heard, self._frame, self._picker = heard, frame, picker
        self._topic: str | None = None
        self._feeling: str | None = None

    def reflection(self, cause: str | None = None) -> Reflection:
        sentences = [said for said in self._sentences() if said]
        if guess := self._guess_at(cause):
            sentences = [*sentences[:1], guess]
        return Reflection(
            " ".join(said.text for said in sentences),
            tuple(said.id for said in sentences),
            self._heard.tone.value,
            self._topic,
            self._feeling,
            quotes_cause=guess is not None,
        )

    def _guess_at(self, cause: str | None) -> Said | None:
        heard = self._heard
        if cause is None or heard.tone is not Tone.UNPLEASANT or heard.harsh or heard.grave:
            return None
        return self._picker.any(pools("naming.cause"), {"cause": cause})

    def _sentences(self) -> list[Said | None]:
        heard = self._heard
        if heard.harsh and not heard.grave:
            return self._to_harsh_thought(heard.harsh.said_back)
        if cues().says_little.fullmatch(heard.passage) or (not heard.passage and heard.tone is Tone.NEUTRAL):
            return [self._picker.any(pools("tones.little"))]
        if heard.glimmer:
            return self._to_glimmer()
        if heard.tone is Tone.MIXED:
            return self._to_mixed_feelings()
        if heard.feelings:
            return self._to_named_feelings()
        if self._frame is Frame.THOUGHT and not heard.grave:
            return self._to_thought()
        return self._to_events()

    def _to_thought(self) -> list[Said | None]:
        """A thought or worry was asked for because it troubles the person, however mildly it reads."""
        heard = self._heard
        if heard.tone is not Tone.PLEASANT and (topic := self._about(heard.mentions, Tone.UNPLEASANT)):
            return [topic]
        kind = "painful" if heard.tone is Tone.UNPLEASANT else "plain"
        return [self._picker.any(pools(f"thoughts.{kind}", "thoughts.plain"))]

    def _to_glimmer(self) -> list[Said | None]:
        heard = self._heard
        news = [mention for mention in heard.mentions if mention.topic.news is News.GOOD]
        lead = self._about(news, Tone.NEUTRAL)
        if not lead and (good := heard.felt(Tone.PLEASANT)):
            lead = self._naming(good, pools(f"naming.plain.{self._tense(good[0])}"))
        return [lead, self._picker.any(pools("tones.glimmer") + ([] if lead else self._by_tone()))]

    def _to_harsh_thought(self, thought: str | None) -> list[Said | None]:
        fills = {"thought": thought} if thought else {}
        lead = self._picker.any(pools("thoughts.said_back", "thoughts.harsh"), fills)
        return [lead, self._picker.fresh(pools("thoughts.follow"))]

    def _to_mixed_feelings(self) -> list[Said | None]:
        heard, picker = self._heard, self._picker
        good, hard = heard.felt(Tone.PLEASANT), heard.felt(Tone.UNPLEASANT)
        grave = self._about(heard.mentions, Tone.UNPLEASANT) if heard.grave else None
        if not hard:
            # A good feeling beside bad news is named, and not cheered.
            lines = pools(*(f"naming.{kind}.{self._tense(good[0])}" for kind in ("beside_trouble", "plain")))
            return [self._naming(good, lines) or picker.any(self._by_tone()), grave]
        worst = _strongest(hard)[0]
        self._feeling = worst.word
        shape = self._shape_of_mix(good, hard)
        fills = {"good": good[-1 if shape == "eased" else 0].word, "hard": worst.word}
        shapes = [shape, "present"] if shape.startswith("mostly") else [shape]
        lead = picker.any(pools(*(f"naming.mixed.{name}" for name in shapes)), fills)
        if grave or shape in ("eased", "worsened"):
            return [lead, grave]
        if shape == "mostly_hard":
            return [lead, picker.fresh(pools(f"feelings.{worst.family.name}.follow"))]
        return [lead, picker.fresh(pools("tones.mixed"))]

    def _shape_of_mix(self, good: list[OwnFeeling], hard: list[OwnFeeling]) -> str:
        ends_well = good[-1].position > hard[-1].position
        if ends_well and all(feeling.past for feeling in hard) and good[-1].past is False:
            return "eased"
        if not ends_well and all(feeling.past for feeling in good) and hard[-1].past is False:
            return "worsened"
        if all(self._tense(feeling) == "past" for feeling in good + hard):
            return "past"
        if abs(len(good) - len(hard)) < 2:
            return "present"
        return "mostly_good" if len(good) > len(hard) else "mostly_hard"

    def _to_named_feelings(self) -> list[Said | None]:
        heard = self._heard
        feelings = heard.felt(heard.tone) or list(heard.feelings)
        # How they feel now comes before how they felt.
        feelings = [feeling for feeling in feelings if not feeling.past] or feelings
        main = _strongest(feelings)[0]
        tense = self._tense(main)
        if main.family.tone is heard.tone is Tone.PLEASANT and (cheer := self._good_news()):
            return [cheer, self._naming(feelings, pools(f"naming.after_good_news.{tense}"))]
        if heard.grave and main.family.tone is Tone.UNPLEASANT:
            news = self._about(heard.mentions, Tone.UNPLEASANT)
            return [news, self._naming(feelings, pools(f"naming.after_grave_news.{tense}"))]
        regret = main.word in _VAGUE and main.family.name == "low" and self._sounds_like_regret(main)
        just_tired = all(it.family.name == "tired" for it in feelings) and heard.strength == "mild"
        # "It's all right to feel bad" would seem to agree that they should.
        manner = heard.tone.value if main.family.tone is heard.tone and not (regret or just_tired) else None
        lead = self._naming(feelings, pools(f"naming.{manner}.{tense}", f"naming.plain.{tense}"))
        pick = self._picker.fresh if lead else self._picker.any
        causes = [
            mention
            for mention in heard.mentions
            if mention.topic.news is not News.EITHER or abs(mention.position - main.position) < _NEAR
        ]
        if main.family.tone not in (heard.tone, Tone.NEUTRAL):
            # A pleasant word that the rest of the message puts in doubt.
            doubt = "more_to_it" if cues().more_to_it.search(heard.passage) else "uncheered"
            return [lead, pick([*pools(f"tones.{doubt}"), *self._by_tone()])]
        # "I feel bad" may be guilt, fear or sadness, and the model can tell which.
        family = heard.impression if main.word in _VAGUE and heard.impression else main.family
        own_lines = self._follow(family.name)
        if regret and family.name != "guilty":
            own_lines = pools("feelings.low.looking_back")
        if just_tired:
            own_lines = pools("feelings.tired.mild") + own_lines
        return [lead, self._cause(causes, family) or pick([*own_lines, *self._by_tone()])]

    def _sounds_like_regret(self, feeling: OwnFeeling) -> bool:
        heard = self._heard
        guilty = heard.impression is not None and heard.impression.name == "guilty"
        return guilty or self._tense(feeling) == "past" or f"{feeling.word} about " in heard.passage

    def _follow(self, family: str | None) -> list[Pool]:
        """The lines that go after a feeling. A surprise may be welcome or not."""
        welcome = pools(f"feelings.{family}.welcome") if self._heard.tone is Tone.PLEASANT else []
        return welcome + pools(f"feelings.{family}.follow")

    def _to_events(self) -> list[Said | None]:
        heard, picker = self._heard, self._picker
        if heard.grave:
            return [self._about(heard.mentions, heard.tone), picker.fresh(pools("tones.grave"))]
        family = heard.impression.name if heard.impression else None
        sounds = picker.fresh(pools(f"feelings.{family}.sounds"))
        self._feeling = family if sounds else None
        if heard.tone is Tone.PLEASANT and (cheer := self._good_news()):
            return [cheer, sounds]
        news = [mention for mention in heard.mentions if mention.topic.news is not News.EITHER]
        if topic := self._about(news, heard.tone):
            return [sounds, topic]
        # Said back bare, something painful sounds like an accusation.
        phrase = heard.phrase if heard.tone is not Tone.UNPLEASANT else None
        if phrase and (echo := picker.fresh(pools("naming.own_phrase"), {"phrase": phrase})):
            return [echo, sounds or self._cause(heard.mentions) or picker.fresh(self._by_tone())]
        if sounds:
            return [
                sounds,
                self._cause(heard.mentions, heard.impression) or picker.fresh(self._follow(family)),
            ]
        if topic := self._about([it for it in heard.mentions if not it.topic.backdrop], heard.tone):
            plain = heard.tone is Tone.NEUTRAL or self._frame is Frame.FUTURE
            return [None if plain else picker.fresh(pools(f"tones.{heard.tone.value}.any")), topic]
        backdrops = [it for it in heard.mentions if it.topic.backdrop and not is_long(heard.passage)]
        # With several people in the story, there is no telling whom the trouble is with.
        if len(backdrops) > 1 and heard.tone is Tone.UNPLEASANT:
            backdrops = []
        return [self._about(backdrops, heard.tone) or picker.any(self._by_tone())]

    def _cause(self, mentions: Sequence[Mention], family: Family | None = None) -> Said | None:
        """A line on what a feeling is about. A bystander is never blamed for a hard one."""
        heard = self._heard
        if family and family.name in _ABOUT_ONE_THING:
            mentions = [it for it in mentions if it.topic.news is not News.EITHER]
        welcome = heard.tone is Tone.PLEASANT and not is_long(heard.passage)
        return self._about([it for it in mentions if welcome or not it.topic.backdrop], heard.tone)

    def _good_news(self) -> Said | None:
        return self._about([it for it in self._heard.mentions if it.topic.news is News.GOOD], Tone.PLEASANT)

    def _naming(self, feelings: list[OwnFeeling], lines: list[Pool]) -> Said | None:
        """None once every way of saying these words has been used lately."""
        main, *others = _strongest(feelings)
        others = [feeling for feeling in others if self._tense(feeling) == self._tense(main)]
        # "Angry and furious" says no more than "angry".
        if main.family.tone is Tone.UNPLEASANT:
            others = [feeling for feeling in others if feeling.family is not main.family]
        # "Sick and tired" means something else, and "happy and good" adds nothing.
        others = [it for it in others if it.word not in _VAGUE and {it.word, main.word} != {"sick", "tired"}]
        if main.about or not others:
            phrase = f"{main.word} {main.about or ''}".strip()
        else:
            phrase = " and ".join(it.word for it in sorted((main, others[0]), key=lambda it: it.position))
        said = self._picker.fresh(lines, {"feeling": phrase})
        self._feeling = main.word if said else None
        return said

    def _about(self, mentions: Sequence[Mention], tone: Tone) -> Said | None:
        """A line on the weightiest topic that has lines in this tone."""
        mention = next((mention for mention in mentions if tone in mention.topic.lines), None)
        if mention is None:
            return None
        # Grave news is always acknowledged, even if that takes a line already used.
        pick = self._picker.any if mention.topic.news is News.GRAVE else self._picker.fresh
        said = pick([mention.topic.lines[tone]], {"who": mention.who} if mention.who else {})
        self._topic = mention.topic.name if said else None
        return said

    def _by_tone(self) -> list[Pool]:
        heard, frame = self._heard, self._frame
        tone = f"tones.{heard.tone.value}"
        # With more than one clause, "tomorrow" may belong to an aside.
        only_ahead = "," not in heard.passage and cues().ahead.search(heard.passage)
        ahead = frame is Frame.FUTURE or (frame is Frame.OPEN and only_ahead)
        return [
            *(pools(f"{tone}.future") if ahead else []),
            joined(f"{tone}.any", f"{tone}.{frame.value}"),
            *pools(f"{tone}.{heard.strength}", f"{tone}.more", "tones.neutral.any", "tones.neutral.more"),
        ]

    def _tense(self, feeling: OwnFeeling) -> str:
        past = self._frame is Frame.PAST if feeling.past is None else feeling.past
        return "past" if past else "present"


def _strongest(feelings: list[OwnFeeling]) -> list[OwnFeeling]:
    """Furthest from neutral first, except that "tired" and vague words give way to any other."""

    def order(feeling: OwnFeeling) -> tuple[bool, float]:
        common = feeling.word in _VAGUE or feeling.family.name == "tired"
        return common, -round(abs(feeling.family.vad[0] - 0.5), 1)

    return sorted(feelings, key=order)
