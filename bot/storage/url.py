"""The address of a PostgreSQL database, as libpq and hosting services write it."""

from dataclasses import dataclass, field
from urllib.parse import parse_qsl, unquote, urlsplit

_SCHEMES = ("postgresql", "postgres", "postgresql+psycopg2")


@dataclass(frozen=True)
class PostgresUrl:
    # libpq's connection parameters, which may hold the password.
    parameters: dict[str, str] = field(repr=False)

    @classmethod
    def parse(cls, text: str) -> "PostgresUrl":
        """Raises ValueError, whose message may quote the password."""
        parts = urlsplit(text)
        # An @ after the host means that a / or ? has cut the password short, and the rest would be shown.
        if parts.scheme not in _SCHEMES or "#" in text or "@" in parts.path + parts.query:
            raise ValueError
        named = {
            "host": parts.hostname,
            "port": parts.port,
            "user": parts.username,
            "password": parts.password,
            "dbname": parts.path.strip("/"),
        }
        parameters = {name: unquote(str(value)) for name, value in named.items() if value}
        parameters.update(parse_qsl(parts.query, strict_parsing=bool(parts.query)))
        if "dbname" not in parameters:
            raise ValueError
        return cls(parameters)

    def __str__(self) -> str:
        given = self.parameters
        port = f":{given['port']}" if "port" in given else ""
        return f"postgresql://{given.get('host', '')}{port}/{given['dbname']}"
