"""The files in MOODWELL_HOME that could not be fetched or built again in a moment."""

import filecmp
import shutil
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING

from bot.backup.envelope import BackupError
from bot.storage.database import BACKUPS, FILE_NAME

if TYPE_CHECKING:
    from bot.settings import Settings

_OWN_WORK = ("training", "evaluation")
_PIECE_BYTES = 1 << 18


@dataclass(frozen=True)
class Piece:
    # The file's path within the home.
    name: str
    data: bytes


def chosen_paths(settings: "Settings") -> dict[str, Path]:
    named = {
        "MOODWELL_SCRIPTS": settings.scripts,
        "MOODWELL_MODEL": settings.model_dir,
        "MOODWELL_WORD_LIST": settings.word_list,
    }
    return {name: path for name, path in named.items() if path}


def own_files(settings: "Settings") -> list[str]:
    home = settings.home
    roots = [*(home / name for name in _OWN_WORK), *chosen_paths(settings).values()]
    found = (path for root in roots if root.is_relative_to(home) for path in (root, *root.rglob("*")))
    names = {path.relative_to(home).as_posix() for path in found if path.is_file()}
    return sorted(filter(is_restorable, names))


def is_restorable(name: str) -> bool:
    """Inside the home on any system, and neither the database nor a backup."""
    path = PureWindowsPath(name)
    inside = bool(path.parts) and not path.anchor and ".." not in path.parts and "\0" not in name
    return inside and not path.parts[0].lower().startswith(FILE_NAME) and path.parts[0] != BACKUPS


def read_pieces(home: Path, names: Iterable[str]) -> Iterator[Piece]:
    for name in names:
        try:
            with (home / name).open("rb") as file:
                yield Piece(name, file.read(_PIECE_BYTES))
                while data := file.read(_PIECE_BYTES):
                    yield Piece(name, data)
        except OSError as error:
            raise BackupError(f"Cannot read {home / name}: {error.strerror}.") from None


class Staging:
    """Files wait in a folder of their own until the database has been restored."""

    def __init__(self, folder: Path, home: Path) -> None:
        self._folder, self._home = folder, home
        self.names: set[str] = set()

    def add(self, piece: Piece) -> None:
        path = self._folder / piece.name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(0o600)
        with path.open("ab") as file:
            file.write(piece.data)
        self.names.add(piece.name)

    def clashes(self) -> list[str]:
        present = (name for name in sorted(self.names) if (self._home / name).exists())
        return [name for name in present if not filecmp.cmp(self._folder / name, self._home / name, False)]

    def put_in_place(self) -> None:
        for name in self.names:
            (self._home / name).parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            shutil.move(self._folder / name, self._home / name)
