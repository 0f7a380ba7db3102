"""Checks an installation, and changes nothing in it."""

from collections.abc import Iterator, Mapping

from bot.doctor import database, machine, models, names
from bot.doctor.finding import Finding, problem
from bot.settings import SettingError, load_settings
from data_merge.errors import MoodwellError, kind_and_place

_CHECKS = {
    "packages": machine.packages,
    "home": machine.home,
    "cache": machine.cache,
    "database": database.database,
    "script": models.script,
    "model": models.albert,
    "voice": models.voice,
}


def examine(environment: Mapping[str, str]) -> Iterator[tuple[str, Finding]]:
    """Each finding, with the name of the check that made it."""
    try:
        settings = load_settings(environment)
    except SettingError as error:
        yield "settings", problem(str(error), "Then run this again, for the other checks.")
        return
    for finding in names.of_settings(environment):
        yield "settings", finding
    for name, check in _CHECKS.items():
        try:
            for finding in check(settings):
                yield name, finding
        except MoodwellError as error:
            yield name, problem(str(error))
        except OSError as error:
            mend = "Run this as the user that runs Moodwell, and let that user read it."
            yield name, problem(f"{error.filename or 'A file'} cannot be read: {error.strerror}.", mend)
        except Exception as error:
            yield name, problem(f"The check failed with {kind_and_place(error)}.", machine.REINSTALL)
