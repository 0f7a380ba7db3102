"""Does faults to two servers and their database during traffic, and counts what was lost or doubled. Linux.

Usage: uv run python -m benchmarks.faults [--kills 100] [--sqlite]
"""

import argparse
import asyncio
import random
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path

import aiohttp

from benchmarks.traffic.clients import CRISIS, Answer, Client, enrol, message, new_session
from benchmarks.traffic.diarist import MARK, Diarist
from benchmarks.traffic.machines import Worker, filled, small_disk, unable_to_write
from bot.settings import load_settings
from bot.storage.conversations import Conversations
from bot.storage.database import Database
from tests.postgres import PostgresServer

PEOPLE, DROP_ONE_REPLY_IN, PATIENCE_SECONDS = 8, 20, 300
HOUR = 3600
# How far ahead each of the two servers is set, in turn.
CLOCKS = [(5 * HOUR,) * 2, (-5 * HOUR,) * 2, (0, HOUR), (-400 * 24 * HOUR,) * 2]


@dataclass
class Traffic:
    session: aiohttp.ClientSession
    workers: list[Worker]
    diarists: list[Diarist]
    in_crisis: Client
    conversations: Conversations
    chance: random.Random = field(default_factory=lambda: random.Random(0))
    counts: Counter[str] = field(default_factory=Counter)
    wrong: Counter[str] = field(default_factory=Counter)

    async def during(self, fault: Awaitable[None], twice: bool = False) -> None:
        """Everyone writes without a pause until the fault is over and their last message is acknowledged."""
        doing = asyncio.ensure_future(fault)

        async def write(diarist: Diarist) -> None:
            while not doing.done():
                await (self._send_to_both if twice else self._send)(diarist, message(diarist.next_text()))

        await asyncio.wait_for(asyncio.gather(doing, *map(write, self.diarists)), PATIENCE_SECONDS)

    async def until(self, count: str, more: int) -> None:
        enough = self.counts[count] + more
        while self.counts[count] < enough:
            await asyncio.sleep(0.005)

    async def outage(self) -> None:
        """Lasts until messages have been refused, and a crisis has been sent."""
        await self.until("refused", PEOPLE)
        answer = await self._post(self.workers[0], self.in_crisis, message(CRISIS))
        self.wrong["crisis unanswered"] += not (answer.gives_a_help_line or answer.body.get("saved"))

    async def kill(self, worker: Worker) -> None:
        await self.until("acknowledged", PEOPLE // 2)
        await asyncio.sleep(self.chance.uniform(0, 0.1))
        while not worker.in_flight:
            await asyncio.sleep(0.001)
        worker.kill()

    async def _send(self, diarist: Diarist, body: dict[str, str]) -> None:
        """Again and again under one id, to either server, as the page does."""
        while True:
            worker = self.chance.choice([each for each in self.workers if each.url])
            answer = await self._post(worker, diarist.client, body)
            # Few kills fall between a commit and its reply, so some replies are lost on purpose.
            if answer.status == 200 and self.chance.randrange(DROP_ONE_REPLY_IN):
                return self._acknowledge(diarist, body, answer)
            self.counts[{0: "cut off", 200: "reply dropped"}.get(answer.status, "refused")] += 1
            if answer.status == 0:
                stored = self.conversations.load(diarist.client.name)
                self.counts["cut off after its commit"] += stored.version > diarist.version
            await asyncio.sleep(0.2)

    async def _send_to_both(self, diarist: Diarist, body: dict[str, str]) -> None:
        one, two = await asyncio.gather(*(self._post(each, diarist.client, body) for each in self.workers))
        self.wrong["replies differ"] += one != two
        self._acknowledge(diarist, body, one)

    async def _post(self, worker: Worker, client: Client, body: dict[str, str]) -> Answer:
        worker.in_flight += 1
        answer = await client.post(self.session, f"{worker.url}/api/messages", body)
        worker.in_flight -= 1
        self.wrong["other status"] += answer.status not in (0, 200, 503)
        return answer

    def _acknowledge(self, diarist: Diarist, body: dict[str, str], answer: Answer) -> None:
        self.counts["acknowledged"] += 1
        diarist.acknowledged(body["text"], answer.body)


async def do_faults(
    traffic: Traffic, postgres: PostgresServer | None, disk: Path, given: argparse.Namespace
) -> None:
    workers, some = traffic.workers, given.messages

    async def kill(number: int) -> None:
        await traffic.during(traffic.kill(workers[number % 2]))
        workers[number % 2].start()

    async def restart(crash: bool) -> None:
        assert postgres
        await traffic.until("acknowledged", PEOPLE)
        await asyncio.to_thread(postgres.stop, crash)
        await traffic.outage()
        await asyncio.to_thread(postgres.start)

    async def fill() -> None:
        with filled(disk) if disk.is_mount() else unable_to_write(workers):
            await traffic.outage()
        enough = traffic.counts["acknowledged"] + 2 * PEOPLE
        while traffic.counts["acknowledged"] < enough:
            # PostgreSQL stops if its log cannot grow.
            if postgres and not postgres.is_running:
                await asyncio.to_thread(postgres.start)
            await asyncio.sleep(0.1)

    async def step_clocks(number: int) -> None:
        for worker, ahead in zip(workers, CLOCKS[number], strict=True):
            worker.set_clock(ahead)
        await traffic.until("acknowledged", some // len(CLOCKS))

    async def run(title: str, times: int, fault: Callable[[int], Awaitable[None]]) -> None:
        traffic.counts, began = Counter(), time.monotonic()
        for number in range(times):
            await fault(number)
        print(f"{title}, {times} times, {time.monotonic() - began:.0f} s: {dict(traffic.counts)}", flush=True)

    await run("kill -9", given.kills, kill)
    if postgres:
        await run(
            "PostgreSQL stopped or crashed", given.outages, lambda n: traffic.during(restart(n % 2 == 0))
        )
    if disk.is_mount() or not postgres:
        title = "Disk filled" if disk.is_mount() else "File size limited"
        await run(title, given.outages, lambda _: traffic.during(fill()))
    else:
        print("The disk was not filled: that needs leave to mount a tmpfs, or --sqlite.")
    await run("Sent to both", 1, lambda _: traffic.during(traffic.until("acknowledged", some), twice=True))
    await run("Clocks stepped", len(CLOCKS), lambda number: traffic.during(step_clocks(number)))


async def measure(given: argparse.Namespace) -> Counter[str]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        folder.chmod(0o755)
        disk = stack.enter_context(small_disk(folder / "disk"))
        postgres = None if given.sqlite else stack.enter_context(PostgresServer(parent=disk))
        environment = {"MOODWELL_HOME": str(disk / "home"), "MOODWELL_CACHE": str(load_settings().cache)}
        environment |= {"MOODWELL_DATABASE_URL": postgres.new_database()} if postgres else {}
        environment |= {"MOODWELL_RATE_LIMIT": "10000"}
        database = stack.enter_context(closing(Database.of(load_settings(environment))))
        *clients, in_crisis = enrol(database, PEOPLE + 1, declining_every=4)
        workers = [Worker(environment, folder / f"log {number}") for number in range(2)]
        with ExitStack() as running:
            for worker in workers:
                running.callback(worker.kill)
                worker.start()
            async with new_session() as session:
                visits = [await each.post(session, f"{workers[0].url}/api/visits") for each in clients]
                diarists = [Diarist(who, it.body["turn"]) for who, it in zip(clients, visits, strict=True)]
                traffic = Traffic(session, workers, diarists, in_crisis, Conversations(database, ""))
                await do_faults(traffic, postgres, disk, given)
        wrong = traffic.wrong
        for diarist in diarists:
            wrong.update(diarist.audit(database))
        logs = [*(worker.logged for worker in workers), postgres.log.read_text() if postgres else ""]
        wrong["words in a log"] += sum(log.count(MARK) for log in logs)
        print(f"Of {sum(each.messages for each in diarists)} acknowledged messages: {dict(wrong)}")
        return wrong


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--outages", type=int, default=6, help="of the database, and of the disk")
    parser.add_argument("--messages", type=int, default=200, help="sent to both, and with clocks stepped")
    parser.add_argument("--sqlite", action="store_true")
    sys.exit(1 if asyncio.run(measure(parser.parse_args())).total() else 0)


if __name__ == "__main__":
    main()
