"""The wheel, installed by the command in the operator's guide, and run outside the checkout."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from bot.settings import load_settings
from tests.bot.voice.sounds import may_download
from tests.bot.web.process import environment_with, served_by

ROOT = Path(__file__).parents[1]


def documented_command():
    guide = (ROOT / "docs" / "operating.md").read_text(encoding="utf-8").replace("\\\n", "")
    return shlex.split(re.search("^uv tool install .*", guide, re.MULTILINE)[0])


def test_the_guide_repeats_what_a_wheel_cannot_carry():
    command, project = documented_command(), (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    assert f'exclude-newer = "{command[command.index("--exclude-newer") + 1]}"' in project
    assert command[command.index("--python") + 1] == (ROOT / ".python-version").read_text().strip()


def test_the_installed_wheel_runs_a_check_in_with_albert(tmp_path, absent):
    if not (shutil.which("uv") and may_download()):
        absent("installing needs uv, and MOODWELL_DOWNLOAD=yes to fetch packages")
    subprocess.run(["uv", "build", "--quiet", "--wheel", "--out-dir", tmp_path], cwd=ROOT, check=True)
    environment = environment_with(
        UV_TOOL_DIR=tmp_path / "tools",
        UV_TOOL_BIN_DIR=tmp_path,
        MOODWELL_HOME=tmp_path / "home",
        MOODWELL_CACHE=load_settings().cache,
        PYTHONPATH="",
        # Outside the checkout, a version manager may not offer 3.10.
        PATH=os.pathsep.join([str(Path(sys.executable).resolve().parent), os.environ["PATH"]]),
        UV_PYTHON_DOWNLOADS="never",
    )
    # Compiling every package would take most of a minute, and only makes later starts quicker.
    command = [word for word in documented_command()[:-1] if word != "--compile-bytecode"]
    subprocess.run([*command, *tmp_path.glob("*.whl")], cwd=tmp_path, env=environment, check=True)
    moodwell = tmp_path / "moodwell"

    with served_by([moodwell], environment, tmp_path / "log") as me:
        turn = me.say("check in", 3, 4, 5, "I had a row with my sister and I feel awful")
        assert turn["emotion"]["estimator"] == "albert" and turn["emotion"]["valence"] < 0.5
        me.say("Still sad", "I am dreading Monday", "stop")
        assert me.get("/api/records").json()[0]["finished"]
        assert all(me.get(page).status_code == 200 for page in ("/history", "/static/chat.js", "/readyz"))
    doctor = subprocess.run(
        [moodwell, "doctor"], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert doctor.returncode == 0, doctor.stdout

    [installed] = tmp_path.glob("tools/moodwell/lib/*/site-packages")
    for package in ("bot", "data_merge", "dialogue", "emotion_model"):
        assert files_of(installed, package) == files_of(ROOT, package)


def files_of(root, package):
    paths = (path.relative_to(root) for path in (root / package).rglob("*") if path.is_file())
    return {path for path in paths if "__pycache__" not in path.parts}
