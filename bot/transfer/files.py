"""An archive to a file, and a file to an archive."""

import json
from collections.abc import Mapping
from datetime import tzinfo
from zoneinfo import ZoneInfo

from bot.sheet import utf8_text
from bot.storage.archive import Archive
from bot.transfer.daylio import read_daylio
from bot.transfer.document import read_document, write_document
from bot.transfer.fhir import fhir_bundle
from bot.transfer.formats import LARGEST_FILE, TOO_LARGE, BadFile, ExportFormat
from bot.transfer.spreadsheet import write_spreadsheet
from dialogue.script.library import Script


def exported(archive: Archive, kind: ExportFormat, script: Script, with_text: bool = False) -> bytes:
    if kind is ExportFormat.CSV:
        return write_spreadsheet(archive, script).encode()
    document = (
        write_document(archive) if kind is ExportFormat.JSON else fhir_bundle(archive, script, with_text)
    )
    return f"{json.dumps(document, ensure_ascii=False, indent=1)}\n".encode()


def read_file(content: bytes, script: Script, levels: Mapping[str, int], zone: str | None) -> Archive:
    """`levels` and `zone` are for Daylio, whose files hold neither. The default zone is this machine's."""
    if len(content) > LARGEST_FILE:
        raise BadFile(TOO_LARGE)
    text = utf8_text(content)
    if not text.strip():
        raise BadFile("The file is empty.")
    if text.lstrip()[0] in "{[":
        return read_document(text, script)
    return Archive(read_daylio(text, levels, _zone(zone)))


def _zone(name: str | None) -> tzinfo | None:
    try:
        return ZoneInfo(name) if name else None
    except (KeyError, ValueError, OSError):
        raise BadFile("That time zone is not known. Name one like Europe/Berlin.") from None
