"""Codes that people read, copy and type."""

import re
import secrets

# Crockford's base 32, which leaves out the letters that look like digits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")


def new_code(groups: int) -> str:
    """Each group of four holds 20 bits."""
    return "-".join("".join(secrets.choice(_ALPHABET) for _ in range(4)) for _ in range(groups))


def plain_code(typed: str) -> str:
    return re.sub(r"[^0-9A-Z]", "", typed.upper()).translate(_LOOK_ALIKES)
