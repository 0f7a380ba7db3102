import re
from collections import Counter

import pytest

from data_merge.labels import EMOTIONS, TOPICS, TRAPS
from dialogue.reflections import everything_sayable
from dialogue.reflections.cues import passage_of
from dialogue.reflections.routes import rules
from dialogue.reflections.stock import stock
from dialogue.reflections.topics import mentions, topics
from dialogue.understanding.content import read_content
from dialogue.understanding.feelings import feeling_words

LINES = [line for lines in everything_sayable().values() for line in lines]


def topics_in(text):
    return [mention.topic.name for mention in mentions(passage_of(text), None)]


@pytest.mark.parametrize("topic", topics(), ids=lambda topic: topic.name)
def test_each_topic_matches_its_examples_and_not_its_counterexamples(topic):
    assert [text for text in topic.examples if topic.name not in topics_in(text)] == []
    assert [text for text in topic.counterexamples if topic.name in topics_in(text)] == []


def test_every_line_is_a_statement_and_none_is_listed_twice():
    assert [line for line in LINES if not line.endswith(".") or "?" in line or "!" in line] == []
    assert [line for line, count in Counter(LINES).items() if count > 1 and "{who}" not in line] == []


def test_no_line_claims_a_feeling():
    claim = re.compile(
        r"\bI(?:'m| am) (?:so )?(?:glad|happy|sad|sorry|proud)|\bI (?:feel|care|love|hope|know how)"
    )
    assert [line for line in LINES if claim.search(line)] == []


def test_a_line_that_holds_a_self_attack_calls_it_a_thought():
    holding = [line for line in LINES if "{thought}" in line]
    assert holding
    assert all("the thought that {thought}" in line.lower() for line in holding)


def test_every_topic_has_a_line_for_when_nobody_is_named():
    assert all(any(not line.slots for line in pool) for topic in topics() for pool in topic.lines.values())


def test_the_content_files_agree_on_names():
    families = feeling_words().families
    impressions = read_content("reflections/hearing")["families"]
    assert {family.label for family in families.values()} | set(impressions) <= set(EMOTIONS)
    assert all(f"feelings.{name}.follow" in stock() for name in families)
    assert all(f"feelings.{name}.sounds" in stock() for name in impressions.values())
    assert {topic.model_topic for topic in topics()} <= {None, *TOPICS}
    assert {topic.model_emotion for topic in topics()} <= {None, *EMOTIONS}
    assert {name for rule in rules() for name in rule.feelings} <= set(families)
    assert {name for rule in rules() for name in rule.topics} <= {topic.name for topic in topics()}
    assert set(read_content("reflections/traps")["cues"]) == set(TRAPS) - {"none"}
