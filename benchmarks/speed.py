"""Moodwell beside the usual way to build it, over HTTP with commits. docs/speed.md gives the method.

Usage: uv run python benchmarks/speed.py [--only beside|long] (Linux and macOS)
"""

import argparse
import os
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from statistics import fmean, median, quantiles

from benchmarks.side_by_side.systems import ONBOARDING, Moodwell, Person, System, Usual
from benchmarks.side_by_side.visits import Turn, visit

AT_ONCE = 4
DIARY_DAYS = 1000

Timed = list[tuple[Turn, float]]


def walk(person: Person, turns: list[Turn]) -> Timed:
    person.connect()
    return [(turn, person.take(turn)) for turn in turns]


def time_start(system: System) -> tuple[float, float]:
    """Seconds to the health check, and to the reply to a first sentence, which pays for what was put off."""
    person, turns = system.newcomer(), visit(0)
    first = next(number for number, turn in enumerate(turns) if not turn.is_short)
    walk(person, turns[:first])
    system.close()
    began = time.perf_counter()
    system.start()
    healthy = time.perf_counter() - began
    walk(person, [turns[first]])
    return healthy, time.perf_counter() - began


def turns_a_second(system: System, visits: int) -> float:
    people = [system.newcomer() for _ in range(visits)]
    began = time.perf_counter()
    with ThreadPoolExecutor(AT_ONCE) as pool:
        taken = sum(map(len, pool.map(walk, people, map(visit, range(visits)))))
    return taken / (time.perf_counter() - began)


def beside(folder: Path, starts: int, visits: int) -> None:
    with closing(Usual(folder / "usual")) as usual, closing(Moodwell(folder / "ours")) as ours:
        systems = usual, ours
        # This first start is not timed: it makes the databases and brings the files into memory.
        for system in systems:
            system.start()
        started, timed = defaultdict(list), defaultdict(list)
        for _ in range(starts):
            for system in systems:
                started[system].append(time_start(system))
        for system in systems:
            walk(system.newcomer(), visit(0))
        for number in range(visits):
            for system in systems:
                timed[system] += walk(system.newcomer(), visit(number))
        rates = [turns_a_second(system, visits) for system in systems]
        memory = [system.megabytes() for system in systems]

    def milliseconds(system: System, *kinds: bool) -> list[float]:
        return [seconds * 1000 for turn, seconds in timed[system] if turn.is_short in kinds]

    print(f"{len(timed[ours])} turns each, at the same steps. {starts} starts each.\n")
    print(f"| | {usual.name} | {ours.name} | Times better |\n|---|---|---|---|")
    _row("Turn, median", "{:.1f} ms", *(median(milliseconds(each, True, False)) for each in systems))
    _row(
        "Turn, p95", "{:.1f} ms", *(quantiles(milliseconds(each, True, False), n=20)[-1] for each in systems)
    )
    _row("A sentence, median", "{:.1f} ms", *(median(milliseconds(each, False)) for each in systems))
    _row("A short answer, median", "{:.1f} ms", *(median(milliseconds(each, True)) for each in systems))
    print(
        f"| Turns a second, {AT_ONCE} people | {rates[0]:.1f} | {rates[1]:.1f} | {rates[1] / rates[0]:.1f} |"
    )
    for at, label in enumerate(("Start, to the health check", "Start, to the first reply")):
        _row(label, "{:.1f} s", *(median(pair[at] for pair in started[each]) for each in systems))
    _row("Memory", "{:,.0f} MB", *memory)


def _row(label: str, form: str, usual: float, ours: float) -> None:
    print(f"| {label} | {form.format(usual)} | {form.format(ours)} | {usual / ours:.1f} |", flush=True)


def long_conversation(folder: Path, length: int, visits: int) -> None:
    """Two servers, so that the newcomers do not share the cost of the veteran's large tables."""
    with closing(Moodwell(folder / "old")) as old, closing(Moodwell(folder / "new")) as new:
        old.start()
        new.start()
        veteran, taken = old.newcomer(), len(ONBOARDING)
        veteran.post("/api/import", _diary())
        while taken < length:
            taken += len(walk(veteran, visit(taken)))
        for number in range(3):
            walk(new.newcomer(), visit(number))
        early, late = defaultdict(list), defaultdict(list)
        for number in range(visits):
            pair = [(new.newcomer(), early), (veteran, late)][:: 1 if number % 2 else -1]
            veteran.connect()
            for position, turn in enumerate(visit(number), start=len(ONBOARDING) + 1):
                for person, milliseconds in pair:
                    milliseconds[position].append(person.take(turn) * 1000)
    costs = {position: (median(early[position]), median(late[position])) for position in early}
    worst = max(costs, key=lambda position: costs[position][1] / costs[position][0])
    rows = {
        "Turn 10": costs[10],
        "The mean turn of a visit": tuple(map(fmean, zip(*costs.values(), strict=True))),
        f"The turn that grew most (turn {worst})": costs[worst],
    }
    print(f"\n| | A newcomer | The same after {taken:,} turns | Ratio |\n|---|---|---|---|")
    for label, (first, later) in rows.items():
        print(f"| {label} | {first:.1f} ms | {later:.1f} ms | {later / first:.2f} |")


def _diary() -> bytes:
    """A rating a day up to yesterday, as Daylio exports them."""
    today, moods = date.today(), ("good", "meh", "bad")  # noqa: DTZ011
    rows = [f"{today - timedelta(day)},,,20:00,{moods[day % 3]},,," for day in range(1, DIARY_DAYS + 1)]
    return "\n".join(["full_date,date,weekday,time,mood,activities,note_title,note", *rows]).encode()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("beside", "long"))
    parser.add_argument("--starts", type=int, default=2, help="timed starts of each system")
    parser.add_argument("--visits", type=int, default=12, help="timed visits in each measurement")
    parser.add_argument("--length", type=int, default=1000, help="turns in the long conversation")
    given = parser.parse_args()
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    with tempfile.TemporaryDirectory() as folder:
        if given.only != "long":
            beside(Path(folder), given.starts, given.visits)
        if given.only != "beside":
            long_conversation(Path(folder), given.length, given.visits * 2)


if __name__ == "__main__":
    main()
