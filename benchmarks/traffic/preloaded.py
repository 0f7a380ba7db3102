"""Imported once by the process that forks each server, so that a hundred starts do not import Rasa again."""

import gc
import importlib

from dialogue.safety.screening import screen

for name in ("dialogue.rasa_adapter.runtime", "bot.web.app", "bot.web.server", "bot.storage.postgres"):
    importlib.import_module(name)
screen("This compiles the patterns.")
gc.freeze()
