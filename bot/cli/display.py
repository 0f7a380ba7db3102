"""Tables and progress for the long-running research commands."""

from collections.abc import Iterable

from rich import box
from rich import table as rich_table
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from data_merge.table import Table


def show_tables(tables: Iterable[Table]) -> None:
    console = Console(markup=False, highlight=False)
    if not console.is_terminal:
        console.print(*(table.markdown() + "\n" for table in tables), sep="\n", soft_wrap=True)
        return
    for table in tables:
        drawn = rich_table.Table(*table.columns, title=table.title, box=box.SIMPLE_HEAD)
        for row in table.cells():
            drawn.add_row(*row)
        console.print(drawn)


def progress_bar() -> Progress:
    columns = (TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    return Progress(*columns, console=Console(stderr=True), transient=True, speed_estimate_period=300)
