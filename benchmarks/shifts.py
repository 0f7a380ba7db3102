"""How often the shift detector raises a false alarm, and how often it finds a planted shift.

Each diary writer's own ratings become a Moodwell export, which is read back as an import would be. Shuffling
the ratings keeps each person's spread and destroys any real shift, so every alarm is a false one.
"""

import argparse
import json
import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from pathlib import Path

from bot.mood.points import MoodPoint
from bot.mood.shift import RECENT, SHORTEST_BASELINE, shifts
from bot.transfer.files import read_file
from data_merge.readers import diaries
from data_merge.table import Table
from dialogue.script.library import Script, load_script

Series = Sequence[MoodPoint]
FIRST_LOOK = RECENT + SHORTEST_BASELINE


def exports(corpora: Path, split: str = "all") -> dict[str, bytes]:
    """By writer. The corpus names no time zone, so its times are taken as UTC."""
    entries = defaultdict(list)
    for number, example in enumerate(diaries.read(corpora)):
        if split in ("all", example.split):
            rating = {name: example.labels[name] for name in ("valence", "arousal")}
            at = example.labels["at"].replace(" ", "T") + "+00:00"
            entry = {"id": str(number), "at": at, "source": "self_rating", "step": "diary.rating"}
            entries[str(example.person)].append(entry | rating | {"text": example.text})
    heading = {"format": "moodwell-export", "version": 1}
    return {
        person: json.dumps(heading | {"joined": min(each["at"] for each in own), "entries": own}).encode()
        for person, own in entries.items()
    }


def series_of(exported: Iterable[bytes], script: Script) -> list[Series]:
    read = (read_file(each, script, {}, None).entries for each in exported)
    return [sorted(entries, key=lambda entry: entry.at) for entries in read]


def shuffled(series: Series, chance: random.Random) -> Series:
    values = chance.sample([each.valence for each in series], len(series))
    return [replace(each, valence=value) for each, value in zip(series, values, strict=True)]


def daily(series: Series, chance: random.Random) -> Series:
    """One entry a day gives the detector a look at every entry, which is the most that it can have."""
    start = datetime.fromisoformat("2024-01-01T12:00+00:00")
    return [replace(each, at=start + timedelta(day)) for day, each in enumerate(shuffled(series, chance))]


def for_a_year(series: Series, chance: random.Random) -> Series:
    return daily(chance.choices(series, k=365), chance)


@dataclass
class Alarms:
    series: int = 0
    looks: int = 0
    alarms: int = 0

    @property
    def per_30(self) -> float:
        """Only days on which an alarm is possible are counted, so short series cannot flatter the rate."""
        return 30 * self.alarms / self.looks


def false_alarms(
    people: Iterable[Series], copy: Callable[[Series, random.Random], Series], copies: int
) -> Alarms:
    found, chance = Alarms(), random.Random(0)
    for series in people:
        for _ in range(copies):
            made = copy(series, chance)
            if (looks := len({each.at.date() for each in made}) - FIRST_LOOK + 1) > 0:
                found.series += 1
                found.looks += looks
                found.alarms += len(shifts(made))
    return found


def found_when_planted(people: Sequence[Series], fall: float, copies: int) -> float:
    """After 28 days, every rating of the next 14 is lower by `fall`, as far as the scale allows."""
    chance, found = random.Random(0), 0
    for series in people:
        for _ in range(copies):
            made = daily(chance.choices(series, k=42), chance)
            lowered = [replace(each, valence=max(0, (each.valence or 0) - fall)) for each in made[28:]]
            falls = (each for each in shifts([*made[:28], *lowered]) if each.mean < each.baseline)
            found += any(each.last >= lowered[0].at.date() for each in falls)
    return found / (len(people) * copies)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpora", type=Path, required=True)
    parser.add_argument("--split", choices=("all", "train", "dev", "test"), default="all")
    parser.add_argument("--copies", type=int, default=100)
    options = parser.parse_args()
    people = series_of(exports(options.corpora, options.split).values(), load_script())
    longer = [series for series in people if len(series) >= FIRST_LOOK]
    title = f"False alarms: {len(people)} writers, {len(longer)} with {FIRST_LOOK} entries or more"
    alarms = Table(title, ["Copies", "Series", "Days at risk", "Alarms", "Per 30"])
    for name, copy, copies in (
        ("Shuffled, at their own times", shuffled, options.copies),
        ("Shuffled, one a day", daily, options.copies),
        ("Drawn afresh, daily for a year", for_a_year, max(1, options.copies // 20)),
    ):
        found = false_alarms(longer, copy, copies)
        alarms.add(name, found.series, found.looks, found.alarms, f"{found.per_30:.1%}")
    planted = Table("A planted fall, found within 14 daily entries", ["Points of 10", "Found"])
    for fall in (0.2, 0.3, 0.4, 0.5):
        planted.add(f"{fall * 10:g}", f"{found_when_planted(longer, fall, max(1, options.copies // 10)):.0%}")
    print(alarms.markdown(), planted.markdown(), sep="\n\n")


if __name__ == "__main__":
    main()
