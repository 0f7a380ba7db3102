"""Which arm comes next: seeded permuted blocks, or a table that was made elsewhere."""

import hmac
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, islice

from bot.sheet import Row, column_name, read_sheet, whole_number
from bot.study.errors import StudyError
from bot.study.protocol import Protocol

GROUP = "redcap_randomization_group"

# The arms in order, by stratum.
AllocationTable = dict[str, list[str]]


def stratum_key(levels: Sequence[int | None]) -> str:
    return ".".join(map(str, levels))


def draw(seed: str, *names: object) -> float:
    """Uniform from 0 to 1. Unlike `random`, a keyed hash is the same in every Python, and unforeseeable."""
    digest = hmac.digest(seed.encode(), "/".join(map(str, names)).encode(), "sha256")
    return int.from_bytes(digest[:6], "big") / 2**48


def sequence(protocol: Protocol, seed: str, stratum: str) -> Iterator[str]:
    arms, sizes = [arm.id for arm in protocol.arms], protocol.block_sizes
    for block in count():
        size = sizes[int(draw(seed, stratum, block) * len(sizes))]
        order = sorted((draw(seed, stratum, block, place), place) for place in range(size))
        yield from (arms[place % len(arms)] for _, place in order)


def arm_in_blocks(protocol: Protocol, seed: str, stratum: str, position: int) -> str:
    return next(islice(sequence(protocol, seed, stratum), position, None))


def read_allocation_table(text: str, protocol: Protocol) -> AllocationTable:
    """REDCap's layout: a row an allocation, in order. Groups and levels may be numbers or names."""
    strata = protocol.randomisation.strata
    needed = [GROUP, *(each.id for each in strata)]
    sheet = read_sheet(text, lambda columns: set(needed) <= set(columns), f"the columns {', '.join(needed)}")
    codes = {at if arm.code is None else arm.code: arm.id for at, arm in enumerate(protocol.arms, 1)}
    for at, column in enumerate(sheet.columns):
        # Ignoring a stratum would use its sub-lists one after another, as if they were one.
        unknown = column and column not in (*needed, "redcap_randomization_number")
        if unknown and any(row.cells[at] for row in sheet.rows):
            raise sheet.header.mistake(column, "the protocol has no stratum of this name")

    def chosen(row: Row, column: str, names: Mapping[int, str]) -> int:
        cell = row.cells[sheet.columns.index(column)]
        number = whole_number(cell)
        by_name = (code for code, name in names.items() if cell and column_name(name) == column_name(cell))
        if (found := number if number in names else next(by_name, None)) is None:
            allowed = ", ".join(f"{code} ({name})" for code, name in names.items())
            raise row.mistake(column, f"{cell[:40]!r} should be one of: {allowed}")
        return found

    table: AllocationTable = {stratum_key(levels): [] for levels in protocol.randomisation.all_strata}
    for row in sheet.rows:
        levels = [chosen(row, each.id, dict(enumerate(each.levels, 1))) for each in strata]
        table[stratum_key(levels)].append(codes[chosen(row, GROUP, codes)])
    for key, arms in table.items():
        if not arms:
            named = ", ".join(f"{each.id} {at}" for each, at in zip(strata, key.split("."), strict=False))
            raise StudyError(f"The table has no rows{f' for {named}' if named else ''}.")
    return table
