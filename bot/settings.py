"""An installation's settings, each read from one MOODWELL_* environment variable."""

import os
import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from enum import Enum
from pathlib import Path
from typing import TypeVar

import platformdirs

from bot.clinic.mail import Mail, is_address
from bot.storage.url import PostgresUrl
from data_merge.errors import MoodwellError
from dialogue.engine.following import NO_FEATURES, Features
from dialogue.reflections import Style
from emotion_model.estimator import EstimatorChoice

Choice = TypeVar("Choice", bound=Enum)

WORDS_A_MINUTE, SLOWEST, FASTEST = 160, 80, 320
PAUSE_SECONDS, LONGEST_PAUSE = 3, 15
FEWEST_DAYS_KEPT, MOST_DAYS_KEPT = 30, 36_500
_SHORTEST_TOKEN = 20


class Listening(str, Enum):
    BOTH = "both"
    VOSK = "vosk"
    MOONSHINE = "moonshine"


class Downloads(str, Enum):
    ASK = "ask"
    YES = "yes"
    NO = "no"


class SettingError(MoodwellError):
    pass


class Switch(str, Enum):
    ON = "on"
    OFF = "off"


class Visibility(str, Enum):
    SHOWN = "shown"
    HIDDEN = "hidden"


@dataclass(frozen=True)
class Settings:
    home: Path
    cache: Path
    estimator: EstimatorChoice = EstimatorChoice.ALBERT
    model_dir: Path | None = None
    word_list: Path | None = None
    scripts: Path | None = None
    replies: Style = Style.FULL
    messages_a_minute: int | None = None
    url: str | None = None
    downloads: Downloads = Downloads.ASK
    listening: Listening = Listening.BOTH
    vosk_model: Path | None = None
    moonshine_model: Path | None = None
    voice: str = ""
    words_a_minute: int = WORDS_A_MINUTE
    pause_seconds: int = PAUSE_SECONDS
    clinician_inference: Visibility = Visibility.SHOWN
    mail: Mail | None = None
    metrics_token: str | None = field(default=None, repr=False)
    database_url: PostgresUrl | None = None
    passphrase_file: Path | None = None
    keep_days: int | None = None
    switches: Features = field(default_factory=Features)

    @property
    def features(self) -> Features:
        return NO_FEATURES if self.estimator is EstimatorChoice.OFF else self.switches

    @property
    def clinicians_see_inference(self) -> bool:
        return self.clinician_inference is Visibility.SHOWN and self.estimator is not EstimatorChoice.OFF

    @property
    def script_folders(self) -> list[Path]:
        return [self.scripts] if self.scripts else []


def load_settings(environment: Mapping[str, str] = os.environ) -> Settings:
    return Settings(
        home=_path(environment, "MOODWELL_HOME") or platformdirs.user_data_path("moodwell"),
        cache=_path(environment, "MOODWELL_CACHE") or platformdirs.user_cache_path("moodwell"),
        estimator=_choice(environment, "MOODWELL_ESTIMATOR", EstimatorChoice.ALBERT),
        model_dir=_path(environment, "MOODWELL_MODEL"),
        word_list=_path(environment, "MOODWELL_WORD_LIST"),
        scripts=_path(environment, "MOODWELL_SCRIPTS"),
        replies=_choice(environment, "MOODWELL_REPLIES", Style.FULL),
        messages_a_minute=_count(environment, "MOODWELL_RATE_LIMIT"),
        url=_origin(environment, "MOODWELL_URL"),
        metrics_token=_token(environment, "MOODWELL_METRICS_TOKEN"),
        downloads=_choice(environment, "MOODWELL_DOWNLOAD", Downloads.ASK),
        listening=_choice(environment, "MOODWELL_LISTEN", Listening.BOTH),
        vosk_model=_path(environment, "MOODWELL_VOSK_MODEL"),
        moonshine_model=_path(environment, "MOODWELL_MOONSHINE_MODEL"),
        voice=environment.get("MOODWELL_VOICE", "").strip(),
        words_a_minute=_within(environment, "MOODWELL_SPEECH_RATE", SLOWEST, FASTEST) or WORDS_A_MINUTE,
        pause_seconds=_within(environment, "MOODWELL_PAUSE", 1, LONGEST_PAUSE) or PAUSE_SECONDS,
        clinician_inference=_choice(environment, "MOODWELL_CLINICIAN_INFERENCE", Visibility.SHOWN),
        mail=_mail(environment, "MOODWELL_SMTP", "MOODWELL_ALERT_FROM", "MOODWELL_ALERT_TO"),
        database_url=_database_url(environment, "MOODWELL_DATABASE_URL"),
        passphrase_file=_path(environment, "MOODWELL_PASSPHRASE_FILE"),
        keep_days=_within(environment, "MOODWELL_KEEP_DAYS", FEWEST_DAYS_KEPT, MOST_DAYS_KEPT),
        switches=_switches(
            environment,
            context="MOODWELL_CONTEXT",
            causes="MOODWELL_CAUSES",
            pause="MOODWELL_OFFER_PAUSE",
            forecast="MOODWELL_FORECAST",
        ),
    )


