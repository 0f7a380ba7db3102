"""A CSV file as spreadsheets and people save it: any of the usual separators, a title, empty rows."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from data_merge.errors import MoodwellError

_LINES_ABOVE_HEADER = 20
_WHOLE_NUMBER = re.compile(r"\+?([0-9]{1,9})(?:[.,]0{1,2}|\.0{4,})?")

Tidy = Callable[[str], str]


class BadSheet(MoodwellError):
    pass


class NoHeader(BadSheet):
    pass


@dataclass(frozen=True)
class Row:
    line: int
    cells: Sequence[str]

    def mistake(self, column: str, problem: str) -> BadSheet:
        return BadSheet(f"Line {self.line}, column {column}: {problem}.")


@dataclass(frozen=True)
class Sheet:
    header: Row
    # The header's cells, in lower case with underscores.
    columns: list[str]
    rows: list[Row]


def utf8_text(content: bytes) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadSheet(f"Line {line} is not UTF-8 text. Save the file as “CSV UTF-8”.") from None


def one_line(cell: str) -> str:
    spaced = " ".join(cell.split())
    return spaced if spaced.isprintable() else "".join(filter(str.isprintable, spaced)).strip()


def read_sheet(
    text: str, is_header: Callable[[list[str]], bool], expected: str, tidy: Tidy = one_line
) -> Sheet:
    """`expected` completes "No header was found. It needs ..."."""
    stream = io.StringIO(text.removeprefix("\ufeff").replace("\0", ""), newline="")
    for line in range(1, _LINES_ABOVE_HEADER + 1):
        written = stream.readline()
        for separator in ",;\t|":
            try:
                cells = next(csv.reader([written], delimiter=separator, skipinitialspace=True), [])
            except csv.Error:
                continue
            columns = list(map(column_name, cells))
            if is_header(columns):
                header = Row(line, list(map(tidy, cells)))
                rows = _rows(stream, separator, header, tidy)
                # Files that were joined end to end repeat their header.
                return Sheet(
                    header, columns, [it for it in rows if any(it.cells) and it.cells != header.cells]
                )
    raise NoHeader(f"No header was found in the first {_LINES_ABOVE_HEADER} lines. It needs {expected}.")


def column_name(cell: str) -> str:
    return re.sub(r"[^a-z0-9]+", "_", cell.lower()).strip("_")


def whole_number(cell: str) -> int | None:
    """ "4", and the "4.0" or "4,00" of a spreadsheet. "4,000" could be four thousand."""
    found = _WHOLE_NUMBER.fullmatch(cell)
    return int(found[1]) if found else None


def _rows(stream: io.StringIO, separator: str, header: Row, tidy: Tidy) -> Iterator[Row]:
    reader = csv.reader(stream, delimiter=separator, skipinitialspace=True, strict=True)
    line, width = header.line + 1, len(header.cells)
    try:
        for written in reader:
            cells = list(map(tidy, written))
            if any(cells[width:]):
                raise BadSheet(f"Line {line}: there are more cells than the header has.")
            yield Row(line, cells[:width] + [""] * (width - len(cells)))
            line = header.line + reader.line_num + 1
    except csv.Error:
        raise BadSheet(f"Line {line}: a quotation mark is out of place, or a cell is too long.") from None
