"""The same actions for `rasa run actions`, which has no database: it remembers until it stops."""

from datetime import datetime
from pathlib import Path
from typing import Any

import rasa_sdk

from dialogue.engine.following import Following
from dialogue.engine.journal import Journal, NoMemory
from dialogue.engine.prompt import Prompt, prompt_of
from dialogue.engine.state import State
from dialogue.rasa_adapter.actions import Action, Actions, Events
from dialogue.reflections import Reflector, Style
from dialogue.script.library import Script, load_script


def declare_actions(scripts: str | None, replies: str) -> list[type]:
    """The action server finds its actions by looking for subclasses."""
    journals: dict[str, Journal] = {}

    def surroundings(sender: str) -> tuple[Journal, datetime, Following]:
        return journals.setdefault(sender, Journal(NoMemory())), datetime.now().astimezone(), Following()

    script = load_script(*([Path(scripts)] if scripts else []))
    actions = Actions(script, Reflector(Style(replies)), surroundings)
    return [_subclass(name, action, script) for name, action in actions.by_name.items()]


def _subclass(action_name: str, action: Action, script: Script) -> type:
    class Declared(rasa_sdk.Action):
        def name(self) -> str:
            return action_name

        def run(self, dispatcher: Any, tracker: Any, domain: Any) -> Events:
            events = action(dispatcher, tracker)
            if action_name.startswith("action_ask_"):
                _list_options(dispatcher, prompt_of(script, State.from_json(events[0]["value"])))
            return events

    return Declared


def _list_options(dispatcher: Any, prompt: Prompt | None) -> None:
    """As text, because buttons would stop `rasa shell` from taking a person's own words."""
    if prompt and prompt.expects == "choice":
        rows = zip(prompt.shortcuts, prompt.options, strict=True)
        dispatcher.utter_message(text="  ".join(f"[{shortcut}] {label}" for shortcut, label in rows))
