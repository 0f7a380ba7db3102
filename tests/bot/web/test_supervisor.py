import os
import signal
import subprocess
import sys

PROGRAM = """
import os, signal
from bot.web.workers import supervise

def work(*given):
    print(os.getpid(), flush=True)
    given[-1]()
    signal.pause()

if __name__ == "__main__":
    supervise(2, work, lambda: print("ready", flush=True))
"""


def test_a_dead_worker_is_replaced_and_none_outlives_the_supervisor(tmp_path):
    (tmp_path / "program.py").write_text(PROGRAM)
    with subprocess.Popen([sys.executable, tmp_path / "program.py"], stdout=subprocess.PIPE) as supervisor:
        try:
            one, two, ready = (supervisor.stdout.readline().strip() for _ in range(3))
            assert ready == b"ready"
            os.kill(int(one), signal.SIGKILL)
            assert int(supervisor.stdout.readline()) not in (int(one), int(two))
        finally:
            supervisor.kill()
        # The pipe ends only when every worker has.
        assert supervisor.communicate(timeout=120)[0] == b""
