import random

import pytest

from tests.bot.people import DISCLOSURE

COMMANDS = ["stop", "back", "skip", "menu", "help", "resume", "start again", "safety plan", "bye", "thanks"]
ASIDES = [
    "why are you asking?",
    "who can see this?",
    "that's not it",
    "no, more angry than sad",
    "I don't know",
]
NOISE = [
    "",
    "🙂",
    "/restart",
    "0[ {thought}",
    "a\0b",
    "-1",
    "1e9",
    "٣",
    "yes",
    "no",
    "I'm panicking",
    DISCLOSURE,
]


def _fitting(person, chance, number):
    prompt = person.reply.prompt
    if prompt.expects == "number":
        return str(chance.randint(*map(int, prompt.options)))
    return (
        chance.choice(prompt.options) if prompt.expects == "choice" else f"The parcel {number} came at noon"
    )


@pytest.mark.parametrize("seed", range(4))
def test_no_dead_end_no_empty_reply_and_no_lost_answer(person, seed):
    chance, script = random.Random(seed), person.companion.script
    titles = [module.header.title for module in script.exercises]
    for number in range(150):
        step, roll = person.step, chance.random()
        message = _fitting(person, chance, number)
        if roll < 0.02:
            person.visit(days=chance.choice([0, 1, 20]))
            continue
        if roll < 0.4:
            message = chance.choice(chance.choice([COMMANDS, ASIDES, NOISE, titles]))
        if step.startswith("privacy."):
            message = "stop"
        person.say(message)
        assert person.reply.saved or "\0" in message, (step, message)
        assert not any("{" in line.replace("{thought}", "") for line in person.reply.replies)
        module = step.split(".")[0]
        if message.startswith("The parcel") and script.modules[module].is_exercise:
            assert message in str([record.answers for record in person.stored.records()]), step
    person.say("menu", "check in")
    assert person.step.startswith("check_in.")
