"""An installation's settings, each read from one MOODWELL_* environment variable."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import TypeVar

import platformdirs

from data_merge.errors import MoodwellError
from emotion_model.estimator import EstimatorChoice

Choice = TypeVar("Choice", bound=Enum)


class SettingError(MoodwellError):
    pass


@dataclass(frozen=True)
class Settings:
    home: Path
    cache: Path
    estimator: EstimatorChoice = EstimatorChoice.ALBERT
    model_dir: Path | None = None
    word_list: Path | None = None


def load_settings(environment: Mapping[str, str] = os.environ) -> Settings:
    return Settings(
        home=_path(environment, "MOODWELL_HOME") or platformdirs.user_data_path("moodwell"),
        cache=_path(environment, "MOODWELL_CACHE") or platformdirs.user_cache_path("moodwell"),
        estimator=_choice(environment, "MOODWELL_ESTIMATOR", EstimatorChoice.ALBERT),
        model_dir=_path(environment, "MOODWELL_MODEL"),
        word_list=_path(environment, "MOODWELL_WORD_LIST"),
    )


def _path(environment: Mapping[str, str], name: str) -> Path | None:
    value = environment.get(name, "").strip()
    return Path(value).expanduser().absolute() if value else None


def _choice(environment: Mapping[str, str], name: str, default: Choice) -> Choice:
    value = environment.get(name, "").strip().lower()
    try:
        return type(default)(value or default.value)
    except ValueError:
        allowed = ", ".join(choice.value for choice in type(default))
        raise SettingError(f"{name} is set to {value!r}. Set it to one of: {allowed}.") from None
