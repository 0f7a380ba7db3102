"""Puts a reflection together: one sentence that says what was heard, and at most one that answers it."""

from dialogue.reflections.cues import cues
from dialogue.reflections.hearing import Heard
from dialogue.reflections.own_feelings import OwnFeeling
from dialogue.reflections.reflection import Frame, Reflection
from dialogue.reflections.stock import Picker, Pool, Said, pools
from dialogue.reflections.topics import News
from dialogue.understanding.feelings import Tone

_MOST_WORDS_NAMED = 2


class Composer:
    """Composes one reply."""

    def __init__(self, heard: Heard, frame: Frame, picker: Picker) -> None:
        self._heard, self._frame, self._picker = heard, frame, picker
        self._topic: str | None = None
        self._feeling: str | None = None

    def reflection(self) -> Reflection:
        sentences = [said for said in self._sentences() if said]
        return Reflection(
            " ".join(said.text for said in sentences),
            tuple(said.id for said in sentences),
            self._heard.tone.value,
            self._topic,
            self._feeling,
        )

    def _sentences(self) -> list[Said | None]:
        heard = self._heard
        if heard.harsh and not heard.grave:
            return self._to_harsh_thought(heard.harsh.said_back)
        if cues().says_little.fullmatch(heard.passage) or not heard.passage:
            return [self._picker.any(pools("tones.little", "tones.neutral.any"))]
        if heard.tone is Tone.MIXED:
            return self._to_mixed_feelings()
        if heard.feelings:
            return self._to_named_feelings()
        if self._frame is Frame.THOUGHT and not heard.grave:
            kind = "painful" if heard.tone is Tone.UNPLEASANT else "plain"
            return [self._picker.any(pools(f"thoughts.{kind}", "thoughts.plain"))]
        return self._to_events()

    def _to_harsh_thought(self, thought: str | None) -> list[Said | None]:
        lead = self._picker.any(
            pools("thoughts.said_back", "thoughts.harsh"), {"thought": thought} if thought else {}
        )
        return [lead, self._picker.fresh(pools("thoughts.follow"))]

    def _to_mixed_feelings(self) -> list[Said | None]:
        heard, picker = self._heard, self._picker
        good, hard = heard.felt(Tone.PLEASANT), heard.felt(Tone.UNPLEASANT)
        if not hard:
            # A good feeling beside bad news is named, and not cheered.
            follow = self._about_topic(Tone.UNPLEASANT) if heard.grave else None
            return [self._naming(good, "beside_trouble"), follow]
        self._feeling = hard[-1].word
        fills = {"good": good[-1].word, "hard": hard[-1].word}
        if hard[-1].past and good[-1].past is False:
            shape = "eased"
        elif good[-1].past and hard[-1].past is False:
            shape = "worsened"
        else:
            shape = "past" if self._is_past(hard[-1]) and self._is_past(good[-1]) else "present"
        follow = self._about_topic(Tone.UNPLEASANT) if heard.grave else None
        if follow is None and shape in ("past", "present"):
            follow = picker.fresh(pools("tones.mixed"))
        return [picker.any(pools(f"naming.mixed.{shape}"), fills), follow]

    def _to_named_feelings(self) -> list[Said | None]:
        heard = self._heard
        feelings = heard.felt(heard.tone) or list(heard.feelings)
        lead = self._naming(feelings, heard.tone.value)
        family = feelings[0].family
        own_lines = (
            pools(f"feelings.{family.name}.follow") if family.tone in (heard.tone, Tone.NEUTRAL) else []
        )
        # Once their own phrase has named the subject, only news is worth naming again.
        follow = self._about_topic(heard.tone, news_only=feelings[0].about is not None)
        return [lead, follow or self._picker.fresh([*own_lines, *self._by_tone()])]

    def _to_events(self) -> list[Said | None]:
        heard, picker = self._heard, self._picker
        topic = self._about_topic(heard.tone)
        if topic and heard.grave:
            return [topic, picker.fresh(pools("tones.grave"))]
        if heard.impression and (sounds := picker.fresh(pools(f"feelings.{heard.impression.name}.sounds"))):
            self._feeling = heard.impression.name
            return [sounds, topic or picker.fresh(pools(f"feelings.{heard.impression.name}.follow"))]
        return [topic or picker.any(self._by_tone())]

    def _naming(self, feelings: list[OwnFeeling], manner: str) -> Said:
        first = feelings[0]
        self._feeling = first.word
        same_time = [feeling for feeling in feelings if self._is_past(feeling) == self._is_past(first)]
        # "Tired and sad" says more than "tired and exhausted".
        by_family = {feeling.family.name: feeling.word for feeling in reversed(same_time)}
        words = [feeling.word for feeling in same_time if feeling.word in by_family.values()]
        phrase = " and ".join(words[:_MOST_WORDS_NAMED])
        if first.about and len(words) == 1:
            phrase = f"{first.word} {first.about}"
        tense = "past" if self._is_past(first) else "present"
        lines = sum(pools(f"naming.{manner}.{tense}"), ())
        plain = pools(f"naming.plain.{tense}")
        return self._picker.any(
            [lines, *plain] if manner == "beside_trouble" else [lines + plain[0]], {"feeling": phrase}
        )

    def _about_topic(self, tone: Tone, news_only: bool = False) -> Said | None:
        """A line on the weightiest topic that has lines in this tone."""
        for mention in self._heard.mentions:
            topic = mention.topic
            if tone not in topic.lines or (news_only and topic.news is News.EITHER):
                continue
            # Grave news is always acknowledged, even if that takes a line already used.
            pick = self._picker.any if topic.news is News.GRAVE else self._picker.fresh
            said = pick([topic.lines[tone]], {"who": mention.who} if mention.who else {})
            self._topic = topic.name if said else None
            return said
        return None

    def _by_tone(self) -> list[Pool]:
        heard = self._heard
        tone = f"tones.{heard.tone.value}"
        fitting = pools(f"{tone}.any", f"{tone}.{heard.strength}", f"{tone}.{self._frame.value}")
        ahead = self._frame is Frame.FUTURE or (
            self._frame is Frame.OPEN and cues().ahead.search(heard.passage)
        )
        return [*pools(f"{tone}.future" if ahead else ""), sum(fitting, ()), *pools("tones.neutral.any")]

    def _is_past(self, feeling: OwnFeeling) -> bool:
        return self._frame is Frame.PAST if feeling.past is None else feeling.past