def _switches(environment: Mapping[str, str], **names: str) -> Features:
    defaults = {feature: Switch.ON if on else Switch.OFF for feature, on in asdict(Features()).items()}
    chosen = {feature: _choice(environment, name, defaults[feature]) for feature, name in names.items()}
    return Features(**{feature: switch is Switch.ON for feature, switch in chosen.items()})


def _mail(environment: Mapping[str, str], *names: str) -> Mail | None:
    url, *addresses = (environment.get(name, "").strip() for name in names)
    if not (url or any(addresses)):
        return None
    for name, address in zip(names[1:], addresses, strict=True):
        if not is_address(address):
            raise SettingError(f"Email alerts need {name} to be one address, such as desk@example.org.")
    try:
        return Mail.at(url, *addresses)
    except ValueError:
        # The value is not repeated, since it may hold a password.
        raise SettingError(
            f"Email alerts need {names[0]} to look like smtp://user:password@mail.example.org:587, or "
            "smtps://... Write characters such as / and # in the password as %2F and %23."
        ) from None


def _database_url(environment: Mapping[str, str], name: str) -> PostgresUrl | None:
    value = environment.get(name, "").strip()
    try:
        return PostgresUrl.parse(value) if value else None
    except ValueError:
        raise SettingError(
            f"{name} should look like postgresql://user:password@host:5432/moodwell. Write characters such "
            "as / and # in the password as %2F and %23. Unset it to use SQLite."
        ) from None


def _path(environment: Mapping[str, str], name: str) -> Path | None:
    value = environment.get(name, "").strip()
    return Path(value).expanduser().absolute() if value else None


def _origin(environment: Mapping[str, str], name: str) -> str | None:
    value = environment.get(name, "").strip().lower().rstrip("/").removesuffix(":443")
    if value and not re.fullmatch(r"https://([a-z0-9.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?", value):
        raise SettingError(
            f"{name} is set to {value!r}. Set it to an https address with no path, "
            "such as https://mood.example.org, or unset it."
        )
    return value or None


def _token(environment: Mapping[str, str], name: str) -> str | None:
    value = environment.get(name, "").strip()
    if value and not (len(value) >= _SHORTEST_TOKEN and value.isascii()):
        raise SettingError(
            f"{name} should be at least {_SHORTEST_TOKEN} ASCII characters. `openssl rand -hex 24` makes one."
        )
    return value or None


def _count(environment: Mapping[str, str], name: str) -> int | None:
    value = environment.get(name, "").strip()
    if value and not (value.isdecimal() and len(value) < 10 and int(value) > 0):
        raise SettingError(f"{name} is set to {value!r}. Set it to a whole number above 0, or unset it.")
    return int(value) if value else None


def _within(environment: Mapping[str, str], name: str, low: int, high: int) -> int | None:
    value = environment.get(name, "").strip()
    if value and value not in map(str, range(low, high + 1)):
        raise SettingError(f"{name} is set to {value!r}. Set it to a whole number from {low} to {high}.")
    return int(value) if value else None


def _choice(environment: Mapping[str, str], name: str, default: Choice) -> Choice:
    value = environment.get(name, "").strip().lower()
    try:
        return type(default)(value or default.value)
    except ValueError:
        allowed = ", ".join(choice.value for choice in type(default))
        raise SettingError(f"{name} is set to {value!r}. Set it to one of: {allowed}.") from None
