"""Reads a recording, in whatever form a phone, a browser or a recorder saved it."""

import logging
from collections.abc import Iterator
from itertools import chain, groupby
from typing import BinaryIO

import av
import numpy as np

from bot.voice.audio import HIGHEST_RATE, LOWEST_RATE, RATE, SILENCE, Sound
from bot.voice.failures import VoiceError, VoiceFailure

log = logging.getLogger(__name__)

LONGEST_FILE_SECONDS = 3600
# FFmpeg also knows playlists, which would make it open other files and addresses.
_ONLY_RECORDINGS = {"format_whitelist": "wav,w64,flac,ogg,mp3,mov,aac,matroska,aiff,caf,au,amr,asf"}
_NOT_A_RECORDING = "it is damaged, or another kind of file"
# Channels with a correlation below this are one sound, wired the wrong way round.
_OPPOSED = -0.5


def read_sound(file: BinaryIO, name: str, longest: float = LONGEST_FILE_SECONDS) -> Sound:
    """Its length is counted as it is decoded, since a file that was piped or never closed misstates it."""
    if not file.read(1):
        raise _unreadable(name, "it is empty")
    file.seek(0)
    parts, length = [SILENCE], 0
    try:
        with av.open(file, "r", options=_ONLY_RECORDINGS, metadata_errors="ignore") as source:
            for form, frames in groupby(_frames(source, name), _form):
                if not LOWEST_RATE <= form[0] <= HIGHEST_RATE:
                    raise _unreadable(name, f"its rate is {form[0]:,} Hz")
                for part in _in_one_channel(frames):
                    parts.append(part)
                    if (length := length + len(part)) > longest * RATE:
                        raise _too_long(name, longest)
    except av.FFmpegError:
        raise _unreadable(name, _NOT_A_RECORDING) from None
    return Sound(np.concatenate(parts))


def _frames(source: av.container.InputContainer, name: str) -> Iterator[av.AudioFrame]:
    if not source.streams.audio:
        raise _unreadable(name, "it has no sound track")
    decoded = damaged = False
    for packet in source.demux(source.streams.audio[0]):
        try:
            for frame in packet.decode():
                decoded = True
                yield frame
        except av.InvalidDataError:
            damaged = True
    if damaged and not decoded:
        raise _unreadable(name, _NOT_A_RECORDING)
    if damaged:
        log.warning("Part of %s could not be decoded, so some words may be missing.", name)


def _form(frame: av.AudioFrame) -> tuple[int, str, str]:
    """It can change where recordings were joined."""
    return frame.sample_rate, frame.layout.name, frame.format.name


def _in_one_channel(frames: Iterator[av.AudioFrame]) -> Iterator[np.ndarray]:
    """A second at a time, so that memory does not grow with the rate or the channels."""
    converter = av.AudioResampler("flt", rate=RATE, frame_size=RATE)
    for second in chain.from_iterable(map(converter.resample, chain(frames, [None]))):
        channels = np.nan_to_num(second.to_ndarray(), posinf=0, neginf=0).reshape(second.samples, -1)
        sizes = np.linalg.norm(channels, axis=0)
        opposed = np.dot(channels[:, 0], channels) < _OPPOSED * sizes[0] * sizes
        yield np.where(opposed, -channels, channels).mean(axis=1)


def _too_long(name: str, longest: float) -> VoiceError:
    return VoiceError(
        VoiceFailure.TOO_LONG,
        f"{name} is longer than {longest / 60:g} minutes. Split it into shorter recordings.",
    )


def _unreadable(name: str, cause: str) -> VoiceError:
    return VoiceError(
        VoiceFailure.LISTENING_FAILED,
        f"{name} cannot be read as audio: {cause}. Save it as WAV, FLAC, OGG, MP3 or M4A.",
    )
