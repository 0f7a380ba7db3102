"""An operator's folder adds a module, and changes one under someone's open exercise."""

import dataclasses
from contextlib import closing

import pytest

from bot.storage.database import Database
from bot.wiring import wire
from dialogue.reflections import Style
from tests.bot.people import Person

FILES = {
    "thought_record.yaml": """
id: thought_record
title: Thought record
why: It helps.
steps:
  - {id: situation, type: text, ask: "Where were you?"}
  - {id: body, type: text, ask: "What did your body do?"}
  - {id: strength, type: number, low: 0, high: 10, ask: "How strong?"}
""",
    "kindness.yml": """
id: kindness
title: Kind letter
about: write to yourself
why: It softens things.
steps:
  - {id: letter, type: text, ask: "What would a friend write?"}
  - {type: say, text: "You wrote “{letter}”."}
""",
    "lines.yaml": """
helplines:
  GB: {name: United Kingdom, synonyms: UK, call: call 0100, other_route: text us, emergency: 999}
""",
}


@pytest.fixture(scope="module")
def changed(settings, companion, tmp_path_factory):
    folder = tmp_path_factory.mktemp("scripts")
    for name, text in FILES.items():
        (folder / name).write_text(text, encoding="utf-8")
    with wire(dataclasses.replace(settings, scripts=folder, replies=Style.TONE)) as wired:
        yield wired


@pytest.fixture
def client(changed, settings, request):
    with closing(Database.of(settings)) as database:
        yield Person(changed, database, request.node.name[:60]).onboard()


def test_an_added_module_is_in_the_menu_and_is_recorded(client):
    assert "Kind letter" in client.say("menu").options
    assert "You wrote “Go easy”" in client.say("stop", "kind letter", "Go easy").text
    assert client.record("kindness").answers == {"letter": "Go easy"}


def test_the_help_lines_can_be_overridden(client):
    assert "0100" in client.say("help").text


def test_the_tone_only_setting_names_no_topic_or_feeling(client):
    assert "humiliated" not in client.say("My manager shouted at me and I felt humiliated").text


def test_a_script_that_changes_under_an_open_exercise_loses_no_answer(person, changed):
    person.say("thought record", "An exam", "scared")
    person.companion = changed
    assert person.visit(days=1).step == "thought_record.body"
    record = person.say("It shook", "7").record("thought_record")
    assert record.finished
    assert record.answers == {"situation": "An exam", "feeling": "scared", "body": "It shook", "strength": 7}


def test_a_message_in_flight_to_a_removed_question_is_kept(person, changed):
    person.say("thought record", "An exam").companion = changed
    assert person.say("scared").step == "thought_record.body"
    assert person.record("thought_record").answers["feeling"] == "scared"


def test_a_module_that_is_removed_leaves_its_answers_and_no_dead_end(client, companion):
    client.say("kind letter", "Go easy", "kind letter").companion = companion
    assert client.visit().step.startswith("talk.")
    assert client.record("kindness").answers == {"letter": "Go easy"}
