"""The wait from the end of a five-second utterance to the first sound of the reply, through a real server.

python benchmarks/voice_latency.py --corpora ../shared/corpora
"""

import argparse
import asyncio
import json
import os
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from pathlib import Path

import httpx
import numpy as np
import websockets
from screening import print_table

from bot.accounts.model import BROWSER_LIFE, Kind, Role
from bot.settings import load_settings
from bot.storage.database import Database
from bot.voice.activity import Activity
from bot.voice.audio import RATE, Sound, to_pcm
from bot.voice.recording import read_sound
from bot.web.address import Address
from bot.web.app import build_app
from bot.web.server import Server
from bot.web.site import Site
from bot.wiring import wire

BLOCK = 1024
ONBOARDING = ("yes", "UK", "yes", "no", "no", "no", "not now", "stop")
WAYS = {"Hands-free": "pause", "Push-to-talk, let go on the last sound": "release"}


@contextmanager
def served() -> Iterator[tuple[str, dict[str, str]]]:
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        settings = replace(load_settings(), home=home, database_url=None)
        server = stack.enter_context(Server(Address(port=0)))
        database = stack.enter_context(closing(Database.of(settings)))
        site = Site(stack.enter_context(wire(settings)), database, server.address, settings)
        account = site.links.use(site.links.invite(Role.PERSON), "benchmark", "")
        token, _ = site.credentials.issue(account, Kind.TOKEN, "benchmark", BROWSER_LIFE)
        thread = threading.Thread(target=server.run, args=(build_app(site), lambda: None))
        thread.start()
        stack.callback(thread.join)
        stack.callback(server.stop)
        yield server.address.url, {"Authorization": f"Bearer {token}"}


def utterances(folder: Path) -> Iterator[Sound]:
    """Five seconds of each clip that is long enough, ending on a sound."""
    for path in sorted(folder.glob("*.flac")):
        with path.open("rb") as file:
            samples = read_sound(file, path.name).samples
        frames = list(Activity().frames(samples))
        voiced = [(at + 1) * len(frame.samples) for at, frame in enumerate(frames) if frame.voiced]
        if end := next((each for each in voiced if each >= 5 * RATE), None):
            yield Sound(samples[end - 5 * RATE : end])


async def speak(socket, sound: Sound, until: str) -> None:
    """At the pace of speech."""
    samples, began = sound.lasting(5 if until == "release" else 20).samples, time.perf_counter()
    await socket.send(json.dumps({"type": "listen", "rate": RATE, "until": until}))
    for start in range(0, len(samples), BLOCK):
        await asyncio.sleep(began + (start + BLOCK) / RATE - time.perf_counter())
        await socket.send(to_pcm(samples[start : start + BLOCK]))
    await socket.send(json.dumps({"type": "end"}))


async def next_of(socket, kind: str) -> dict:
    while isinstance(frame := await socket.recv(), bytes) or json.loads(frame)["type"] != kind:
        pass
    return json.loads(frame)


async def one_turn(socket, api: httpx.AsyncClient, sound: Sound, until: str) -> np.ndarray:
    """Seconds to the transcript, from there to the reply's text, and from there to its sound."""
    for text in ("start again", "stop", "check in", "start again", "5", "5", "5"):
        turn = (await api.post("/api/messages", json={"text": text})).json()
    await socket.send(json.dumps({**turn, "type": "turn", "silent": True}))
    speaking = asyncio.create_task(speak(socket, sound, until))
    await (speaking if until == "release" else next_of(socket, "ended"))
    speaking.cancel()
    times = [time.perf_counter()]
    heard = await next_of(socket, "heard")
    times.append(time.perf_counter())
    reply = await api.post("/api/messages", json={"text": heard["text"], "spoken": heard["spoken"]})
    times.append(time.perf_counter())
    await socket.send(json.dumps({**reply.json(), "type": "turn"}))
    await next_of(socket, "sound")
    await socket.recv()
    times.append(time.perf_counter())
    await next_of(socket, "spoken")
    return np.diff(times)


async def measure(url: str, headers: dict[str, str], sounds: list[Sound]) -> list[list[str]]:
    socket_url, lines = f"{url.replace('http', 'ws')}/api/voice", []
    async with (
        httpx.AsyncClient(base_url=url, headers=headers, timeout=60, trust_env=False) as api,
        websockets.connect(socket_url, extra_headers=headers, compression=None) as socket,
    ):
        await api.post("/api/visits")
        for text in ONBOARDING:
            await api.post("/api/messages", json={"text": text})
        # The first turn loads the engines and the voice.
        await one_turn(socket, api, sounds[0], "release")
        for name, until in WAYS.items():
            parts = np.array([await one_turn(socket, api, sound, until) for sound in sounds])
            figures = [*np.percentile(parts.sum(axis=1), (50, 90)), *np.median(parts, axis=0)]
            lines.append([name, *(f"{seconds:.2f} s" for seconds in figures)])
    return lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpora", type=Path, required=True)
    parser.add_argument("--turns", type=int, default=15)
    options = parser.parse_args()
    sounds, load = list(utterances(options.corpora / "speech"))[::2][: options.turns], os.getloadavg()[0]
    with served() as (url, headers):
        lines = asyncio.run(measure(url, headers, sounds))
    print_table(["Way of speaking", "Median", "90th percentile", "Transcript", "Turn", "First sound"], lines)
    print(f"{len(sounds)} turns each on {os.cpu_count()} cores, with a load of {load:.1f} beforehand.")


if __name__ == "__main__":
    main()
