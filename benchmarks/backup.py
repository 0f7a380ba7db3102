"""Times backup, restore and the move to PostgreSQL, at a usual size and at ten times that."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from datetime import datetime
from functools import cache
from pathlib import Path

from sqlalchemy import insert, select

from bot.demo.histories import Course, Inventor
from bot.storage import schema, tables
from bot.storage.archive import add_archive
from bot.storage.database import FILE_NAME, Database
from data_merge.table import Table
from dialogue.script.library import load_script
from emotion_model.lexicon.estimator import Lexicon
from tests.postgres import PostgresServer

DAYS = 730
# The kernel's own count of a child's peak would begin at this process's size.
COMMAND = """
import atexit, pathlib, re
status = pathlib.Path("/proc/self/status")
atexit.register(lambda: print(re.search(r"VmHWM:\\s+(\\d+)", status.read_text())[1]))
from bot.cli import main
main()
"""


def fill(home: Path, people: int) -> int:
    """Everyone has a copy of one history. Returns the number of rows."""
    lexicon = Lexicon()
    read = cache(lambda text: lexicon.read_many([text])[0].reading)
    inventor = Inventor(load_script(), lambda text, _part: read(text), 0)
    archive = inventor.history(Course(0.3, 0.6, DAYS, regularity=1), datetime.now().astimezone())
    with closing(Database(home / FILE_NAME)) as database:
        for number in range(people):
            own = replace(archive, entries=(), records=()) if number else archive
            add_archive(database, f"synthetic {number}", own)
        with database.writing() as connection:
            for table in (tables.mood_entries, tables.records):
                kept = [column for column in table.c if column.name not in ("id", "person_id")]
                copies = select(tables.people.c.id, *kept).join_from(
                    tables.people, table, table.c.person_id == 1
                )
                names = ["person_id", *(column.name for column in kept)]
                connection.execute(insert(table).from_select(names, copies.where(tables.people.c.id > 1)))
            return sum(schema.row_counts(connection).values())


def measure(home: Path, url: str, *arguments: object) -> str:
    environment = {name: value for name, value in os.environ.items() if not name.startswith("MOODWELL_")}
    environment |= {"MOODWELL_HOME": str(home), "MOODWELL_DATABASE_URL": url}
    environment["MOODWELL_PASSPHRASE_FILE"] = str(home.with_name("passphrase"))
    began = time.perf_counter()
    said = subprocess.check_output([sys.executable, "-c", COMMAND, *map(str, arguments)], env=environment)
    return f"{time.perf_counter() - began:.1f} s, {int(said.split()[-1]) / 1024:.0f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, nargs="+", default=[30, 300])
    steps = ["Backup, SQLite", "Restore, SQLite", "Move", "Backup, PostgreSQL", "Restore, PostgreSQL"]
    title = f"{DAYS} days a person; {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}"
    table, sizes = Table(title, ["People", "Rows", "File", *steps]), parser.parse_args().people
    with PostgresServer() as server:
        for people in sizes:
            with tempfile.TemporaryDirectory() as name:
                first, second, file = (Path(name, each) for each in ("first", "second", "backup"))
                first.with_name("passphrase").write_text("a synthetic passphrase")
                rows, moved = fill(first, people), server.new_database()
                cells = [
                    measure(first, "", "backup", file),
                    measure(second, "", "restore", file),
                    measure(first, moved, "move-to-postgres"),
                    measure(first, moved, "backup", file, "--overwrite"),
                    measure(second, server.new_database(), "restore", file),
                ]
                table.add(people, f"{rows:,}", f"{file.stat().st_size / 1e6:.1f} MB", *cells)
    print(table.markdown())


if __name__ == "__main__":
    main()
