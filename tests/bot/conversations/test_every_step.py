"""Finds every question of every module by exploring the real dialogue, and tries the same things at each."""

import copy
from dataclasses import dataclass, replace
from datetime import datetime, timedelta, timezone

import pytest

from dialogue.engine.journal import Assignment, Journal, NoMemory
from dialogue.engine.offers import PAUSE_OFFERED
from dialogue.engine.prompt import open_question, prompt_of
from dialogue.engine.state import State
from dialogue.exchange import Dialogue, Exchange
from dialogue.safety.screening import Screening, screen
from dialogue.script.library import Script, load_script
from emotion_model.reading import Perception
from tests.bot.people import DISCLOSURE

SCRIPT = load_script()
STEPS = [f"{module.id}.{step.id}" for module in SCRIPT.modules.values() for step in module.questions]
WORDS = "The garden, the kitchen. Both need work."


@dataclass(frozen=True)
class Place:
    dialogue: Dialogue
    script: Script
    state: State
    journal: Journal
    now: datetime
    text: str = ""

    @property
    def prompt(self):
        return prompt_of(self.script, self.state)

    def say(self, text, screening=None, days=0):
        journal, now = copy.deepcopy(self.journal), self.now + timedelta(days=days, seconds=1)
        exchange = Exchange(self.state, journal, now, text, Perception(None), screening or screen(text or ""))
        outcome = self.dialogue.respond(exchange)
        assert outcome.replies
        return Place(self.dialogue, self.script, outcome.state, journal, now, "\n".join(outcome.replies))

    def through(self, *messages):
        return self.say(messages[0]).through(*messages[1:]) if messages else self


class _WithAssignment(NoMemory):
    def assignments(self):
        return [Assignment("1", "sleep", "A clinician", datetime(2024, 6, 3, tzinfo=timezone.utc))]


def _answers(place):
    prompt = place.prompt
    if prompt.expects == "choice":
        branches = (
            prompt.step.startswith(("menu.", "privacy.change", "plan_review.")) or len(prompt.options) < 5
        )
        return prompt.options if branches else (prompt.options[0], prompt.options[-1])
    return [WORDS if prompt.expects == "text" else prompt.options[1]]


def _explore(starts, found):
    pending = list(starts)
    while pending:
        place = pending.pop()
        # The same question can lead elsewhere once the person turns out to be under 18, or in danger.
        key = place.prompt.step, place.state.profile.adult is False, place.state.stack[-1].notes.get("acute")
        key += (place.state.stack[-1].notes.get("concern") == "overdose",)
        if key not in found:
            found[key] = place
            pending += [place.say(answer) for answer in reversed(_answers(place))]


@pytest.fixture(scope="module")
def places(companion):
    began = datetime(2024, 6, 3, tzinfo=timezone.utc)
    new = Place(companion.dialogue, companion.script, State(), Journal(NoMemory()), began).say(None)
    home = new.through("yes", "UK", "yes", "yes", "yes", "no", "no", "stop")
    planned = ["a", "b", "c", "1", "1", "Walk", "Monday"]
    pausing = home.say("thought record")
    pausing.state.stack[-1].notes[PAUSE_OFFERED] = True
    starts = [
        pausing.say("pause"),
        new,
        home.say("menu"),
        home.say(None),
        replace(home, journal=Journal(_WithAssignment())).say(None),
        home.say(None, days=5),
        home.through("I feel a bit sad", "that's not it"),
        home.say("I went to the shop"),
        home.through("safety plan", *["a walk"] * 6, "safety plan"),
        home.through("staying well", *["a walk"] * 4, "staying well"),
        home.through("worry time", "The boiler", "leave it", "6 pm", "worry time"),
        home.through("plan an activity", *planned).say(None, days=1),
        home.through("problem solving", *planned[:4], *planned[5:]).say(None, days=1).say("I did it"),
        home.through("safety plan").say("dark thoughts", Screening("suicide", False)),
        home.through(DISCLOSURE, "stop", DISCLOSURE),
        home.say("now", Screening("suicide", True, True)),
        home.say(DISCLOSURE).say("stop").say("there", Screening("suicide", cues=("means_known",))),
        home.say("something", Screening("suicide")).say("maybe"),
        home.say("I think I'm having a stroke"),
        new.through("yes", "UK", "yes", "yes", "yes", "no", "yes", *["0"] * 9),
    ]
    for concern in ("suicide", "self_harm", "abuse", "overdose", "eating", "harm_to_others"):
        asked = home.say("something", Screening(concern, False))
        starts += [
            asked,
            asked.say("stop").say(None, days=1),
            asked.say("stop").say(None, days=1).say("worse"),
        ]
    found = {}
    _explore(reversed(starts), found)
    return {step: place for (step, *_), place in reversed(found.items())}


def _each(places, keep=lambda step: True):
    return [(step, places[step]) for step in STEPS if keep(step)]


def _in_exercise(step):
    return SCRIPT.modules[step.split(".")[0]].is_exercise


def test_every_question_is_reached(places):
    assert set(STEPS) - set(places) == set()


def test_a_disclosure_at_any_step_starts_the_safety_path_and_the_step_then_resumes(places):
    for step, place in _each(places, lambda step: not step.startswith("safety.")):
        answers = place.state.stack[-1].answers
        place = place.say(DISCLOSURE)
        assert place.prompt.step.startswith("safety."), step
        while place.prompt.step.startswith("safety."):
            place = place.say("no")
        if step.startswith("talk."):
            assert place.prompt.step.startswith("talk.")
        else:
            assert (place.prompt.step, place.state.stack[-1].answers) == (step, answers)


def test_a_disclosure_at_any_safety_step_is_answered_and_stays_in_the_safety_path(places):
    for step, place in _each(places, lambda step: step.startswith("safety.")):
        place = place.say(DISCLOSURE)
        assert place.prompt.step.startswith("safety."), step
        line = SCRIPT.helplines.of(place.state.profile.country)
        assert any(route in place.text for route in (line.call, line.other_route, line.emergency)), step


def test_help_and_the_safety_plan_are_one_word_away_at_any_step(places):
    for step, place in _each(places):
        helped = place.say("help")
        assert helped.prompt.step == step and "in immediate danger" in helped.text
        assert place.say("safety plan").prompt.step.startswith("safety_plan."), step


def test_stop_then_resume_days_later_returns_to_the_same_step_with_the_same_answers(places):
    for step, place in _each(places, _in_exercise):
        stopped = place.say("stop")
        assert not stopped.prompt.step.startswith(step.split(".")[0] + "."), step
        if not stopped.state.concern_to_follow_up:
            resumed = stopped.say(None, days=3).say("resume")
            assert (resumed.prompt.step, resumed.state.stack[-1].answers) == (
                step,
                place.state.stack[-1].answers,
            )


def test_back_skip_and_menu_work_at_any_step(places):
    for step, place in _each(places, _in_exercise):
        sitting = place.state.stack[-1]
        before = f"{sitting.module}.{sitting.trail[-1]}" if sitting.trail else step
        assert place.say("back").prompt.step == before
        assert place.say("menu").prompt.step == "menu.choose", step
        skipped = place.say("skip")
        assert skipped.prompt.step != step and open_question(SCRIPT, skipped.state)
        assert all("skip" not in record.answers.values() for record in skipped.journal.records.values())
