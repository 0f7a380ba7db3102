"""Who got how far: CONSORT's counts, and the safety counts."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.study.model import Case, Step
from bot.study.protocol import Protocol
from data_merge.table import Table

_REASONS = {"under_18": "Under 18", "declined": "Declined to take part"}


@dataclass(frozen=True)
class Group:
    allocated: int
    received: int
    completed: int
    # Left before completing. Those who were erased, then or later, are counted again in `erased`.
    discontinued: int
    lost: int
    erased: int
    analysed: int

    @property
    def under_way(self) -> int:
        return self.allocated - self.completed - self.discontinued - self.lost


@dataclass(frozen=True)
class Flow:
    assessed: int
    excluded: Mapping[str, int]
    everyone: Group
    arms: Mapping[str, Group]


def flow_of(protocol: Protocol, cases: Sequence[Case]) -> Flow:
    primary = next(each for each in protocol.measures if each.name == protocol.primary)

    def group(some: Sequence[Case]) -> Group:
        def count(step: Step, *unless: Step) -> int:
            return sum(case.did(step) and not any(map(case.did, unless)) for case in some)

        return Group(
            allocated=len(some),
            received=count(Step.RECEIVED),
            completed=count(Step.COMPLETED),
            discontinued=count(Step.WITHDREW, Step.COMPLETED, Step.LOST),
            lost=count(Step.LOST),
            erased=count(Step.ERASED),
            analysed=sum(case.score(primary) is not None for case in some),
        )

    randomised = [case for case in cases if case.participant.arm]
    excluded = Counter(_reason(case) for case in cases if not case.participant.arm)
    arms = {arm.id: group([it for it in randomised if it.participant.arm == arm.id]) for arm in protocol.arms}
    return Flow(len(cases), dict(sorted(excluded.items())), group(randomised), arms)


def safety_table(groups: Mapping[str, Sequence[Case]]) -> Table:
    """A count is of times that the safety questions began, and many of those end in a no."""
    table = Table("Safety conversations", ("Count", *groups))
    table.add("People with any", *(sum(case.did(Step.SAFETY) for case in some) for some in groups.values()))
    counts = [Counter(it for case in some for it in case.details(Step.SAFETY)) for some in groups.values()]
    table.add("Conversations", *(each.total() for each in counts))
    for concern in sorted(set().union(*counts)):
        table.add(f"About {concern.replace('_', ' ')}", *(each[concern] for each in counts))
    return table


def _reason(case: Case) -> str:
    for reason in case.details(Step.EXCLUDED):
        return _REASONS.get(reason, f"Not eligible: {reason.replace('_', ' ')}")
    return "Withdrew before randomisation" if case.did(Step.WITHDREW) else "Consented, not randomised"
