"""Follows one speaker: when they start, pause and stop, and what the engines make of it."""

import logging
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from bot.voice.activity import FRAME, FRAME_SECONDS, Activity, Frame
from bot.voice.audio import RATE, Sound
from bot.voice.engine import Engine, Stream
from bot.voice.failures import VoiceError, VoiceFailure
from bot.voice.hypotheses import Hypothesis, Transcript, choose

logger = logging.getLogger(__name__)

LONGEST_UTTERANCE_SECONDS = 180
# In frames: what is kept before and after a sound, how long it must last, and how much pitch is a voice.
_LEAD, _TAIL, _ONSET, _VOICE = 6, 9, 3, 3
# A sound of fewer frames than this, and this many times louder than all else, is a knock.
_KNOCK, _ABOVE_THE_REST = 6, 10
_FAINTEST = 0.005


class Utterance:
    """Holds no audio but what an engine has yet to read."""

    def __init__(self, engines: Sequence[Engine], activity: Activity | None = None) -> None:
        self._streams = [engine.listen() for engine in engines]
        self._activity = activity or Activity()
        self._lead: deque[np.ndarray] = deque(maxlen=_LEAD + _ONSET)
        self._in_phrase = False
        self._pitches: deque[bool] = deque(maxlen=2 * _VOICE)
        self._loud_run = self._quiet_frames = self._frames = 0
        self.began = self.voiced = False

    @property
    def quiet_seconds(self) -> float:
        return self._quiet_frames * FRAME_SECONDS

    @property
    def is_full(self) -> bool:
        return self._frames * FRAME_SECONDS >= LONGEST_UTTERANCE_SECONDS

    @property
    def caption(self) -> str:
        return self._streams[0].caption()

    def feed(self, samples: np.ndarray) -> None:
        speech: list[np.ndarray] = []
        for frame in self._activity.frames(samples):
            self._count(frame)
            (speech if self._in_phrase else self._lead).append(frame.samples)
            if not self._in_phrase and self._loud_run >= _ONSET:
                speech += self._lead
                self._lead.clear()
                self.began = self._in_phrase = True
            elif self._in_phrase and self._quiet_frames >= _TAIL:
                self._pass_on(speech)
                self._each(lambda stream: stream.pause())
                self._in_phrase = False
        self._pass_on(speech)

    def think_ahead(self) -> None:
        """Uses a pause, so that the transcript is ready if it turns out to be the end."""
        if self.began and not self._in_phrase:
            self._each(lambda stream: stream.think_ahead())

    def finish(self) -> Transcript:
        heard: list[Hypothesis] = []
        if self.began:
            self._each(lambda stream: heard.extend(stream.finish()))
        return Transcript(choose(heard), self.voiced, cut_short=self.is_full)

    def _count(self, frame: Frame) -> None:
        self._loud_run = self._loud_run + 1 if frame.loud else 0
        self._pitches.append(frame.voiced)
        self.voiced |= sum(self._pitches) >= _VOICE
        sounding = frame.loud and (self._in_phrase or self._loud_run >= _ONSET)
        self._quiet_frames = 0 if sounding else self._quiet_frames + 1
        self._frames += self.began

    def _pass_on(self, speech: list[np.ndarray]) -> None:
        if speech:
            samples = np.concatenate(speech)
            self._each(lambda stream: stream.feed(samples))
            speech.clear()

    def _each(self, action: Callable[[Stream], None]) -> None:
        """An engine that fails leaves the utterance to the other."""
        for stream in list(self._streams):
            try:
                action(stream)
            except Exception as error:
                logger.error("A speech engine failed: %s", type(error).__name__)
                if len(self._streams) == 1:
                    raise VoiceError(
                        VoiceFailure.LISTENING_FAILED,
                        "Speech recognition failed on my side. Please say it again, or type it.",
                    ) from None
                self._streams.remove(stream)


def transcribe(engines: Sequence[Engine], sound: Sound) -> Transcript:
    """A whole recording, however quietly it was made."""
    samples, utterance = sound.at(RATE).samples, Utterance(engines)
    frames = samples[: len(samples) - len(samples) % FRAME].reshape(-1, FRAME)
    if not len(frames):
        return Transcript()
    peaks, offset = np.sort(np.ptp(frames, axis=1) / 2), samples.mean()
    # One knock on the microphone must not leave a faint voice too faint to notice.
    level = min(peaks[-1], _ABOVE_THE_REST * peaks[-_KNOCK:][0])
    gain = np.float32(0.5 / max(level, _FAINTEST))
    for start in range(0, len(samples), RATE):
        utterance.feed(np.clip((samples[start : start + RATE] - offset) * gain, -1, 1))
    return replace(utterance.finish(), cut_short=False)
