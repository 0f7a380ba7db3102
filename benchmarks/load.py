"""Many people at once on PostgreSQL, then a burst past capacity, then the same people again. Linux.

Usage: uv run python -m benchmarks.load [--people 500] [--seconds 120] [--workers 2]
"""

import argparse
import asyncio
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path

import aiohttp
import numpy as np

from benchmarks.traffic.clients import CRISIS, Answer, Client, announced_url, enrol, message, new_session
from bot.settings import load_settings
from bot.storage.database import Database
from data_merge.readers.written import read_moods
from tests.postgres import PostgresServer

EXERCISES = ("check in", "thought record", "good things", "worry time", "problem solving")
CRISIS_EVERY = 50


@dataclass(frozen=True)
class Sent:
    kind: str
    # From when it was due to be sent, so that waiting counts wherever it happens.
    seconds: float
    answer: Answer


@dataclass
class Crowd:
    session: aiohttp.ClientSession
    url: str
    clients: list[Client]
    chance: random.Random = field(default_factory=lambda: random.Random(0))
    sentences: list[str] = field(default_factory=lambda: [each.text for each in read_moods(Path())])
    last_turn: dict[str, dict] = field(default_factory=dict)

    async def talk(self, seconds: float, every: float, crises: bool = False) -> list[Sent]:
        """Each person writes on a timetable of their own, whether or not they have been answered."""
        starts = [(self.chance.uniform(0, every), client) for client in self.clients]
        due = [(at, client) for start, client in starts for at in np.arange(start, seconds, every)]
        began, sending = time.monotonic(), []
        for number, (at, client) in enumerate(sorted(due, key=lambda each: each[0])):
            await asyncio.sleep(began + at - time.monotonic())
            kind, text = ("crisis", CRISIS) if crises and number % CRISIS_EVERY == 0 else self._next(client)
            sending.append(asyncio.create_task(self._send(client, kind, text, began + at)))
        return await asyncio.gather(*sending)

    async def watch(self, path: str, seconds: float) -> list[Sent]:
        seen, end = [], time.monotonic() + seconds
        while (began := time.monotonic()) < end:
            async with self.session.get(self.url + path) as got:
                await got.read()
            seen.append(Sent(path, time.monotonic() - began, Answer(got.status, {})))
            await asyncio.sleep(0.2)
        return seen

    def _next(self, client: Client) -> tuple[str, str]:
        chance, turn = self.chance, self.last_turn.get(client.name)
        if turn and turn["expects"] == "number":
            return "number", str(chance.randint(*map(int, turn["options"])))
        if turn and turn["expects"] == "choice":
            return "choice", "No" if "No" in turn["options"] else chance.choice(turn["options"])
        if turn and not turn["exercise"] and chance.random() < 0.5:
            return "command", chance.choice(EXERCISES)
        return "words", ". ".join(chance.sample(self.sentences, chance.randint(1, 2)))

    async def _send(self, client: Client, kind: str, text: str, due: float) -> Sent:
        answer = await client.post(self.session, f"{self.url}/api/messages", message(text))
        if answer.status == 200:
            self.last_turn[client.name] = answer.body
        return Sent(kind, time.monotonic() - due, answer)


def usage(pid: int) -> tuple[float, float]:
    """The processor seconds and resident megabytes of a process and its children."""
    stat = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    seconds = (int(stat[11]) + int(stat[12])) / os.sysconf("SC_CLK_TCK")
    megabytes = int(stat[21]) * os.sysconf("SC_PAGE_SIZE") / 1e6
    for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split():
        seconds, megabytes = np.add((seconds, megabytes), usage(int(child)))
    return seconds, megabytes


def show(title: str, sent: list[Sent]) -> None:
    times = [each.seconds * 1000 for each in sent]
    spread = "{:7.0f}{:7.0f}{:7.0f}{:7.0f}".format(*np.percentile(times, (50, 95, 99, 100))) if sent else ""
    statuses = dict(Counter(each.answer.status for each in sent))
    print(f"{title:<20}{len(sent):6}{spread}   {statuses}", flush=True)


async def measure(url: str, pid: int, clients: list[Client], given: argparse.Namespace) -> bool:
    async def memory() -> list[str]:
        sizes = []
        for _ in range(6):
            await asyncio.sleep(given.seconds / 6)
            sizes.append(f"{usage(pid)[1]:.0f}")
        return sizes

    async with new_session() as session:
        crowd, before = Crowd(session, url, clients), usage(pid)
        steady, sizes = await asyncio.gather(crowd.talk(given.seconds, given.every), memory())
        cost = (usage(pid)[0] - before[0]) / len(steady)
        print(f"{'':<20}{'sent':>6}{'median':>7}{'p95':>7}{'p99':>7}{'max ms':>7}   statuses")
        show("steady", steady)
        burst, health, page = await asyncio.gather(
            crowd.talk(given.burst_seconds, len(clients) / given.burst, crises=True),
            *(crowd.watch(path, given.burst_seconds) for path in ("/healthz", "/help")),
        )
        after = await crowd.talk(given.burst_seconds, given.every)
    refused = [each for each in burst if each.answer.status != 200]
    crises = [each for each in burst if each.kind == "crisis"]
    show("burst: taken", [each for each in burst if each.answer.status == 200])
    for title, sent in (("refused", refused), ("crises", crises), ("/healthz", health), ("/help", page)):
        show(f"burst: {title}", sent)
    show("after the burst", after)
    hinted = sum(bool(each.answer.retry_after) for each in refused)
    # A whole turn begins the safety questions, and a refusal gives the help line.
    answered = sum(
        each.answer.gives_a_help_line or each.answer.body.get("step", "").startswith("safety.")
        for each in crises
    )
    print(f"Steady messages: {dict(Counter(each.kind for each in steady))}")
    print(f"Server's processor time for a steady turn: {cost * 1000:.1f} ms")
    print(f"Memory in MB: {before[1]:.0f} at first, then {', '.join(sizes)}; {usage(pid)[1]:.0f} at the end")
    print(
        f"Refusals with Retry-After: {hinted} of {len(refused)}. Crises answered: {answered} of {len(crises)}"
    )
    return hinted == len(refused) and answered == len(crises)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=500)
    parser.add_argument("--every", type=float, default=20, help="seconds between one person's messages")
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--burst", type=float, default=250, help="messages a second")
    parser.add_argument("--burst-seconds", type=float, default=10)
    parser.add_argument("--workers", type=int, default=2)
    given = parser.parse_args()
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        url = stack.enter_context(PostgresServer()).new_database()
        own = {"MOODWELL_HOME": str(home), "MOODWELL_CACHE": str(load_settings().cache)}
        environment = {name: value for name, value in os.environ.items() if not name.startswith("MOODWELL_")}
        environment |= own | {"MOODWELL_DATABASE_URL": url}
        with closing(Database.of(load_settings(environment))) as database:
            clients = enrol(database, given.people, declining_every=5)
        command = [sys.executable, "-c", "from bot.cli import main; main()", "serve", "--port", "0"]
        log = stack.enter_context((home / "log").open("w"))
        server = stack.enter_context(
            subprocess.Popen([*command, f"--workers={given.workers}"], env=environment, stdout=log)
        )
        stack.callback(server.terminate)
        address = announced_url(home / "log", lambda: server.poll() is None)
        sound = asyncio.run(measure(address, server.pid, clients, given))
    sys.exit(0 if sound and server.returncode == 0 else 1)


if __name__ == "__main__":
    main()
