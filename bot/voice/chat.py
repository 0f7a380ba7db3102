"""One person's spoken conversation, whichever channel carries the sound."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from bot.companion import Companion
from bot.settings import FASTEST, SLOWEST
from bot.turn.intake import alarms
from bot.turn.spoken import MOST_ALTERNATIVES, Spoken
from bot.voice.expecting import fits, in_light_of, number_in
from bot.voice.failures import VoiceFailure
from bot.voice.hypotheses import Transcript
from bot.voice.listening import LONGEST_UTTERANCE_SECONDS, Utterance
from bot.voice.wording import Line, choices, lines_of, reply_lines
from dialogue.engine.prompt import Prompt
from dialogue.safety.fallback import plain_phrase
from dialogue.script.module import SAFETY
from dialogue.understanding.spoken import SpokenCommand, sound_alike, spoken_command, trails_off
from dialogue.understanding.words import plain

_SURE = 0.6
_PAUSE_AFTER_AN_ANSWER = 1.0
_RATE_STEP = 1.2
_MISSES_BEFORE_ADVICE = 3


@dataclass(frozen=True)
class Outcome:
    """What to do with an utterance. With nothing set it was a noise, and a paused reply goes on."""

    # A message for the dialogue.
    text: str | None = None
    spoken: Spoken = field(default_factory=Spoken)
    command: SpokenCommand | None = None
    # To show, and to say.
    notice: str | None = None
    lines: Sequence[Line] = ()
    # The microphone hears the loudspeaker, so it cannot listen for the rest of this reply.
    echo: bool = False

    @property
    def stops_listening(self) -> bool:
        return self.command is SpokenCommand.STOP_LISTENING


class VoiceChat:
    def __init__(
        self,
        companion: Companion,
        name: str,
        words_a_minute: int,
        pause_seconds: float,
        now: Callable[[], datetime] = lambda: datetime.now().astimezone(),
    ) -> None:
        self.words_a_minute, self.pause_seconds = words_a_minute, pause_seconds
        self._companion, self._name, self._now = companion, name, now
        self._prompt = Prompt("", "text")
        self._replies: Sequence[str] = ()
        self._last_heard = ""
        # What to say ahead of the next reply.
        self._preface: list[str] = []
        self._misses = 0

    def reply(self, replies: Sequence[str], prompt: Prompt) -> list[Line]:
        preface, self._preface = self._preface, []
        self._replies, self._prompt = replies, prompt
        return [*lines_of(*preface), *reply_lines(replies, prompt)]

    def has_ended(self, utterance: Utterance) -> bool:
        if not utterance.began or utterance.quiet_seconds < min(_PAUSE_AFTER_AN_ANSWER, self.pause_seconds):
            return utterance.is_full
        caption = utterance.caption
        # At a safety question, "no" may have a "but" to follow.
        if fits(sound_alike(caption) or caption, self._prompt) and not self._in_safety:
            return True
        patience = self.pause_seconds * (2 if trails_off(caption) else 1)
        return utterance.quiet_seconds >= patience or utterance.is_full

    def take(self, transcript: Transcript, unprompted: bool = False, interrupted: bool = False) -> Outcome:
        """`unprompted` is for hands-free, where a sound need not be an attempt to speak."""
        transcript = in_light_of(self._prompt, transcript)
        text, heard = transcript.text, [each.text for each in transcript.hypotheses]
        command = spoken_command(text)
        if interrupted and self._is_echo(text):
            return Outcome(echo=True)
        # Whatever is kept from the dialogue is screened first.
        if (text and not command) or alarms(heard, self._companion.reader):
            return self._message(transcript)
        if command:
            self._misses = 0
            return self._obey(command)
        return Outcome() if interrupted or (unprompted and not transcript.voiced) else self._missed()

    def failed(self, failure: VoiceFailure) -> None:
        self._companion.voice_failed(self._name, failure.value, self._now())

    def notice(self, key: str, then: Sequence[Line] = (), **values: str) -> Outcome:
        text = self._phrase(key, **values)
        return Outcome(notice=text, lines=[*lines_of(text), *then])

    def _message(self, transcript: Transcript) -> Outcome:
        best, *others = transcript.hypotheses
        self._last_heard, self._misses, notice = best.text, 0, None
        # Someone who is not looking would otherwise never know of a misheard rating.
        number = number_in(best.text, self._prompt)
        self._preface = [] if number is None else [f"{number}."]
        if transcript.cut_short:
            self.failed(VoiceFailure.TOO_LONG)
            notice = self._phrase("voice_too_long", limit=f"{LONGEST_UTTERANCE_SECONDS // 60}")
            self._preface.append(notice)
        alternatives = tuple(each.text for each in others[:MOST_ALTERNATIVES])
        unsure = best.confidence < _SURE or best.odds < 1
        return Outcome(best.text, Spoken(alternatives, unsure), notice=notice)

    def _obey(self, command: SpokenCommand) -> Outcome:
        again = reply_lines(self._replies, self._prompt)
        match command:
            case SpokenCommand.REPEAT:
                outcome = self.notice("voice_repeat", again)
            case SpokenCommand.SLOWER | SpokenCommand.FASTER:
                outcome = self._change_rate(command, again)
            case SpokenCommand.CHOICES:
                offered = lines_of(*choices(self._prompt, in_detail=True))
                outcome = self.notice("voice_commands")
                outcome = replace(outcome, lines=[*offered, *outcome.lines])
            case SpokenCommand.READ_BACK if self._last_heard:
                outcome = self.notice("voice_read_back", words=self._last_heard.rstrip("."))
            case SpokenCommand.READ_BACK:
                outcome = self.notice("voice_nothing_heard")
            case SpokenCommand.TAKE_BACK:
                self._last_heard, outcome = "", Outcome()
            case _:
                outcome = self.notice(f"voice_{command.value}")
        return replace(outcome, command=command)

    def _change_rate(self, command: SpokenCommand, again: Sequence[Line]) -> Outcome:
        before = self.words_a_minute
        wanted = before * _RATE_STEP if command is SpokenCommand.FASTER else before / _RATE_STEP
        self.words_a_minute = min(max(round(wanted), SLOWEST), FASTEST)
        return self.notice(
            "voice_rate_limit" if self.words_a_minute == before else f"voice_{command.value}", again
        )

    def _missed(self) -> Outcome:
        self.failed(VoiceFailure.NOT_CAUGHT)
        self._misses += 1
        question = lines_of(*self._replies[-1:]) if self._in_safety else []
        stuck = self._misses >= _MISSES_BEFORE_ADVICE
        return self.notice("voice_not_caught_again" if stuck else "voice_not_caught", question)

    def _is_echo(self, text: str) -> bool:
        being_said = plain(" ".join(line.text for line in reply_lines(self._replies, self._prompt)))
        return bool(text) and f" {plain(text)} " in f" {being_said} " and not fits(text, self._prompt)

    def _phrase(self, key: str, **values: str) -> str:
        return plain_phrase(self._companion.script, key, None, **values)

    @property
    def _in_safety(self) -> bool:
        return self._prompt.step.startswith(f"{SAFETY}.")
