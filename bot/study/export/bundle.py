"""The one archive that holds the report and the data."""

import io
import json
import zipfile
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from bot.study.export import files
from bot.study.export.columns import Column, participant_columns, turn_columns
from bot.study.export.report import Report

# The report is the results page, made to stand alone.
_WEB = Path(__file__).parents[2] / "web"
_STYLES = ("base.css", "study-results.css")


def bundle(report: Report, words: Mapping[str, str] | None = None) -> bytes:
    """`words` are those that participants have agreed to share, by turn."""
    people, turns = participant_columns(report.protocol), turn_columns()
    described = {"participants.csv": people, "turns.csv": turns}
    styles = Markup("\n".join((_WEB / "static" / name).read_text(encoding="utf-8") for name in _STYLES))
    contents = {
        "report.html": _templates().get_template("study/report.html").render(report=report, styles=styles),
        "consort.svg": _templates().get_template("study/consort.svg").render(diagram=report.consort),
        "results.jsonl": "".join(
            f"{json.dumps(it.to_json(), allow_nan=False)}\n" for it in report.results.comparisons
        ),
        "participants.csv": files.participants_csv(people, report.cases),
        "turns.csv": files.turns_csv(turns, report.cases),
        "redcap_dictionary.csv": files.redcap_dictionary_csv(people),
        **{f"protocol_{each.number}.yaml": each.text for each in report.versions},
    }
    if words is not None:
        contents["words.csv"] = files.words_csv(report.cases, words)
        text = Column(
            "text", "What they wrote, shared by their own consent. It may identify them.", str, "text"
        )
        described["words.csv"] = [*(it for it in turns if it.name in ("record_id", "turn", "step")), text]
    contents["codebook.csv"] = files.codebook_csv(described)
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in contents.items():
            # Excel needs the mark to read UTF-8. Without it, R keeps the first column's name whole.
            marked = name.endswith(".csv") and not content.isascii()
            archive.writestr(name, content.encode("utf-8-sig" if marked else "utf-8"))
    return output.getvalue()


@cache
def _templates() -> Environment:
    loader = FileSystemLoader(_WEB / "templates")
    return Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
