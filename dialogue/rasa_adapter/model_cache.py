"""Builds the Rasa model once for each shape of script. It holds nothing about any person."""

import hashlib
import json
import os
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock

from dialogue.exchange import DialogueError
from dialogue.rasa_adapter.project import project_files, write_project
from dialogue.script.library import Script

# Left to itself, training writes "telemetry enabled" into the user's own Rasa settings.
_TRAIN = """
import rasa, rasa.constants
rasa.constants.GLOBAL_USER_CONFIG_PATH = "./global.yml"
rasa.train("domain.yml", "config.yml", "data", "models", fixed_model_name="model")
"""
_MODELS_KEPT = 8


class ModelCache:
    def __init__(self, script: Script, *folders: Path) -> None:
        """The model is kept in the first of `folders` that has it or can take it."""
        self._files = project_files(script)
        # A saved model names its components' modules and arguments, so their source is part of the key.
        components = Path(__file__).with_name("components.py").read_text(encoding="utf-8")
        key = hashlib.sha256(json.dumps([self._files, version("rasa"), components]).encode()).hexdigest()
        paths = [folder / f"rasa-{key[:20]}.tar.gz" for folder in folders]
        self.path = next(filter(_is_usable, paths), paths[0])

    def build(self) -> Path:
        """Train unless the model is there. Another process does it, so that its memory is given back."""
        if self.path.exists():
            return self.path
        folder = self.path.parent
        try:
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            with FileLock(folder / "rasa.lock"), tempfile.TemporaryDirectory(dir=folder) as project:
                if not self.path.exists():
                    self._train(Path(project)).replace(self.path)
                for old in sorted(folder.glob("rasa-*.tar.gz"), key=os.path.getmtime)[:-_MODELS_KEPT]:
                    old.unlink()
        except OSError as error:
            raise DialogueError(
                f"The dialogue model cannot be saved in {folder} ({error.strerror}). "
                "Set MOODWELL_CACHE to a folder that you can write to."
            ) from None
        return self.path

    def _train(self, project: Path) -> Path:
        write_project(self._files, project)
        paths = [str(Path(__file__).parents[2]), *filter(None, [os.environ.get("PYTHONPATH")])]
        environment = os.environ | {"RASA_MAX_CACHE_SIZE": "0", "PYTHONPATH": os.pathsep.join(paths)}
        command = [sys.executable, "-W", "ignore", "-c", _TRAIN]
        done = subprocess.run(
            command, cwd=project, env=environment, stdin=subprocess.DEVNULL, capture_output=True, text=True
        )
        model = project / "models" / "model.tar.gz"
        if not model.exists():
            cause = (done.stderr.strip().splitlines() or ["no reason given"])[-1]
            raise DialogueError(
                f"Rasa could not build the dialogue model: {cause}. Try reinstalling Moodwell."
            )
        return model


def _is_usable(model: Path) -> bool:
    # Unlike Path.exists, this does not raise for a folder that may not be entered.
    nearest = next(path for path in (model, *model.parents) if os.access(path, os.F_OK))
    return nearest == model or (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK))
