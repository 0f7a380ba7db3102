"""Synthetic participants, who know nothing but what the HTTP API tells them.

One who hears their own feeling word said back scores the SUS higher, and only full replies say it back.
So the effect reaches the report only if allocation, treatment, storage and analysis agree on each one's arm.
"""

import csv
import io
import json
import random
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx

PROTOCOL = Path(__file__).with_name("protocol.yaml")
STUDIES = "/api/research/studies"
SUS_MEAN, SUS_SD, PLANTED = 60, 12, 8

# What they write, and the valence, arousal and dominance that they rate it with.
_EVENTS = {
    "My manager criticised my report in front of everyone": (0.2, 0.7, 0.3),
    "I went for a long walk with an old friend": (0.8, 0.5, 0.7),
    "The train was cancelled and I missed the interview": (0.2, 0.7, 0.2),
    "I did the shopping and cleaned the kitchen": (0.5, 0.4, 0.6),
    "I passed my driving test this morning": (0.9, 0.8, 0.8),
    "I have an exam on Friday and have not started revising": (0.3, 0.7, 0.3),
}
_FEELINGS = {"lonely": (0.2, 0.3, 0.3), "frustrated": (0.2, 0.7, 0.4), "hopeful": (0.8, 0.6, 0.6)}
# By a participant's number, out of every 32.
_FATES = {5: "wanders off", 13: "withdraws", 21: "erases", 3: "raises a concern"}


@dataclass
class Simulated:
    client: httpx.Client
    chance: random.Random
    fate: str | None
    planted: float
    heard: bool = False
    sus: float | None = None

    def take_part(self, key: str) -> None:
        consent = {"version": "1", "inference": True, "free_text": self.chance.random() < 0.5}
        given = {"key": key, "consent": consent, "adult": True, "eligibility": {"english": True}}
        self.client.headers["X-CSRF-Token"] = self._send("POST", "/api/study/enrolments", given)["csrf"]
        self._depression = self.chance.gauss(9, 4)
        self._answer_what_is_due()
        self._check_in()
        if self.fate in ("withdraws", "erases"):
            self._send("POST", "/api/study/withdrawal", {"erase": self.fate == "erases"})
        elif self.fate != "wanders off":
            assert self._answer_what_is_due()["completion_code"]

    def _check_in(self) -> None:
        turn, feeling = self._send("POST", "/api/visits"), self.chance.choice(list(_FEELINGS))
        while turn["step"].startswith("safety."):
            turn = self._say("no")
        if not turn["step"].startswith("check_in."):
            self._say("check in")
        for _ in range(3):
            self._say(str(self.chance.randint(3, 7)))
        past, future = self.chance.sample(list(_EVENTS), 2)
        self._say(past, _EVENTS[past])
        reflection = self._say(f"I feel {feeling} today", _FEELINGS[feeling])["replies"][0]
        self.heard = feeling in reflection.lower()
        self._say(future, _EVENTS[future])

    def _say(self, text: str, felt: tuple[float, ...] = ()) -> Any:
        turn = self._send("POST", "/api/messages", {"text": text})
        if turn["rate"]:
            # The server chooses which turns are rated, so this must not draw from the seeded stream.
            rating = dict(zip(("valence", "arousal", "dominance"), felt, strict=True))
            self._send("PUT", f"/api/study/ratings/{turn['rate']}", rating)
        return turn

    def _answer_what_is_due(self) -> Any:
        standing = self._send("GET", "/api/study")
        while asked := standing["questionnaire"]:
            names = {name: asked[name] for name in ("timepoint", "instrument")}
            standing = self._send("POST", "/api/study/answers", {**names, "answers": self._answers(**names)})
        return standing

    def _answers(self, timepoint: str, instrument: str) -> list[int]:
        chance = self.chance
        if instrument == "sus":
            points = spread(chance, chance.gauss(SUS_MEAN + self.planted * self.heard, SUS_SD) / 2.5, 10, 4)
            self.sus = 2.5 * sum(points)
            return [5 - each if at % 2 else 1 + each for at, each in enumerate(points)]
        if instrument == "phq9":
            ninth = self.fate == "raises a concern" and timepoint == "baseline"
            return [*spread(chance, chance.gauss(self._depression, 2), 8, 3), int(ninth)]
        if instrument == "eu":
            return [1 + each for each in spread(chance, chance.gauss(7, 2), 3, 4)]
        return spread(chance, chance.gauss(6, 2), 1, 10)

    def _send(self, method: str, path: str, body: Any = None) -> Any:
        response = self.client.request(method, path, json=body).raise_for_status()
        return response.json() if response.content else None


@dataclass
class Trial:
    people: list[Simulated]
    export: zipfile.ZipFile

    def rows(self, name: str) -> list[dict[str, str]]:
        return list(csv.DictReader(io.StringIO(self.export.read(name).decode("utf-8-sig"))))

    @property
    def results(self) -> dict[str, Any]:
        return {
            each["outcome"]: each for each in map(json.loads, self.export.read("results.jsonl").splitlines())
        }

    @property
    def own_difference(self) -> float:
        """Worked out by the participants themselves, from what they were told and what they answered."""
        scores = [
            [it.sus for it in self.people if it.sus is not None and it.heard is heard]
            for heard in (True, False)
        ]
        return sum(scores[0]) / len(scores[0]) - sum(scores[1]) / len(scores[1])


def spread(chance: random.Random, total: float, items: int, most: int) -> list[int]:
    """Item answers from 0 to `most` that add up to the total, as nearly as they can."""
    chosen = chance.sample(range(items * most), min(items * most, max(0, round(total))))
    return [sum(point % items == item for point in chosen) for item in range(items)]


def run_trial(
    researcher: httpx.Client, new_client: Callable[[], httpx.Client], size: int, planted: float = PLANTED
) -> Trial:
    study = (
        researcher.post(STUDIES, json={"protocol": PROTOCOL.read_text(encoding="utf-8")})
        .raise_for_status()
        .json()
    )
    address, key = f"{STUDIES}/{study['id']}", study["link"].rpartition("/")[2]
    researcher.post(f"{address}/opening").raise_for_status()
    for turned_away in ({"consent": None}, {"consent": {"version": "1"}, "adult": False}):
        new_client().post("/api/study/enrolments", json={"key": key, **turned_away}).raise_for_status()
    people = [Simulated(new_client(), random.Random(at), _FATES.get(at % 32), planted) for at in range(size)]
    for person in people:
        person.take_part(key)
        person.client.close()
    researcher.post(f"{address}/closing").raise_for_status()
    export = researcher.get(f"{address}/export").raise_for_status().content
    return Trial(people, zipfile.ZipFile(io.BytesIO(export)))
