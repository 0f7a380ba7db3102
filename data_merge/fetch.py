"""Gets the corpora, from their publishers or from a folder. No unchecked file is left in place."""

import shutil
import zipfile
from collections.abc import Callable
from http.client import HTTPException
from pathlib import Path
from urllib.request import Request, urlopen

from data_merge.errors import MoodwellError
from data_merge.nrc import NRC_FILE
from data_merge.sources import Source

NRC_MEMBER = "NRC-VAD-Lexicon/NRC-VAD-Lexicon.txt"
TIMEOUT_SECONDS = 30
# The largest download is about a fifth of this.
LARGEST_DOWNLOAD = 200_000_000

# Bytes so far, and in all if the server says.
OnBytes = Callable[[int, int | None], None]


def fetch(source: Source, folder: Path, origin: Path | None, on_bytes: OnBytes) -> str:
    """Returns what happened, in words."""
    target = folder / source.file
    if source.is_sound(target):
        return "already here"
    if origin and not (origin / source.file).is_file():
        return f"skipped: not in {origin}"
    if not origin and not source.url:
        return "skipped: an extract, which needs --from FOLDER"
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(target.name + ".partial")
    try:
        if origin:
            shutil.copyfile(origin / source.file, partial)
        else:
            _download(source, partial, on_bytes)
        if not source.is_sound(partial):
            place = origin / source.file if origin else source.url
            raise MoodwellError(
                f"{place} is damaged or changed: it does not match the published {source.file}. "
                "Get an unchanged copy and give its folder with --from."
            )
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
    return "copied" if origin else "downloaded"


def _download(source: Source, path: Path, on_bytes: OnBytes) -> None:
    request = Request(source.url, headers={"User-Agent": "moodwell", "Accept": "*/*"})
    try:
        with urlopen(request, timeout=TIMEOUT_SECONDS) as response, path.open("wb") as file:
            total = response.length
            while chunk := response.read(1 << 16):
                file.write(chunk)
                if file.tell() > LARGEST_DOWNLOAD:
                    raise OSError("far larger than the published file")
                on_bytes(file.tell(), total)
        if source.file == NRC_FILE:
            with zipfile.ZipFile(path) as archive:
                lexicon = archive.read(NRC_MEMBER)
            path.write_bytes(lexicon)
    except (OSError, HTTPException, KeyError, zipfile.BadZipFile) as error:
        raise MoodwellError(
            f"Could not download {source.file} from {source.url} ({error}). Check the connection and run "
            "this again, or give a folder that holds the corpora with --from."
        ) from error
