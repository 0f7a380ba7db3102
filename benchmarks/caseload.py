"""How long the caseload takes, from the request to the finished page, and in how many SQL statements."""

import argparse
import os
import statistics
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from datetime import datetime
from functools import cache
from pathlib import Path

from fastapi.testclient import TestClient
from sqlalchemy import event, insert, select
from sqlalchemy.engine import Engine

from bot.accounts.model import BROWSER_LIFE, Account, Kind, Role
from bot.clinic.model import Scope, Share
from bot.companion import Companion
from bot.demo.clinic import link
from bot.demo.histories import Course, Inventor
from bot.settings import Settings, load_settings
from bot.storage import tables
from bot.storage.archive import add_archive
from bot.storage.conversations import Conversations
from bot.storage.database import Database
from bot.web.address import Address
from bot.web.app import build_app
from bot.web.site import Site
from data_merge.table import Table
from dialogue.script.library import load_script
from emotion_model.reader import MessageReader

DAYS = 730
# The other clients have copies of these histories.
INVENTED = 6


def site_without_chat(settings: Settings, database: Database) -> Site:
    script = load_script()
    companion = Companion(script, MessageReader(), None, Conversations(database, script.version))
    return Site(companion, database, Address(), settings)


def fill(site: Site, sizes: list[int]) -> tuple[list[Account], Share]:
    """A clinician for each size of caseload. Every client rates their mood daily, and shares everything."""
    links, now = site.links, datetime.now().astimezone()
    clinicians = [links.use(links.invite(Role.CLINICIAN), f"clinician of {size}", "") for size in sizes]
    read = cache(lambda text: site.companion.reader.read(text).reading)
    clients = []
    for number in range(max(sizes)):
        name, course = f"synthetic {number}", Course(0.3, 0.2 + number / 10, DAYS, regularity=1)
        if number < INVENTED:
            archive = Inventor(site.script, lambda text, _part: read(text), number).history(course, now)
        add_archive(
            site.database, name, archive if number < INVENTED else replace(archive, entries=(), records=())
        )
        clients.append(links.use(links.invite_to_history(name, Role.PERSON), name, ""))
        for size, clinician in zip(sizes, clinicians, strict=True):
            if number < size:
                share = link(site.database, clinician, clients[-1], tuple(Scope), archive.joined)
    _copy_histories(site.database, clients[0].id)
    return clinicians, share


def _copy_histories(database: Database, first_client: int) -> None:
    """In order of time, so that one client's rows lie scattered among the others', as they would in use."""
    people = tables.people.c
    with database.writing() as connection:
        for table, time_column in ((tables.mood_entries, "at"), (tables.records, "updated")):
            kept = [column for column in table.c if column.name not in ("id", "person_id")]
            twin = table.c.person_id == first_client + (people.id - first_client) % INVENTED
            copies = select(people.id, *kept).where(twin, people.id >= first_client + INVENTED)
            names = ["person_id", *(column.name for column in kept)]
            connection.execute(insert(table).from_select(names, copies.order_by(table.c[time_column])))


def measure(site: Site, clinician: Account, path: str, runs: int) -> tuple[int, float, float, float]:
    """Statements, then in milliseconds the median, the slowest, and the median CPU time."""
    secret, _ = site.credentials.issue(clinician, Kind.BROWSER, "benchmark", BROWSER_LIFE)
    browser = TestClient(build_app(site), site.address.url, cookies={site.cookie: secret})
    browser.get(path).raise_for_status()
    statements, times, cpu = [], [], []

    def count(*_arguments: object) -> None:
        statements.append(1)

    event.listen(Engine, "before_cursor_execute", count)
    for _ in range(runs):
        began, cpu_began = time.perf_counter(), time.process_time()
        browser.get(path).raise_for_status()
        times.append(1000 * (time.perf_counter() - began))
        cpu.append(1000 * (time.process_time() - cpu_began))
    event.remove(Engine, "before_cursor_execute", count)
    return len(statements) // runs, statistics.median(times), max(times), statistics.median(cpu)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=300)
    parser.add_argument("--runs", type=int, default=20)
    options = parser.parse_args()
    sizes = [max(1, options.clients // 10), options.clients]
    with tempfile.TemporaryDirectory() as home:
        settings = Settings(Path(home), load_settings().cache)
        with closing(Database.of(settings)) as database:
            site = site_without_chat(settings, database)
            clinicians, share = fill(site, sizes)
            pages = [
                (f"Caseload of {size}", each, "/clinic") for size, each in zip(sizes, clinicians, strict=True)
            ]
            pages += [
                (f"One client, {days} days", clinicians[-1], f"/clinic/clients/{share.id}?days={days}")
                for days in (90, DAYS)
            ]
            results = [(name, *measure(site, who, path, options.runs)) for name, who, path in pages]
    title = f"{DAYS} days a client; {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}"
    table = Table(title, ["Page", "Statements", "Median", "Slowest", "CPU", "CPU against the first"])
    for name, statements, *times in results:
        table.add(
            name, statements, *(f"{each:.0f} ms" for each in times), f"{times[-1] / results[0][-1]:.1f}"
        )
    print(table.markdown())


if __name__ == "__main__":
    main()
