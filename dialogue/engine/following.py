"""What a turn may use to follow the conversation, and the few earlier turns that it may look at."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from emotion_model.conversation.understanding import LOOK_BACK, Follower, Understanding
from emotion_model.reading import Perception

# The best length on dev in benchmarks/voice_context.py.
SPOKEN_LOOK_BACK = 10


@dataclass(frozen=True)
class Features:
    """The operator's switches."""

    context: bool = True
    causes: bool = True
    pause: bool = True
    forecast: bool = True


NO_FEATURES = Features(context=False, causes=False, pause=False, forecast=False)


@dataclass(frozen=True)
class Following:
    features: Features = NO_FEATURES
    follower: Follower | None = None
    perception: Perception = field(default_factory=lambda: Perception(None))
    spoken: bool = False

    def follow(self, traces: Sequence[str]) -> Understanding | None:
        features = self.features
        if self.follower is None or not (features.context or features.causes or features.pause):
            return None
        look_back = SPOKEN_LOOK_BACK if self.spoken else LOOK_BACK
        return self.follower.follow(self.perception, traces[max(0, len(traces) - look_back) :])


@dataclass
class PastTurn:
    trace: str
    # Empty once it is too far back to hold a cause, and for words that must never be said back.
    text: str = ""
    entry: str | None = None
    quoted: bool = False


@dataclass
class Recent:
    """The person's last messages, all from one exercise or one stretch of talk."""

    scope: str | None = None
    turns: list[PastTurn] = field(default_factory=list)
