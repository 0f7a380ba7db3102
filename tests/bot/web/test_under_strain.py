"""Small runs of the benchmarks of load and faults, with real processes on a real PostgreSQL."""

import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from benchmarks.traffic.clients import enrol
from benchmarks.traffic.diarist import Diarist
from tests.postgres import find_programs

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these benchmarks need Linux")


@pytest.fixture
def run(absent):
    def benchmark(name, options):
        if find_programs() is None:
            absent("PostgreSQL is not installed")
        command = [sys.executable, "-m", f"benchmarks.{name}", *options.split()]
        done = subprocess.run(command, cwd=Path(__file__).parents[3], capture_output=True, text=True)
        assert done.returncode == 0 and "Traceback" not in done.stderr, done.stdout + done.stderr
        return done.stdout

    return benchmark


def test_no_fault_loses_or_doubles_a_message(run):
    printed = run("faults", "--kills 1 --outages 1 --messages 16")
    assert "'lost': 0, 'doubled': 0, 'wrong step': 0" in printed and "'refused'" in printed


def test_two_workers_share_a_port_and_answer_every_crisis_in_a_burst(run):
    printed = run("load", "--people 60 --every 10 --seconds 1 --burst 200 --burst-seconds 1 --workers 2")
    assert re.search(r"steady .* \{200: \d+\}", printed) and re.search(r"answered: ([45]) of \1", printed)


@pytest.mark.parametrize(("times", "fault"), [(1, None), (0, "lost"), (2, "doubled")])
def test_the_audit_notices_a_message_that_is_lost_or_doubled(make_site, times, fault):
    site = make_site()
    companion, database = site.companion, site.database
    (client,) = enrol(database, 1, declining_every=4)
    diarist = Diarist(client, companion.open(client.name).turn)
    for repeats in (1, 1, times):
        text = diarist.next_text()
        for _ in range(repeats):
            reply = companion.hear(client.name, text)
        diarist.acknowledged(text, reply.to_json() | {"turn": reply.turn})
    wrong = +diarist.audit(database)
    assert wrong[fault] and wrong["wrong step"] if fault else wrong == Counter()
