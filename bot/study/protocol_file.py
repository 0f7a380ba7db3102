"""Reads a protocol, and names each mistake by its line and field."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

from bot.study.errors import StudyError
from bot.study.instruments import CONTENT, CSQI, CSQI_ITEMS, shipped_instruments
from bot.study.protocol import BASELINE, Protocol
from dialogue.script.library import Script
from dialogue.script.source import Place, ScriptError, Source

EXAMPLE = CONTENT / "example.yaml"
UNNAMED = Path("protocol")
# Changing one of these would make it another study.
_FIXED = ("arms", "control", "randomisation", "timepoints", "instruments", "simulated")
_LARGEST_BLOCK = 100
_BLANK_TO_FILL = re.compile(r"\[(?:Your name|Who approved)")

Problems = Iterator[tuple[Place, str]]


class ProtocolError(StudyError):
    pass


def read_protocol(
    path: Path = UNNAMED,
    text: str | None = None,
    script: Script | None = None,
    amends: Protocol | None = None,
) -> Protocol:
    """With a `script`, the arms' modules are checked too."""
    try:
        source = Source(path, text)
        protocol = source.parse(Protocol, source.data)
        problems = [
            *_in_arms(protocol, script),
            *_in_entry(protocol),
            *(list(_in_questionnaires(protocol)) or _in_primary(protocol)),
            *(_in_amendment(protocol, amends) if amends else ()),
        ]
        if problems:
            raise ScriptError(source.mistake(*each) for each in problems)
    except ScriptError as error:
        mistakes = sorted(error.mistakes, key=lambda each: each.line)
        where = "Line" if path == UNNAMED else f"{path}, line"
        lines = [f"{where} {each.line}: {each.problem}." for each in mistakes]
        raise ProtocolError("\n".join(["The protocol needs mending.", *lines])) from None
    return protocol


@lru_cache(maxsize=64)
def stored_protocol(text: str) -> Protocol:
    return read_protocol(text=text)


def is_unfinished_example(protocol: Protocol) -> bool:
    return bool(_BLANK_TO_FILL.search(protocol.contact + protocol.consent.text))


def _repeated(names: Sequence[object], *place: str, field: str = "id") -> Problems:
    for index, name in enumerate(names):
        if name in names[:index]:
            yield (*place, index, field), f"`{field}` {name} is given twice"


def _in_arms(protocol: Protocol, script: Script | None) -> Problems:
    ids = [arm.id for arm in protocol.arms]
    yield from _repeated(ids, "arms")
    codes = [at if arm.code is None else arm.code for at, arm in enumerate(protocol.arms, 1)]
    yield from _repeated(codes, "arms", field="code")
    if protocol.control_arm not in ids:
        yield ("control",), f"`control` should be one of the arms: {', '.join(ids)}"
    exercises = [module.id for module in script.exercises] if script else []
    for index, arm in enumerate(protocol.arms):
        for name in arm.modules or ():
            if script and name not in exercises:
                yield ("arms", index, "modules"), f"`modules` has {name}, not one of: {', '.join(exercises)}"
    if any(size % len(ids) or not 0 < size <= _LARGEST_BLOCK for size in protocol.block_sizes):
        problem = (
            f"`block_sizes` should be multiples of {len(ids)}, the number of arms, up to {_LARGEST_BLOCK}"
        )
        yield ("randomisation", "block_sizes"), problem


def _in_entry(protocol: Protocol) -> Problems:
    at_baseline = [name for each in protocol.timepoints if each.id == BASELINE for name in each.ask]
    not_asked = f"`score` should be an instrument that the timepoint `{BASELINE}` asks"
    yield from _repeated([each.id for each in protocol.eligibility], "eligibility")
    for index, criterion in enumerate(protocol.eligibility):
        given = criterion.__fields_set__ - {"id"}
        if given != {"ask", "eligible"} and not {"score"} < given <= {"score", "at_least", "at_most"}:
            problem = "`eligibility` needs `ask` and `eligible`, or `score` with `at_least` or `at_most`"
            yield ("eligibility", index), problem
        elif criterion.score and criterion.score not in at_baseline:
            yield ("eligibility", index, "score"), not_asked
    strata = protocol.randomisation.strata
    yield from _repeated([each.id for each in strata], "randomisation", "strata")
    for index, stratum in enumerate(strata):
        place = ("randomisation", "strata", index)
        if stratum.__fields_set__ - {"id"} not in ({"ask", "options"}, {"score", "high_from"}):
            yield place, "`strata` need `ask` and `options`, or `score` and `high_from`"
        elif stratum.score and stratum.score not in at_baseline:
            yield (*place, "score"), not_asked
        elif stratum.ask and len(set(stratum.options)) < max(2, len(stratum.options)):
            yield (*place, "options"), "`options` should be two or more, all different"


def _in_questionnaires(protocol: Protocol) -> Problems:
    yield from _repeated([each.id for each in protocol.instruments], "instruments")
    for index, scale in enumerate(protocol.instruments):
        if scale.id in shipped_instruments():
            yield ("instruments", index, "id"), f"`id` {scale.id} is built in, so choose another"
        if scale.id == CSQI and (len(scale.items) != CSQI_ITEMS or len(scale.answers) not in (4, 5)):
            yield ("instruments", index), f"the CSQ-I has {CSQI_ITEMS} `items`, and 4 or 5 `answers`"
    yield from _repeated([each.id for each in protocol.timepoints], "timepoints")
    known = protocol.known_instruments
    for index, timepoint in enumerate(protocol.timepoints):
        place = ("timepoints", index)
        for name in timepoint.ask:
            if name == CSQI and name not in known:
                yield (*place, "ask"), "`ask` has csqi, whose licensed wording must be given in `instruments`"
            elif name not in known:
                yield (*place, "ask"), f"`ask` has {name}, not one of: {', '.join(known)}"
        if len(set(timepoint.ask)) < len(timepoint.ask):
            yield (*place, "ask"), "`ask` names an instrument twice"
        if timepoint.id == BASELINE and (index or timepoint.__fields_set__ - {"id", "ask"}):
            yield place, f"`{BASELINE}` comes first, before randomisation, and takes only `ask`"
        elif timepoint.id != BASELINE and not (timepoint.after_days or timepoint.after_check_ins):
            yield place, "a timepoint needs `after_days` or `after_check_ins`, or the id `baseline`"


def _in_primary(protocol: Protocol) -> Problems:
    outcomes = [each.name for each in protocol.measures if each.timepoint != BASELINE]
    if not outcomes:
        yield ("timepoints",), "`timepoints` needs one that comes after randomisation"
    elif protocol.primary not in outcomes:
        yield ("primary",), f"`primary` should be one of the outcomes: {', '.join(outcomes)}"


def _in_amendment(protocol: Protocol, before: Protocol) -> Problems:
    for field in _FIXED:
        if getattr(protocol, field) != getattr(before, field):
            yield (field,), f"`{field}` cannot change once a study has opened"
    if protocol.consent != before.consent and protocol.consent.version == before.consent.version:
        yield ("consent", "version"), "`version` must change with the consent, so that people are asked again"
