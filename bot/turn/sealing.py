"""Seals the dialogue's own objects under a key that the database never sees."""

import base64
import hmac
import json
from dataclasses import is_dataclass
from datetime import datetime
from typing import Any

from cryptography.fernet import Fernet, InvalidToken

from dialogue.engine import journal, state
from emotion_model.reading import Reading

_KIND = "$kind"
_KINDS: dict[str, Any] = {
    name: kind for module in (state, journal) for name, kind in vars(module).items() if is_dataclass(kind)
}
# The length of a seal would otherwise tell one question from another.
_PADDED_TO = 1024


def key_from(secret: str) -> bytes:
    """For a sign-in or a token. The digest by which the database knows one does not lead to this."""
    return base64.urlsafe_b64encode(hmac.digest(secret.encode(errors="replace"), b"seal", "sha256"))


def new_key() -> bytes:
    return Fernet.generate_key()


def seal(key: bytes, contents: Any) -> str:
    text = json.dumps(contents, default=_to_json, separators=(",", ":"))
    return Fernet(key).encrypt((text + " " * (-len(text) % _PADDED_TO)).encode()).decode()


def unseal(key: bytes, sealed: str) -> Any:
    """None if it was sealed under another key, or by a version of Moodwell that had other fields."""
    try:
        return json.loads(Fernet(key).decrypt(sealed), object_hook=_from_json)
    except (InvalidToken, KeyError, TypeError):
        return None


def _to_json(value: Any) -> dict[str, Any]:
    fields = {"at": value.isoformat()} if isinstance(value, datetime) else vars(value)
    return {_KIND: type(value).__name__, **fields}


def _from_json(fields: dict[str, Any]) -> Any:
    match fields.pop(_KIND, None):
        case None:
            return fields
        case "datetime":
            return datetime.fromisoformat(fields["at"])
        case "Reading":
            return Reading.from_json(fields)
        case kind:
            return _KINDS[kind](**fields)
