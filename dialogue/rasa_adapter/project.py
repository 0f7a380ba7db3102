"""Compiles the script to a Rasa project: a form for each module, a slot for each question, a rule for
each move. It holds no wording, so rewording a script needs no new Rasa model."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from dialogue.engine.handlers import HANDLERS
from dialogue.engine.message import Move
from dialogue.script.library import Script

STATE_SLOT = "conversation"
_COMPONENTS = "dialogue.rasa_adapter.components"
_ACTIONS = """from dialogue.rasa_adapter.action_server import declare_actions

ACTIONS = declare_actions(scripts={scripts!r}, replies={replies!r})
"""


def form_name(module: str) -> str:
    return f"{module}_form"


def slot_name(module: str, step: str) -> str:
    return f"{module}__{step}"


def action_name(move: Move) -> str:
    return f"action_on_{move.value}"


def project_files(script: Script, standalone: Mapping[str, str | None] | None = None) -> dict[str, str]:
    """`standalone` gives the components the settings that Moodwell supplies when it embeds them."""
    documents = {
        "domain.yml": _domain(script),
        "config.yml": _config(standalone or {}),
        "data/rules.yml": {"version": "3.1", "rules": [_rule(move) for move in HANDLERS]},
        # The listener needs no training, but without examples Rasa leaves the NLU pipeline out.
        "data/nlu.yml": {
            "version": "3.1",
            "nlu": [{"intent": word, "examples": f"- {word}\n"} for word in ("help", "menu")],
        },
    }
    if standalone is not None:
        documents["endpoints.yml"] = {"action_endpoint": {"url": "http://127.0.0.1:5055/webhook"}}
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    files = {
        name: yaml.dump(document, Dumper=dumper, sort_keys=False) for name, document in documents.items()
    }
    if standalone is not None:
        files["actions.py"] = _ACTIONS.format_map(standalone)
    return files


def write_project(files: Mapping[str, str], folder: Path) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def _domain(script: Script) -> dict[str, Any]:
    slots = {STATE_SLOT: _slot({"type": "custom"})}
    forms = {}
    for module in script.modules.values():
        form = form_name(module.id)
        names = [slot_name(module.id, question.id) for question in module.questions]
        if names:
            forms[form] = {"required_slots": names}
        for name in names:
            condition = {"active_loop": form, "requested_slot": name}
            slots[name] = _slot({"type": "from_text", "intent": Move.ANSWER.value, "conditions": [condition]})
    return {
        "version": "3.1",
        "intents": [move.value for move in Move],
        "slots": slots,
        "forms": forms,
        "actions": [
            *map(action_name, HANDLERS),
            *(f"validate_{form}" for form in forms),
            *(f"action_ask_{name}" for name in slots if name != STATE_SLOT),
        ],
        # Expiry would drop an open form without a word.
        "session_config": {"session_expiration_time": 0, "carry_over_slots_to_new_session": False},
    }


def _slot(mapping: dict[str, Any]) -> dict[str, Any]:
    return {"type": "any", "influence_conversation": False, "mappings": [mapping]}


def _rule(move: Move) -> dict[str, Any]:
    return {
        "rule": move.value.replace("_", " "),
        "steps": [{"intent": move.value}, {"action": action_name(move)}],
    }


def _config(settings: Mapping[str, str | None]) -> dict[str, Any]:
    def given(*names: str) -> dict[str, str | None]:
        return {name: settings[name] for name in names if settings.get(name)}

    return {
        "recipe": "default.v1",
        "assistant_id": "moodwell",
        "language": "en",
        "pipeline": [
            {"name": f"{_COMPONENTS}.EmotionEstimator", **given("estimator", "model_dir", "word_list")},
            {"name": f"{_COMPONENTS}.CrisisScreen"},
            {"name": f"{_COMPONENTS}.MoveClassifier", **given("scripts")},
        ],
        "policies": [{"name": "RulePolicy", "enable_fallback_prediction": False}],
    }
