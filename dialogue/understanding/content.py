"""Reads the YAML files that hold word lists and wording."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

CONTENT = Path(__file__).parent.parent / "content"


def read_content(name: str) -> Any:
    return YAML(typ="safe").load((CONTENT / f"{name}.yml").read_text(encoding="utf-8"))


def listed(entries: str | None) -> tuple[str, ...]:
    """Word lists are written as one comma-separated paragraph, which is easier to scan than a column."""
    # The comma in a count such as {0,9} belongs to its pattern.
    return tuple(entry.strip() for entry in re.split(r",(?!\d+\})", entries or "") if entry.strip())


def any_of(patterns: Iterable[str], parts: Mapping[str, str] | None = None) -> re.Pattern[str]:
    """One expression for whole words matching any pattern, with each <name> replaced by that part."""
    source = "|".join(patterns) or "(?!)"
    for name, part in (parts or {}).items():
        source = source.replace(f"<{name}>", f"(?:{'|'.join(listed(part))})")
    # Content writes its groups as plain brackets, and none of them needs to capture.
    source = re.sub(r"\((?!\?)", "(?:", source)
    return re.compile(rf"(?<!\w)(?:{source})(?!\w)")
