"""Where alerts are sent from, and the sending of one. Its text is fixed, and says nothing of anyone."""

import re
import smtplib
import ssl
from contextlib import closing, suppress
from dataclasses import dataclass, field
from email.message import EmailMessage
from email.utils import formatdate, make_msgid
from urllib.parse import unquote, urlsplit

from bot.web.address import Address

_PORTS = {"smtp": 587, "smtps": 465}
_PATIENCE_SECONDS = 20
_ADDRESS = re.compile(r"[A-Za-z0-9._%+'-]{1,64}@[A-Za-z0-9-]{1,63}(\.[A-Za-z0-9-]{1,63}){0,8}")


def is_address(text: str) -> bool:
    return bool(_ADDRESS.fullmatch(text))


@dataclass(frozen=True)
class Mail:
    host: str
    port: int
    tls_from_the_start: bool
    user: str | None
    password: str = field(repr=False)
    sender: str
    # For a clinician who has given no address of their own.
    fallback: str

    @classmethod
    def at(cls, url: str, sender: str, fallback: str) -> "Mail":
        """Raises ValueError."""
        parts = urlsplit(url)
        if parts.scheme not in _PORTS or not parts.hostname or parts.path.strip("/") or parts.query:
            raise ValueError
        server = parts.hostname, parts.port or _PORTS[parts.scheme], parts.scheme == "smtps"
        user = unquote(parts.username) if parts.username else None
        return cls(*server, user, unquote(parts.password or ""), sender, fallback)

    def send(self, recipient: str, subject: str, text: str) -> None:
        """Raises OSError, as smtplib's own errors are, or UnicodeError for a password beyond ASCII."""
        message = EmailMessage()
        message["From"], message["To"], message["Subject"] = self.sender, recipient, subject
        message["Date"] = formatdate(usegmt=True)
        message["Message-ID"] = make_msgid(domain=self.sender.rpartition("@")[2])
        message.set_content(text)
        with closing(self._connect()) as server:
            if not (self.tls_from_the_start or Address(self.host).on_loopback):
                server.starttls(context=ssl.create_default_context())
            if self.user:
                server.login(self.user, self.password)
            server.send_message(message)
            # It has been accepted, so a rude goodbye must not have it sent again.
            with suppress(OSError):
                server.quit()

    def _connect(self) -> smtplib.SMTP:
        if self.tls_from_the_start:
            context = ssl.create_default_context()
            return smtplib.SMTP_SSL(
                self.host, self.port, "localhost", timeout=_PATIENCE_SECONDS, context=context
            )
        return smtplib.SMTP(self.host, self.port, "localhost", timeout=_PATIENCE_SECONDS)
