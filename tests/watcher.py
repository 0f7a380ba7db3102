"""Runs a command under strace, which also sees what native libraries and child processes do."""

import re
import shutil

_CALL = re.compile(r"\d+ +(\w+)\((.*)")
# The C library asks this for user names too. It is blocked, so a host's name is then looked up in the files.
_NAME_CACHE = "/nscd/socket"
_RESOLVER_FILES = ("/etc/hosts", "/etc/resolv.conf")


class Watcher:
    """Every connect() is failed before it is made, so nothing is reached even if something tries."""

    def __init__(self, folder, absent):
        self._strace = shutil.which("strace") or absent("strace is not on PATH")
        self._trace = folder / "trace"

    def command(self, *command):
        calls = "trace=connect,sendto,sendmsg,sendmmsg,openat"
        options = ["-f", "-qq", "--seccomp-bpf", "-e", calls, "-e", "inject=connect:error=ENETUNREACH"]
        # -D keeps the command the caller's own child, and -s 0 keeps what is sent out of the trace.
        return [self._strace, "-D", *options, "-s", "0", "-o", self._trace, *command]

    @property
    def connections(self):
        """And datagrams, which need none."""
        return [
            arguments
            for call, arguments in self._calls()
            if (call == "connect" and _NAME_CACHE not in arguments)
            or (call in ("sendto", "sendmsg") and "AF_INET" in arguments)
            or call == "sendmmsg"
        ]

    @property
    def lookups(self):
        return [path for path in self.opened if path in _RESOLVER_FILES]

    @property
    def opened(self):
        return [arguments.split('"')[1] for call, arguments in self._calls() if call == "openat"]

    def _calls(self):
        return [
            found.groups() for line in self._trace.read_text().splitlines() if (found := _CALL.match(line))
        ]
