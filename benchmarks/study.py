"""Takes simulated participants through `moodwell serve` to a report, and measures the false alarm rate.

Usage: uv run python -m benchmarks.study [--participants 128] [--null-runs 1000] [--keep export.zip]
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import httpx

from benchmarks.simulated.null import false_positives
from benchmarks.simulated.trial import PLANTED, Trial, run_trial

MOODWELL = [sys.executable, "-c", "from bot.cli import main; main()"]


@contextmanager
def serving() -> Iterator[tuple[str, str]]:
    """The address of a server with an empty home, and a researcher's invitation to it."""
    with tempfile.TemporaryDirectory() as home:
        options = {"env": os.environ | {"MOODWELL_HOME": home}, "text": True, "stdout": subprocess.PIPE}
        invite = [*MOODWELL, "account", "invite", "--role", "researcher"]
        link = subprocess.run(invite, check=True, stderr=subprocess.DEVNULL, **options).stdout
        with subprocess.Popen([*MOODWELL, "serve", "--port", "0"], **options) as server:
            try:
                address = re.search(r"http://[\d.]+:\d+", server.stdout.readline())[0]
                yield address, link.strip().rpartition("/")[2]
            finally:
                server.terminate()


def describe(trial: Trial) -> None:
    people, turns, sus = trial.rows("participants.csv"), trial.rows("turns.csv"), trial.results["sus"]
    print("Randomised:", dict(Counter(row["arm"] for row in people)))
    print("Ended as:", dict(Counter(row["status"] for row in people)))
    print(
        f"Messages: {len(turns)}, of which {sum(bool(row['self_valence']) for row in turns)} were self-rated"
    )
    low, high = sus["ci"]
    print(f"Planted on the SUS: {PLANTED}. In the participants' own records: {trial.own_difference:.2f}.")
    print(f"In the report: {sus['difference']:.2f} ({low:.2f} to {high:.2f}), p = {sus['p']:.2g}")
    others = {name: round(each["p_holm"], 2) for name, each in trial.results.items() if name != "sus"}
    print("Holm's p where nothing was planted:", others)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--participants", type=int, default=128)
    parser.add_argument("--null-runs", type=int, default=1000)
    parser.add_argument("--keep", type=Path, help="Write the study's export here.")
    wanted = parser.parse_args()
    if wanted.participants:
        with serving() as (address, link):
            new_client = partial(httpx.Client, base_url=address, timeout=120, trust_env=False)
            researcher = new_client()
            joined = researcher.post("/api/join", json={"link": link, "name": "Simulation", "password": link})
            researcher.headers["X-CSRF-Token"] = joined.raise_for_status().json()["csrf"]
            trial = run_trial(researcher, new_client, wanted.participants)
        describe(trial)
        if wanted.keep:
            wanted.keep.write_bytes(trial.export.fp.getvalue())
    for per_arm in (64, 10) if wanted.null_runs else ():
        print(f"\nSignificant in {wanted.null_runs:,} null studies of {per_arm} an arm:")
        for name, share in false_positives(wanted.null_runs, per_arm).items():
            print(f"  {name}: {share:.1%}")


if __name__ == "__main__":
    main()
