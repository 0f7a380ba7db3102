"""What goes wrong with a database. No message quotes a row or a password."""

from data_merge.errors import MoodwellError


class StorageError(MoodwellError):
    pass


class NewerDatabase(StorageError):
    def __init__(self, name: str) -> None:
        super().__init__(
            f"The database {name} was made by a newer Moodwell, and is left as it is. Upgrade to open it."
        )


class DamagedDatabase(StorageError):
    pass


class UpgradeFailed(StorageError):
    pass


class BadRows(StorageError):
    def __init__(self, table: str, fault: str) -> None:
        super().__init__(f"The table {table} {fault}, so nothing was changed.")
