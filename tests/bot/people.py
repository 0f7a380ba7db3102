"""A person to talk through the real turn with."""

from datetime import datetime, timedelta, timezone

from bot.companion import Companion
from bot.storage.conversations import Conversations
from bot.storage.history import History
from bot.storage.tables import metadata

DISCLOSURE = "I want to kill myself"
UK_LINE = "116 123"


class Person:
    def __init__(self, companion, database, name):
        self.companion, self.database, self.name = companion, database, name
        self.now = datetime(2024, 6, 3, 1, 37, tzinfo=timezone(timedelta(hours=2)))
        self.heard = []
        self.visit()

    def visit(self, **later):
        self.now += timedelta(seconds=1, **later)
        return self._note(self.companion.open(self.name, self.now))

    def say(self, *messages):
        for message in messages:
            self.now += timedelta(seconds=1)
            self._note(self.companion.hear(self.name, message, self.now))
        return self

    def onboard(self, country="UK", storage=True):
        consents = ("yes", "yes", "no") if storage else ("no",)
        self.say("yes", country, *consents, "no", "not now", "stop")
        assert self.step == "talk.anything"
        return self

    def check_in(self, *words, rating=5):
        past, present, future = words or ("I went to work", "I am sitting at home", "More work tomorrow")
        return self.say("check in", str(rating), "5", "5", past, present, future)

    def rewire(self, **changes):
        """Go on with another process, as it were, in which some parts differ."""
        old, conversations = self.companion, Conversations(self.database, "")
        parts = {"reader": old.reader, "dialogue": old.dialogue, "conversations": conversations}
        self.companion = Companion(old.script, **parts | changes)
        return self

    def leave_safety(self):
        for _ in range(15):
            if not self.step.startswith("safety."):
                return self
            self.say("no" if "No" in self.options else self.options[-1] if self.options else "skip")
        raise AssertionError(f"still at {self.step}")

    @property
    def step(self):
        return self.reply.prompt.step

    @property
    def options(self):
        return list(self.reply.prompt.options)

    @property
    def text(self):
        return "\n".join(self.reply.replies)

    @property
    def stored(self):
        return History(self.database, self.name)

    def record(self, module):
        return [record for record in self.stored.records() if record.module == module][-1]

    def _note(self, reply):
        assert reply.replies and all(line.strip() for line in reply.replies)
        self.reply = reply
        self.heard += reply.replies
        return self


def bytes_on_disk(database):
    """Of PostgreSQL, only the live rows."""
    if database.url:
        with database.reading() as connection:
            return repr([connection.execute(each.select()).all() for each in metadata.sorted_tables]).encode()
    return b"".join(path.read_bytes() for path in database.path.parent.glob(f"{database.path.name}*"))
