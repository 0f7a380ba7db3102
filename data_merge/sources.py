"""Which files make each corpus, where they come from, and whether a copy is sound."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from data_merge.errors import MoodwellError
from data_merge.nrc import NRC_FILE, NRC_TERMS, read_nrc
from data_merge.readers.tables import rows


@dataclass(frozen=True)
class Source:
    file: str
    sha256: str
    # Empty for an extract, which can only be taken from a folder.
    url: str

    @property
    def corpus(self) -> str:
        return self.file.split("/")[0]

    def is_sound(self, path: Path) -> bool:
        if not path.is_file():
            return False
        if self.file != NRC_FILE:
            return hashlib.sha256(path.read_bytes()).hexdigest() == self.sha256
        # Its publisher repacks it from time to time, so its content is checked instead of its bytes.
        try:
            return len(read_nrc(path)) >= NRC_TERMS
        except MoodwellError:
            return False


SOURCES = tuple(Source(**row) for row in rows(Path(__file__).with_name("sources.tsv"), delimiter="\t"))


def is_present(folder: Path, corpus: str) -> bool:
    """False when none of the corpus is there. Raises when only a part is, or a file is damaged."""
    sources = [source for source in SOURCES if source.corpus == corpus]
    if sources and not any((folder / source.file).exists() for source in sources):
        return False
    for source in sources:
        path = folder / source.file
        if not source.is_sound(path):
            state = "damaged: it is not the published file" if path.exists() else "missing"
            mend = "moodwell data fetch" if source.url else "moodwell data fetch --from FOLDER"
            raise MoodwellError(f"{path} is {state}. Run `{mend}` to replace it.")
    return True
