from dataclasses import dataclass
from enum import Enum


class Verdict(str, Enum):
    OK = "ok"
    WARNING = "warning"
    PROBLEM = "problem"


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    found: str
    # Empty when nothing is wrong, or when `found` is one of Moodwell's own errors, which name their mend.
    mend: str = ""


def ok(found: str) -> Finding:
    return Finding(Verdict.OK, found)


def warning(found: str, mend: str) -> Finding:
    return Finding(Verdict.WARNING, found, mend)


def problem(found: str, mend: str = "") -> Finding:
    return Finding(Verdict.PROBLEM, found, mend)
