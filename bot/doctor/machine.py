"""The installed packages, and the two folders."""

import os
import shlex
import shutil
from collections.abc import Iterator
from importlib.metadata import PackageNotFoundError, requires, version
from pathlib import Path

from packaging.requirements import Requirement

from bot.doctor.finding import Finding, ok, problem, warning
from bot.settings import Settings

REINSTALL = "Reinstall Moodwell, in an environment of its own."
_LOW_BYTES, _FULL_BYTES = 1_000_000_000, 50_000_000


def packages(_settings: Settings) -> Iterator[Finding]:
    needed = [Requirement(line) for name in ("moodwell", "rasa") for line in requires(name) or ()]
    if wrong := sorted({fault for each in needed if (fault := _unmet(each))}):
        yield problem(f"{'; '.join(wrong)}.", REINSTALL)
    else:
        yield ok(f"Moodwell {version('moodwell')} and Rasa {version('rasa')} have what they need.")


def _unmet(needed: Requirement) -> str | None:
    if needed.marker and not needed.marker.evaluate({"extra": ""}):
        return None
    try:
        found = version(needed.name)
    except PackageNotFoundError:
        return f"{needed.name} is missing"
    fits = needed.specifier.contains(found, prereleases=True)
    return None if fits else f"{needed.name} is {found}, not {needed.specifier}"


def home(settings: Settings) -> Iterator[Finding]:
    folder = settings.home
    if not _can_write(folder):
        yield problem(
            f"{folder} is not a folder that this user can write to.",
            "Give it to the user that runs Moodwell, or set MOODWELL_HOME to another.",
        )
        return
    free = shutil.disk_usage(_nearest(folder)).free
    room = f"{folder} has {free / 1e9:,.1f} GB free."
    if free < _LOW_BYTES:
        verdict = problem if free < _FULL_BYTES else warning
        yield verdict(room, "Make room. Once the disk is full, no message can be saved.")
    else:
        yield ok(room)
    if _others_can_write(folder):
        yield problem(f"Other users can replace what is in {folder}.", chmod("700", folder))


def cache(settings: Settings) -> Iterator[Finding]:
    folder = settings.cache
    # Loading a Rasa model imports whatever the model names.
    exposed = [path for path in (folder, *folder.glob("rasa-*")) if _others_can_write(path)]
    if exposed:
        yield problem(
            f"Other users can change {exposed[0]}, and so run code as Moodwell.",
            f"Delete the rasa-* files in it. {chmod('700', folder)}",
        )
    elif not _can_write(folder):
        yield warning(
            f"{folder} cannot be written to, so no speech model can be downloaded.",
            "Set MOODWELL_CACHE to a folder that this user can write to.",
        )
    else:
        yield ok(f"{folder}.")


def _can_write(folder: Path) -> bool:
    """Or create."""
    nearest = _nearest(folder)
    return nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)


def is_open_to_others(path: Path, bits: int) -> bool:
    return os.name == "posix" and os.access(path, os.F_OK) and bool(path.stat().st_mode & bits)


def _others_can_write(path: Path) -> bool:
    """Many systems give each user a group of their own, and let it write."""
    return is_open_to_others(path, 0o002) or (
        is_open_to_others(path, 0o020) and path.stat().st_gid != os.getgid()
    )


def chmod(mode: str, path: Path) -> str:
    return f"Run: chmod {mode} {shlex.quote(str(path))}"


def _nearest(folder: Path) -> Path:
    return next(path for path in (folder, *folder.parents) if os.access(path, os.F_OK))
