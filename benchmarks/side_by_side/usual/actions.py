"""The action server: it checks numbers, answers by valence, and commits mood entries and records."""

import json
import os
import sqlite3

from rasa_sdk import Action, FormValidationAction
from rasa_sdk.events import AllSlotsReset

database = sqlite3.connect(os.environ["MOODS"], check_same_thread=False)
database.execute("CREATE TABLE IF NOT EXISTS entries (person, at DEFAULT CURRENT_TIMESTAMP, content)")


def store(tracker, content):
    with database:
        row = tracker.sender_id, json.dumps(content)
        database.execute("INSERT INTO entries (person, content) VALUES (?, ?)", row)


def number_up_to(highest):
    def validate(self, value, dispatcher, tracker, domain):
        valid = value.isdigit() and int(value) <= highest
        return {tracker.get_slot("requested_slot"): int(value) if valid else None}

    return validate


def reflect(self, value, dispatcher, tracker, domain):
    vad = tracker.latest_message["vad"]
    store(tracker, {"text": value, "vad": vad})
    dispatcher.utter_message("That sounds hard." if vad[0] < 0.5 else "That sounds good.")
    return {tracker.get_slot("requested_slot"): value}


class ValidateCheckIn(FormValidationAction):
    validate_pleasantness = validate_energy = validate_control = number_up_to(10)
    validate_past = validate_present = validate_future = reflect

    def name(self):
        return "validate_check_in_form"


class ValidateThoughtRecord(FormValidationAction):
    validate_strength = validate_strength_after = number_up_to(100)
    validate_thought = validate_deeper_thought = reflect

    def name(self):
        return "validate_thought_record_form"


class Save(Action):
    def name(self):
        return "action_save"

    def run(self, dispatcher, tracker, domain):
        store(tracker, tracker.current_slot_values())
        dispatcher.utter_message("That is saved.", json_message={"step": "done"})
        return [AllSlotsReset()]
