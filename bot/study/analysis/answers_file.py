"""A plain CSV of item answers: a row a participant, with an arm and a column an item."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.sheet import Row, Sheet, column_name, read_sheet, whole_number
from bot.study.analysis.dataset import Dataset, Series
from bot.study.errors import StudyError
from bot.study.instruments import RECOMMEND, Instrument
from bot.study.protocol import BASELINE

MOST_ROWS, MOST_ARMS = 200_000, 20

_ARM_COLUMNS = ("arm", "study_arm", "treatment_arm", "condition", "group", "treatment")
_ID_COLUMNS = ("record_id", "participant", "participant_id", "id")
_BLANKS = ("", "na", "n/a", "#n/a", "nan", "null", "none", ".", "-", "–", "—")
_BEFORE = (BASELINE, "pre", "t0")
_CONTROLS = ("control", "ctrl", "placebo", "waitlist", "wait_list", "tau")
_LATER = r"baseline|pre|post|follow_?up|t[0-9]+|(?:day|week|month)_?[0-9]+"

# Column positions by item number, for each timepoint and instrument.
Layout = dict[tuple[str, str], dict[int, int]]


def read_answers(
    text: str, instruments: Mapping[str, Instrument], control: str | None = None, primary: str | None = None
) -> Dataset:
    def is_header(columns: list[str]) -> bool:
        return any(name in columns for name in _ARM_COLUMNS) and any(_item(it, instruments) for it in columns)

    sheet = read_sheet(text, is_header, "a column `arm`, and item columns such as sus_1 or phq9_1")
    layout = _layout(sheet, instruments)
    read = [_arm_position(sheet), *(at for positions in layout.values() for at in positions.values())]
    # A row with neither an arm nor an answer is a footnote, or someone who was never randomised.
    sheet = replace(sheet, rows=[row for row in sheet.rows if any(row.cells[at] for at in read)])
    if not 0 < len(sheet.rows) <= MOST_ROWS:
        raise StudyError(f"The file should have from 1 to {MOST_ROWS:,} rows below its header.")
    _check_each_is_there_once(sheet)
    allocated = _arms(sheet)
    series = [
        _series(sheet, timepoint, instruments[name], positions)
        for (timepoint, name), positions in layout.items()
    ]
    outcomes = [each.name for each in series if not each.at_baseline]
    if not outcomes:
        raise StudyError("The file has only baseline answers, so there is no outcome to compare.")
    if primary and primary.lower() not in outcomes:
        raise StudyError(f"The primary outcome should be one of the file's: {', '.join(outcomes)}.")
    arms = sorted(set(allocated), key=str.casefold)
    return Dataset(arms, _control(arms, control), allocated, series, primary and primary.lower())


def _item(column: str, instruments: Mapping[str, Instrument]) -> tuple[str, str, int] | None:
    """The timepoint, instrument and item number in "sus_1", "SUS 01", "pre_phq9_1" or "PHQ-9 Q1 (post)"."""
    for name, instrument in instruments.items():
        spelt, number = "_?".join(name), "_?(?:item|q)?_?(?P<item>[0-9]{1,2})"
        if name == RECOMMEND:
            spelt = "(?:nps|recommend)"
        if len(instrument.items) == 1:
            number = f"(?:{number}|_rating)?"
        if found := re.fullmatch(
            f"(?:(?P<before>[a-z0-9_]+)_)?{spelt}{number}(?:_(?P<after>{_LATER}))?", column
        ):
            timepoint = "_".join(filter(None, (found["before"], found["after"])))
            return BASELINE if timepoint in _BEFORE else timepoint, name, int(found["item"] or 1)
    return None


def _layout(sheet: Sheet, instruments: Mapping[str, Instrument]) -> Layout:
    layout: Layout = {}
    for position, column in enumerate(sheet.columns):
        if found := _item(column, instruments):
            timepoint, name, number = found
            positions, count = layout.setdefault((timepoint, name), {}), len(instruments[name].items)
            if number in positions:
                raise sheet.header.mistake(sheet.header.cells[position], "this item has a column already")
            if not 1 <= number <= count:
                raise sheet.header.mistake(sheet.header.cells[position], f"{name} has the items 1 to {count}")
            positions[number] = position
    # In the same order however the columns are arranged.
    return dict(sorted(layout.items(), key=lambda pair: (list(instruments).index(pair[0][1]), pair[0][0])))


def _series(sheet: Sheet, timepoint: str, instrument: Instrument, positions: Mapping[int, int]) -> Series:
    name, numbers = "_".join(filter(None, (timepoint, instrument.id))), range(1, len(instrument.items) + 1)
    for number in numbers:
        if number not in positions:
            raise sheet.header.mistake(f"{name}_{number}", f"it is missing, and {instrument.title} needs it")
    values = instrument.values
    # A survey tool may export an answer's label in place of its number.
    known: dict[str, int | None] = {
        each.label.lower(): each.value for each in instrument.questionnaire.answers
    }
    known |= dict.fromkeys(_BLANKS)

    def answer(row: Row, position: int) -> int | None:
        cell = row.cells[position]
        if cell.lower() in known:
            return known[cell.lower()]
        if (number := whole_number(cell)) not in values:
            problem = f"{cell[:40]!r} should be a whole number from {values[0]} to {values[-1]}, or blank"
            raise row.mistake(sheet.header.cells[position], problem)
        return number

    answers = [[answer(row, positions[number]) for number in numbers] for row in sheet.rows]
    return Series(name, instrument, answers, timepoint == BASELINE)


def _arm_key(name: str) -> str:
    return re.sub(r"\.0*$", "", unicodedata.normalize("NFKC", name).casefold().strip())


def _arm_position(sheet: Sheet) -> int:
    column = next(name for name in _ARM_COLUMNS if name in sheet.columns)
    if sheet.columns.count(column) > 1:
        raise sheet.header.mistake(column, "it is there twice")
    return sheet.columns.index(column)


def _arms(sheet: Sheet) -> list[str]:
    at = _arm_position(sheet)
    column, allocated = sheet.columns[at], []
    for row in sheet.rows:
        if row.cells[at].lower() in ("", "na", "n/a", "#n/a", "nan"):
            raise row.mistake(
                column, "it is empty. Give the arm, or remove a row that is not a participant's"
            )
        allocated.append(row.cells[at])
    # "Control" and "control." are one arm, named as it is most often written.
    spellings = {_arm_key(name): name for name, _ in reversed(Counter(allocated).most_common())}
    if len(spellings) == 1:
        raise StudyError(f"Everyone is in the arm {allocated[0]!r}, so there is nothing to compare it with.")
    if len(spellings) > MOST_ARMS:
        raise sheet.header.mistake(column, f"it holds {len(spellings)} arms, and the most is {MOST_ARMS}")
    return [spellings[_arm_key(name)] for name in allocated]


def _check_each_is_there_once(sheet: Sheet) -> None:
    """People may be numbered afresh in each arm."""
    column = next((name for name in _ID_COLUMNS if name in sheet.columns), None)
    if column is None:
        return
    at, arm = sheet.columns.index(column), _arm_position(sheet)
    first: dict[tuple[str, str], int] = {}
    for row in sheet.rows:
        line = first.setdefault((row.cells[at], _arm_key(row.cells[arm])), row.line)
        if row.cells[at] and line != row.line:
            raise row.mistake(column, f"this participant is on line {line} too. Give each one row")


def _control(arms: Sequence[str], wanted: str | None) -> str:
    if wanted is None:
        return next((arm for arm in arms if column_name(arm) in _CONTROLS), arms[-1])
    if found := next((arm for arm in arms if _arm_key(arm) == _arm_key(wanted)), None):
        return found
    raise StudyError(f"The control should be one of the file's arms: {', '.join(arms)}.")
