"""Figures from several seeds, gathered into tables."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from statistics import fmean, stdev

from data_merge.table import Table

# A table's title, a row's name, and that row's figures by column.
Row = tuple[str, str, Mapping[str, float]]


def tables(rows: Iterable[Row]) -> list[Table]:
    """A row that comes several times shows its mean and, if that varies, its standard deviation."""
    found: dict[str, dict[str, dict[str, list[float]]]] = defaultdict(dict)
    for title, name, figures in rows:
        for column, figure in figures.items():
            found[title].setdefault(name, {}).setdefault(column, []).append(figure)
    result = []
    for title, named in found.items():
        columns = list(dict.fromkeys(column for cells in named.values() for column in cells))
        body = [(name, *(_cell(cells.get(each)) for each in columns)) for name, cells in named.items()]
        result.append(Table(title, ["", *columns], list(body)))
    return result


def _cell(figures: list[float] | None) -> object:
    if not figures or len(set(figures)) == 1:
        return figures[0] if figures else None
    return f"{fmean(figures):.3f} ± {stdev(figures):.3f}"
