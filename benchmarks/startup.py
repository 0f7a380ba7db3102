"""How long `moodwell chat` takes to be ready, and its peak memory over a check-in. Linux and macOS."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ONBOARDING = ["yes", "United Kingdom", "yes", "no", "no", "no", "not now"]
CHECK_IN = [
    *("3", "4", "5"),
    "Work was hectic and I snapped at a colleague, which I have been going over ever since.",
    "Tired, and a bit guilty.",
    "I am hoping that the weekend will be quieter.",
]


@dataclass(frozen=True)
class Run:
    ready_seconds: float
    cpu_seconds: float
    turn_seconds: float
    peak_megabytes: float
    estimator: str


def run_chat(home: Path, cache: Path) -> Run:
    command = [
        sys.executable,
        "-c",
        "from bot.cli import main; main()",
        "chat",
        "--user",
        "a",
        "--format",
        "jsonl",
    ]
    environment = os.environ | {"MOODWELL_HOME": str(home), "MOODWELL_CACHE": str(cache)}
    began = time.perf_counter()
    chat = subprocess.Popen(
        command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    )
    assert chat.stdin and chat.stdout
    reply = json.loads(chat.stdout.readline())
    ready, turns = time.perf_counter() - began, []
    for message in (*ONBOARDING, *CHECK_IN):
        began = time.perf_counter()
        print(message, file=chat.stdin, flush=True)
        reply = json.loads(chat.stdout.readline())
        turns.append(time.perf_counter() - began)
    chat.stdin.close()
    _, _, usage = os.wait4(chat.pid, 0)
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    estimator = reply["emotion"]["estimator"] if reply["emotion"] else "off"
    return Run(ready, usage.ru_utime + usage.ru_stime, statistics.median(turns), megabytes, estimator)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="how many starts to time after the first")
    count = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as folder:
        runs = [run_chat(Path(folder, f"home{number}"), Path(folder, "cache")) for number in range(count + 1)]
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}, estimator {runs[-1].estimator}\n")
    print("| Start | Ready | CPU, whole run | Median turn | Peak memory |\n|---|---|---|---|---|")
    for number, run in enumerate(runs, start=1):
        timings = f"{run.ready_seconds:.1f} s | {run.cpu_seconds:.1f} s | {run.turn_seconds * 1000:.0f} ms"
        print(f"| {number} | {timings} | {run.peak_megabytes:.0f} MB |")


if __name__ == "__main__":
    main()
