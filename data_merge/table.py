"""A table of results, for a report or a terminal."""

from collections.abc import Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Table:
    title: str
    columns: Sequence[str]
    rows: list[tuple[object, ...]] = field(default_factory=list)

    def add(self, *cells: object) -> None:
        self.rows.append(cells)

    def cells(self) -> list[list[str]]:
        return [[_shown(cell) for cell in row] for row in self.rows]

    def markdown(self) -> str:
        lines = (self.columns, ["---"] * len(self.columns), *self.cells())
        return f"## {self.title}\n\n" + "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _shown(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.3f}"
    if isinstance(cell, int):
        return f"{cell:,}"
    return "" if cell is None else str(cell)
