"""Lays out the CONSORT flow diagram."""

from dataclasses import dataclass, field
from textwrap import wrap

from bot.study.analysis.flow import Flow, Group

WIDTH, LINE, PADDING = 300, 19, 10
_GAP, _BETWEEN, _LETTERS = 28, 40, 38


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    lines: list[str]
    # How many of the lines are its heading.
    heading: int
    width: int = WIDTH

    def baseline(self, line: int) -> float:
        return self.y + PADDING + LINE * (line + 0.75)

    @property
    def bottom(self) -> float:
        return self.y + 2 * PADDING + LINE * len(self.lines)


@dataclass
class Diagram:
    width: float
    boxes: list[Box] = field(default_factory=list)
    # SVG paths, each of which ends in an arrowhead.
    arrows: list[str] = field(default_factory=list)

    @property
    def height(self) -> float:
        return max(box.bottom for box in self.boxes) + 1

    def add(self, x: float, y: float, heading: str, *details: str) -> Box:
        head = wrap(heading, _LETTERS - 4)
        rest = [line for each in details for line in wrap(each, _LETTERS)]
        self.boxes.append(Box(x, y, [*head, *rest], len(head)))
        return self.boxes[-1]


def consort_diagram(flow: Flow) -> Diagram:
    columns = len(flow.arms) * (WIDTH + _BETWEEN) - _BETWEEN
    middle = 1 + columns / 2
    diagram = Diagram(max(columns + 2, middle + _BETWEEN / 2 + WIDTH + 1))
    assessed = diagram.add(middle - WIDTH / 2, 1, _count("Assessed for eligibility", flow.assessed))
    reasons = [_count(*each) for each in flow.excluded.items()]
    excluded = diagram.add(
        middle + _BETWEEN / 2,
        assessed.bottom + _GAP / 2,
        _count("Excluded", sum(flow.excluded.values())),
        *reasons,
    )
    randomised = diagram.add(
        assessed.x, excluded.bottom + _GAP / 2, _count("Randomised", flow.everyone.allocated)
    )
    diagram.arrows += [
        f"M{middle} {assessed.bottom}V{randomised.y}",
        f"M{middle} {excluded.y + LINE}H{excluded.x}",
    ]
    above, top = [randomised] * len(flow.arms), randomised.bottom + 1.5 * _GAP
    for row in zip(*(_stages(arm, group) for arm, group in flow.arms.items()), strict=True):
        boxes = [diagram.add(1 + at * (WIDTH + _BETWEEN), top, *lines) for at, lines in enumerate(row)]
        diagram.arrows += [
            f"M{one.x + WIDTH / 2} {one.bottom}V{top - 0.75 * _GAP}H{other.x + WIDTH / 2}V{top}"
            for one, other in zip(above, boxes, strict=True)
        ]
        above, top = boxes, max(box.bottom for box in boxes) + _GAP
    return diagram


def _stages(arm: str, it: Group) -> list[list[str]]:
    under_way = [_count("Still under way", it.under_way)] if it.under_way else []
    return [
        [
            _count(f"Allocated to {arm}", it.allocated),
            _count("Received it", it.received),
            _count("Did not receive it", it.allocated - it.received),
        ],
        [
            _count("Completed", it.completed),
            _count("Lost to follow-up", it.lost),
            _count("Discontinued", it.discontinued),
            *under_way,
        ],
        [
            _count("Analysed", it.analysed),
            _count("No primary outcome", it.allocated - it.analysed - it.erased),
            _count("Data erased on request", it.erased),
        ],
    ]


def _count(name: str, count: int) -> str:
    return f"{name} (n\u00a0=\u00a0{count:,})"
