"""Someone who does one exercise over and over, and knows what each reply and the database should hold."""

import itertools
from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from sqlalchemy import select

from benchmarks.traffic.clients import Client
from bot.storage import tables
from bot.storage.conversations import Conversations
from bot.storage.database import Database
from bot.storage.history import History

MODULE, MARK = "good_things", "garden"
STEPS = [f"{thing}{part}" for thing in ("first", "second", "third") for part in ("", "_felt", "_why")]
_numbers = itertools.count(1000)


@dataclass
class Diarist:
    client: Client
    version: int
    messages: int = 0
    # Where they are in a round: the exercise's name, its nine answers, and one remark.
    place: int = 0
    sittings: list[dict[str, str]] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    wrong: Counter[str] = field(default_factory=Counter)

    def next_text(self) -> str:
        if self.place == 0:
            return "good things"
        if self.place > len(STEPS):
            return f"I am upset that the bus to {MARK} {next(_numbers)} was late"
        return f"A pleasant walk in {MARK} {next(_numbers)}"

    def acknowledged(self, text: str, turn: dict[str, Any]) -> None:
        place, self.place = self.place, (self.place + 1) % (len(STEPS) + 2)
        self.wrong["lost"] += turn["turn"] <= self.version
        self.wrong["doubled"] += turn["turn"] > self.version + 1
        self.version, self.messages = turn["turn"], self.messages + 1
        if place == 0:
            self.sittings.append({})
        elif place <= len(STEPS):
            self.sittings[-1][STEPS[place - 1]] = text
        else:
            self.remarks.append(text)
        if place < len(STEPS):
            self.wrong["wrong step"] += turn["step"] != f"{MODULE}.{STEPS[place]}"
        elif place == len(STEPS):
            # The summary quotes them, whether or not they are stored.
            summary = " ".join(turn["replies"])
            self.wrong["lost"] += sum(self.sittings[-1][step] not in summary for step in STEPS[::3])

    def audit(self, database: Database) -> Counter[str]:
        wrong, version = self.wrong.copy(), Conversations(database, "").load(self.client.name).version
        wrong["lost"] += max(self.version - version, 0)
        wrong["doubled"] += max(version - self.version, 0)
        history = History(database, self.client.name)
        records = [record.answers for record in history.records() if record.module == MODULE]
        stored = Counter(pair for answers in records for pair in answers.items() if pair[0] in STEPS)
        stored.update(entry.text for entry in history.mood() if not entry.step.startswith(MODULE))
        sent = Counter([*(pair for each in self.sittings for pair in each.items()), *self.remarks])
        if self.client.storing:
            wrong["lost"] += (sent - stored).total()
            wrong["doubled"] += (stored - sent).total()
        else:
            wrong["readable"] += sum(text in everything(database) for text in self._texts())
        return wrong

    def _texts(self) -> list[str]:
        return [*(text for each in self.sittings for text in each.values()), *self.remarks]


@cache
def everything(database: Database) -> str:
    with database.reading() as connection:
        return repr([connection.execute(select(table)).all() for table in tables.metadata.tables.values()])
