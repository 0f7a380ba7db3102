"""What context, causes, the pause and the forecast together add to a whole turn.

Two people hold the same conversation, message by message and by turns first, through one model, one Rasa
agent and one database. One has all four features and the other none.
"""

import argparse
import itertools
import os
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path

from bot.companion import Companion
from bot.settings import load_settings
from bot.storage.conversations import Conversations
from bot.storage.database import FILE_NAME, Database
from bot.wiring import wire
from data_merge.table import Table
from dialogue.engine.following import NO_FEATURES, Features

ONBOARDING = ("yes", "United Kingdom", "yes", "no", "no", "no", "not now", "stop")
TALK = (
    "My manager moved the deadline to Monday without asking me.",
    "I feel awful about it.",
    "it happened again",
    "I am upset because my sister forgot to ring on my birthday.",
    "The train was cancelled and I missed the start of the meeting.",
    "I walked home through the park, which helped a little.",
    "Then the boiler broke down, and I am worried about the bill.",
    "same as before",
    "I slept badly and I have been tense all day.",
    "My flatmate left the kitchen in a mess and I am so annoyed.",
    "I keep going over what I should have said.",
    "It has been a long and lonely week.",
)
CHECK_IN = (
    "Work was hectic and I snapped at a colleague, which I have been going over ever since.",
    "Tired, and a bit guilty.",
    "I am hoping that the weekend will be quieter.",
)
THOUGHT_RECORD = (
    *("thought record", "My report came back covered in corrections.", "ashamed and anxious"),
    *(
        "They will decide that I am not up to the job.",
        "80",
        "short",
        "One report is not my whole job.",
        "60",
    ),
)
WRITTEN = {*TALK, *CHECK_IN, *THOUGHT_RECORD[1:4], THOUGHT_RECORD[6]}


def visit(number: int) -> tuple[str, ...]:
    """Every fourth day is a low one, so that the forecast has something to say."""
    rating = "2" if number % 4 == 3 else "7"
    return ("stop", *TALK, "check in", rating, "5", "5", *CHECK_IN, *THOUGHT_RECORD)


def timed(
    sides: dict[str, Companion], visits: int, clock: Callable[[], float]
) -> dict[tuple[str, str], list[float]]:
    """Seconds, by side and kind of turn. The first visit only warms up."""
    seconds, order = defaultdict(list), itertools.cycle([list(sides), list(sides)[::-1]])
    now = datetime.now().astimezone() - timedelta(visits + 1)
    for number in range(visits + 1):
        now += timedelta(1)
        for name, companion in sides.items():
            companion.open(name, now)
        for message in (*(() if number else ONBOARDING), *visit(number)):
            now += timedelta(seconds=20)
            for name in next(order):
                began = clock()
                reply = sides[name].hear(name, message, now)
                taken = clock() - began
                assert reply.saved and not reply.concern, message
                for kind in ("All", "Free text")[: 1 + (message in WRITTEN)] if number else ():
                    seconds[name, kind].append(taken)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=12)
    parser.add_argument("--cpu", action="store_true", help="count CPU time, for a machine that is not idle")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        settings = replace(load_settings(), home=Path(home), database_url=None)
        with wire(settings) as wired:
            if wired.reader.conversation is None:
                raise SystemExit("The conversation model is not in use, so there is nothing to compare.")
            conversations = Conversations(Database(settings.home / FILE_NAME), wired.script.version)
            parts = wired.script, wired.reader, wired.dialogue, conversations
            features = {"with": Features(True, True, True, True), "without": NO_FEATURES}
            sides = {name: Companion(*parts, features=it) for name, it in features.items()}
            seconds = timed(sides, given.visits, time.process_time if given.cpu else time.perf_counter)
    title = f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}"
    table = Table(title, ["Turns", "Count", "Mean without", "Mean with", "Added"])
    for kind in ("All", "Free text"):
        count, plain, full = (
            len(seconds["with", kind]),
            sum(seconds["without", kind]),
            sum(seconds["with", kind]),
        )
        table.add(
            kind, count, *(f"{it / count * 1000:.1f} ms" for it in (plain, full)), f"{full / plain - 1:.1%}"
        )
    print(table.markdown())


if __name__ == "__main__":
    main()
