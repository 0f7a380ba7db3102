"""Imported by the process that forks each server. It starts Moodwell once and closes it, so that a hundred
starts do not each import Rasa and compile the patterns."""

import importlib
import tempfile
from pathlib import Path

from bot.settings import Settings, load_settings
from bot.wiring import wire

with tempfile.TemporaryDirectory() as home, wire(Settings(Path(home), load_settings().cache)) as companion:
    companion.hear("nobody", "I am upset that the bus was late")
for name in ("bot.web.app", "bot.web.server", "bot.storage.postgres"):
    importlib.import_module(name)
