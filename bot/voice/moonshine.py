"""Moonshine on ONNX Runtime. It reads a whole stretch of speech at once, with a beam search for rivals."""

import json
import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import onnxruntime

from bot.voice.audio import RATE, SILENCE
from bot.voice.hypotheses import HEARD, LEAST_ODDS, MOST_HYPOTHESES, Hypothesis, joined
from bot.voice.models import MOONSHINE_FILES
from dialogue.understanding.words import plain

NAME = "moonshine"

# It was trained on up to 30 seconds. A stretch ends at the first pause past one, and must end by the other.
_LONG_STRETCH, _LONGEST_STRETCH = 12 * RATE, 28 * RATE
_SHORTEST_STRETCH = RATE // 8
# A lone word has no context to settle it, and is cheap to search widely.
_LONE_WORD, _WIDE_BEAM, _BEAM = 2 * RATE, 8, 4
_BEAM_DEPTH = -math.log(LEAST_ODDS) + 1
_TOKENS_A_SECOND, _SPARE_TOKENS = 8, 6
# What it makes of music and hum, having learnt from subtitles.
_MADE_OF_NOISE = re.compile("you|(?:thanks|thank you)(?: so much)? for watching")
# From audiobooks it has "to-night", and quotation marks that would make a person's words someone else's.
_BOOKISH = re.compile(r'["“”]|(?<=\b[Tt]o)-(?=day|night|morrow)')
_STUCK = re.compile(r"(\b.{2,60}?)\1{5,}")

# Its tokens, and their log-probability.
_Path = tuple[tuple[int, ...], float]


class Moonshine:
    name = NAME

    def __init__(self, folder: Path) -> None:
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
        self._pieces = {at: _bytes_of(piece) for piece, at in _vocabulary(tokenizer).items()}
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
        width = _WIDE_BEAM if len(samples) < _LONE_WORD else _BEAM
        most_tokens = len(samples) * _TOKENS_A_SECOND // RATE + _SPARE_TOKENS
        return self._as_hypotheses(list(self._search(encoded, width, most_tokens)))

    def _search(self, encoded: np.ndarray, width: int, most_tokens: int) -> Iterator[_Path]:
        paths: list[_Path] = [((self._start,), 0.0)]
        past, best_ended = dict(self._past), -math.inf
        for step in range(most_tokens):
            inputs = {
                "input_ids": np.array([tokens[-1:] for tokens, _ in paths], np.int64),
                "encoder_hidden_states": encoded,
                "use_cache_branch": np.array([step > 0]),
            }
            logits, *present = self._decoder.run(None, inputs | past)
            scores = _log_softmax(logits[:, -1]) + np.array([[score] for _, score in paths], np.float32)
            if step == 0:
                # It sometimes answers clear speech with nothing. Its doubt still counts against the words.
                scores[:, self._end] = -math.inf
            likeliest = np.argpartition(scores, -width, axis=None)[-width:]
            floor, going_on, parents = max(scores.max(), best_ended) - _BEAM_DEPTH, [], []
            for parent, token in (divmod(int(at), scores.shape[1]) for at in likeliest):
                tokens, score = paths[parent][0], float(scores[parent, token])
                if score >= floor and token == self._end:
                    best_ended = max(best_ended, score)
                    yield tokens[1:], score
                elif score >= floor:
                    going_on.append(((*tokens, token), score))
                    parents.append(parent)
            if not (paths := going_on):
                return
            for name, values in zip(past, present, strict=True):
                if "decoder" in name:
                    past[name] = values[parents]
                elif step == 0:
                    # The sound is the same for every path, so one copy is broadcast.
                    past[name] = values
        if best_ended == -math.inf:
            yield from ((tokens[1:], score) for tokens, score in paths)

    def _as_hypotheses(self, paths: Sequence[_Path]) -> list[Hypothesis]:
        """Paths that differ only in capitals or punctuation are one hypothesis, and pool their chances."""
        alike: dict[str, list[tuple[str, int, float]]] = defaultdict(list)
        for tokens, score in sorted(paths, key=lambda path: -path[1]):
            text = b"".join(self._pieces.get(token, b"") for token in tokens).decode(errors="ignore")
            text = _BOOKISH.sub("", text).strip()
            if words := plain(text):
                alike[words].append((text, len(tokens), score))
        pooled = [
            (float(np.logaddexp.reduce([score for *_, score in group])), *group[0][:2])
            for group in alike.values()
        ]
        pooled.sort(reverse=True)
        # A wordier rival can look surer word for word, though the whole is less likely.
        return [
            Hypothesis(text, NAME, min(_confidence(score, text, length), _confidence(*pooled[0])), odds)
            for score, text, length in pooled[:MOST_HYPOTHESES]
            if (odds := math.exp(score - pooled[0][0])) >= LEAST_ODDS
        ]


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


def _confidence(score: float, text: str, tokens: int) -> float:
    if _MADE_OF_NOISE.fullmatch(plain(text)):
        return 0
    # A decoder that is stuck in a loop grows surer with every round.
    stuck = sum(len(found[0]) for found in _STUCK.finditer(f"{plain(text)} "))
    return math.exp(score / tokens) * max(0, 1 - stuck / len(plain(text)))


def _log_softmax(logits: np.ndarray) -> np.ndarray:
    shifted = logits - logits.max(axis=1, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))


def _vocabulary(tokenizer: Path) -> dict[str, int]:
    return json.loads(tokenizer.read_bytes())["model"]["vocab"]


def _bytes_of(piece: str) -> bytes:
    if byte := re.fullmatch("<0x(..)>", piece):
        return bytes.fromhex(byte[1])
    return b"" if piece in ("<s>", "<unk>") else piece.replace("▁", " ").encode()
