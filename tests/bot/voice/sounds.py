"""Sounds and transcripts to test with."""

import io

import numpy as np
import soundfile

from bot.settings import Downloads, load_settings
from bot.voice.audio import RATE, Sound
from bot.voice.hypotheses import Hypothesis, Transcript
from dialogue.understanding.words import plain

SENTENCE = "I feel lonely since my friend moved away."
# A man reading, from LibriSpeech.
CLIP, CLIP_WORDS = "speech/1688-142285-0003.flac", "that account of himself better than anything else"


def may_download():
    return load_settings().downloads is Downloads.YES


def quiet(seconds):
    return Sound(np.random.default_rng(0).normal(0, 1e-4, round(seconds * RATE)).astype(np.float32))


def hum(seconds):
    """It has a pitch, and rises and falls, as a voice does."""
    time = np.arange(round(seconds * RATE)) / RATE
    return Sound((0.4 * (time * 140 % 1 - 0.5) * (time * 2 % 1 < 0.8)).astype(np.float32))


def noises():
    time, hiss = np.arange(2 * RATE) / RATE, np.random.default_rng(0).normal(0, 0.1, 2 * RATE)
    notes = 220 * 2 ** (np.floor(time * 3) % 5 / 6)
    made = {
        "silence": 0 * time,
        "nothing at all": time[:0],
        "hiss": hiss,
        "knocks": 5 * hiss * (time * 3 % 1 < 0.3),
        "siren": 0.3 * np.sin(2 * np.pi * (300 * time + 150 * time**2)),
        "music": 0.3 * np.sin(2 * np.pi * notes * time) * np.exp(-3 * (time * 3 % 1)),
        "hum": hum(2).samples,
    }
    return {name: Sound(samples.astype(np.float32)) for name, samples in made.items()}


def saved(sound, rate, channels, form, subtype=None):
    file = io.BytesIO()
    soundfile.write(
        file, np.tile(sound.at(rate).samples[:, None], channels) * 0.8, rate, subtype, format=form
    )
    file.seek(0)
    return file


def heard(*texts, confidence=0.9, odds=0.5, **more):
    hypotheses = (Hypothesis(text, "test", confidence, odds if at else 1) for at, text in enumerate(texts))
    return Transcript(tuple(hypotheses), **{"voiced": True} | more)


def same_words(one, other):
    return plain(one) == plain(other)


class Parrot:
    """An engine that hears each utterance as the next of some texts, to test what is built on engines."""

    name = "parrot"

    def __init__(self, *texts):
        self.texts, self.fed = list(texts), 0

    def listen(self):
        return self

    def feed(self, samples):
        self.fed += len(samples)

    def pause(self):
        pass

    def think_ahead(self):
        pass

    def caption(self):
        return self.texts[0] if self.fed and self.texts else ""

    def finish(self):
        self.fed = 0
        return list(heard(self.texts.pop(0)).hypotheses)
