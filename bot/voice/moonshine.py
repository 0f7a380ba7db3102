"""Moonshine on ONNX Runtime. It reads a whole stretch of speech at once, with a beam search for rivals."""

import json
import math
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import onnxruntime

from bot.voice.audio import RATE, SILENCE
from bot.voice.beam import Beam, Decoder, Hearing
from bot.voice.hypotheses import HEARD, LEAST_ODDS, MOST_HYPOTHESES, Hypothesis, joined
from bot.voice.models import MOONSHINE_FILES
from dialogue.understanding.words import plain

NAME = "moonshine"

# It was trained on up to 30 seconds. A stretch ends at the first pause past one, and must end by the other.
_LONG_STRETCH, _LONGEST_STRETCH = 12 * RATE, 28 * RATE
_SHORTEST_STRETCH = RATE // 8
_BEAM = 8
_TOKENS_A_SECOND, _SPARE_TOKENS = 8, 6
# What it makes of music and hum, having learnt from subtitles.
_MADE_OF_NOISE = re.compile("you|(?:thanks|thank you)(?: so much)? for watching")
# From audiobooks it has "to-night", and quotation marks that would make a person's words someone else's.
_BOOKISH = re.compile(r'["“”]|(?<=\b[Tt]o)-(?=day|night|morrow)')
_STUCK = re.compile(r"(\b.{2,60}?)\1{5,}")


class Moonshine:
    name = NAME

    def __init__(self, folder: Path, beam: int = _BEAM) -> None:
        encoder, decoder, config, tokenizer = (folder / name for name in MOONSHINE_FILES)
        options = onnxruntime.SessionOptions()
        options.log_severity_level = 4
        # Waiting threads would take the processor from the emotion model and the voice.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        # Otherwise the output layer is unpacked from 8 bits again for every token.
        options.add_session_config_entry("session.disable_quant_qdq", "1")
        self._encoder, self._decoder = (
            onnxruntime.InferenceSession(str(path), options, ["CPUExecutionProvider"])
            for path in (encoder, decoder)
        )
        settings = json.loads(config.read_bytes())
        self._start, self._end = settings["decoder_start_token_id"], settings["eos_token_id"]
        pieces = {at: _bytes_of(piece) for piece, at in _vocabulary(tokenizer).items()}
        self._beam = Beam(pieces, self._end, beam)
        self._past = {
            each.name: np.zeros((1, each.shape[1], 0, each.shape[3]), np.float32)
            for each in self._decoder.get_inputs()
            if each.name.startswith("past_key_values")
        }

    def listen(self) -> "_Stream":
        return _Stream(self)

    def recognise(self, samples: np.ndarray) -> list[Hypothesis]:
        if len(samples) < _SHORTEST_STRETCH:
            return []
        levelled = samples * np.float32(0.5 / max(np.abs(samples).max(), 1e-4))
        encoded = self._encoder.run(None, {"input_values": levelled[None]})[0]
        most_tokens = len(samples) * _TOKENS_A_SECOND // RATE + _SPARE_TOKENS
        return _as_hypotheses(self._beam.search(self._decoding(encoded), most_tokens))

    def _decoding(self, encoded: np.ndarray) -> Decoder:
        past = dict(self._past)

        def decode(paths: list[Hearing]) -> np.ndarray:
            begun, parents = bool(paths[0].tokens), [path.parent for path in paths]
            inputs = {
                "input_ids": np.array([path.tokens[-1:] or (self._start,) for path in paths], np.int64),
                "encoder_hidden_states": encoded,
                "use_cache_branch": np.array([begun]),
            }
            # The sound is the same for every path, so one copy of its keys and values is broadcast.
            inputs |= {name: held[parents] if "decoder" in name else held for name, held in past.items()}
            logits, *present = self._decoder.run(None, inputs)
            for name, values in zip(self._past, present, strict=True):
                if "decoder" in name or not begun:
                    past[name] = values
            scores = _log_softmax(logits[:, -1])
            if not begun:
                # It sometimes answers clear speech with nothing. Its doubt still counts against the words.
                scores[:, self._end] = -math.inf
            return scores

        return decode


def _as_hypotheses(paths: Sequence[Hearing]) -> list[Hypothesis]:
    """Paths that differ only in capitals or punctuation are one hypothesis, and pool their chances."""
    alike: dict[str, list[Hearing]] = defaultdict(list)
    for path in sorted(paths, key=lambda path: -path.score):
        if words := plain(_text_of(path)):
            alike[words].append(path)
    pooled = [
        replace(group[0], score=float(np.logaddexp.reduce([path.score for path in group])))
        for group in alike.values()
    ]
    if not pooled:
        return []
    pooled.sort(key=lambda path: -path.score)
    best, sureness = pooled[0], _confidence(pooled[0])
    kept = [path for path in pooled[:MOST_HYPOTHESES] if path.score >= best.score + math.log(LEAST_ODDS)]
    # A wordier rival can look surer word for word, though the whole is less likely.
    return [
        Hypothesis(_text_of(path), NAME, min(_confidence(path), sureness), math.exp(path.score - best.score))
        for path in kept
    ]


def _text_of(path: Hearing) -> str:
    return _BOOKISH.sub("", path.text).strip()


class _Stream:
    def __init__(self, engine: Moonshine) -> None:
        self._engine = engine
        self._phrases: list[list[Hypothesis]] = []
        self._open = SILENCE
        # What the open stretch was heard as, when it was this long.
        self._guess: list[Hypothesis] = []
        self._guessed_at = 0

    def feed(self, samples: np.ndarray) -> None:
        self._open = np.concatenate([self._open, samples])
        while len(self._open) > _LONGEST_STRETCH:
            later = self._open[_LONG_STRETCH : _LONGEST_STRETCH - RATE].reshape(-1, RATE // 5)
            quietest = _LONG_STRETCH + round(((later**2).sum(axis=1).argmin() + 0.5) * later.shape[1])
            self._open, rest = self._open[:quietest], self._open[quietest:]
            self._close()
            self._open = rest

    def pause(self) -> None:
        if len(self._open) > _LONG_STRETCH:
            self._close()

    def think_ahead(self) -> None:
        if self._guessed_at != len(self._open):
            self._guess, self._guessed_at = self._engine.recognise(self._open), len(self._open)

    def caption(self) -> str:
        heard = joined([*self._phrases, self._guess])
        return heard[0].text if heard and heard[0].confidence >= HEARD else ""

    def finish(self) -> list[Hypothesis]:
        self._close()
        return joined(self._phrases)

    def _close(self) -> None:
        self.think_ahead()
        self._phrases.append(self._guess)
        self._open, self._guess, self._guessed_at = SILENCE, [], 0


def _confidence(path: Hearing) -> float:
    words = plain(path.text)
    if _MADE_OF_NOISE.fullmatch(words):
        return 0
    # A decoder that is stuck in a loop grows surer with every round.
    stuck = sum(len(found[0]) for found in _STUCK.finditer(f"{words} "))
    return math.exp(path.score / max(len(path.tokens) - 1, 1)) * max(0, 1 - stuck / len(words))


def _log_softmax(logits: np.ndarray) -> np.ndarray:
    shifted = logits - logits.max(axis=1, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))


def _vocabulary(tokenizer: Path) -> dict[str, int]:
    return json.loads(tokenizer.read_bytes())["model"]["vocab"]


def _bytes_of(piece: str) -> bytes:
    if byte := re.fullmatch("<0x(..)>", piece):
        return bytes.fromhex(byte[1])
    return b"" if piece in ("<s>", "</s>", "<unk>") else piece.replace("▁", " ").encode()
