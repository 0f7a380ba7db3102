"""The category whose point lies nearest to a rating."""

from collections.abc import Mapping, Sequence
from math import dist

# The project's own placing of a few plain emotions on the felt scale.
PROTOTYPES = {
    "neutral": (0.5, 0.45, 0.5),
    "joy": (0.82, 0.6, 0.7),
    "excitement": (0.85, 0.85, 0.7),
    "contentment": (0.75, 0.3, 0.62),
    "sadness": (0.2, 0.28, 0.28),
    "disappointment": (0.28, 0.45, 0.36),
    "nervousness": (0.3, 0.68, 0.32),
    "fear": (0.14, 0.8, 0.22),
    "anger": (0.18, 0.8, 0.52),
}


def nearest_emotion(vad: Sequence[float], points: Mapping[str, Sequence[float]] = PROTOTYPES) -> str:
    return min(points, key=lambda name: dist(points[name], vad))
