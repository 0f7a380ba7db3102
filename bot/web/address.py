"""Where the app listens, and the names by which it may be reached."""

import ipaddress
from dataclasses import dataclass
from urllib.parse import urlsplit

LOOPBACK, DEFAULT_PORT = "127.0.0.1", 8000


@dataclass(frozen=True)
class Address:
    host: str = LOOPBACK
    port: int = DEFAULT_PORT
    # The https origin that other machines use, if any do.
    public: str | None = None
    tls: bool = False

    @property
    def on_loopback(self) -> bool:
        try:
            return ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            return self.host == "localhost"

    @property
    def secure(self) -> bool:
        return self.tls or self.public is not None

    @property
    def url(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return self.public or f"{'https' if self.tls else 'http'}://{host}:{self.port}"

    def link(self, secret: str) -> str:
        return f"{self.url}/join/{secret}"

    def answers_to(self, host_header: str) -> bool:
        """Any other name may be a stranger's, pointed at this machine. The port is free, for tunnels."""
        try:
            name = urlsplit(f"//{host_header}").hostname
        except ValueError:
            return False
        return name in (
            {urlsplit(self.public).hostname} if self.public else {self.host, "localhost", LOOPBACK, "::1"}
        )

    def is_own_origin(self, origin: str, host_header: str) -> bool:
        return origin.lower() == (self.public or f"{'https' if self.tls else 'http'}://{host_header.lower()}")
