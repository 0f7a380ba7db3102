"""What a researcher does with a study: draft it, open it, amend it and close it."""

from bot.accounts.model import Account
from bot.companion import Companion
from bot.storage.studies import Studies
from bot.study.allocation import read_allocation_table
from bot.study.codes import new_code
from bot.study.errors import NoSuchStudy, NotNow
from bot.study.model import Status, Study
from bot.study.protocol import Method, Protocol
from bot.study.protocol_file import is_unfinished_example, read_protocol, stored_protocol
from bot.study.versions import drift, running_parts
from emotion_model.estimator import EstimatorChoice
from emotion_model.reader import ABSENT


class Conduct:
    def __init__(self, studies: Studies, companion: Companion) -> None:
        self.studies, self._companion, self._script = studies, companion, companion.script

    def own(self, researcher: Account, uid: str) -> Study:
        study = self.studies.by_uid(uid)
        if study is None or study.owner_id != researcher.id:
            raise NoSuchStudy("You have no such study.")
        return study

    def draft(self, researcher: Account, text: str) -> Study:
        read_protocol(text=text, script=self._script)
        return self.studies.add(researcher.id, text)

    def redraft(self, study: Study, text: str) -> None:
        _require(study, Status.DRAFT, "The protocol was frozen when the study opened. Record an amendment.")
        read_protocol(text=text, script=self._script)
        self.studies.redraft(study, text)

    def discard(self, study: Study) -> None:
        _require(study, Status.DRAFT, "Only a draft can be deleted.")
        self.studies.remove(study)

    def obstacles(self, study: Study) -> list[str]:
        """Why a draft cannot be opened yet."""
        protocol = study.protocol
        found = self._unavailable(protocol)
        if is_unfinished_example(protocol):
            found.append("The contact or the consent text still has the example's [brackets] to fill in.")
        if protocol.randomisation.method is Method.TABLE and not self.studies.allocation_table(study):
            found.append("The protocol allocates from a table, and none has been uploaded.")
        return found

    def drift(self, study: Study) -> list[str]:
        """What has changed since the protocol was last frozen. While anything has, nobody is enrolled."""
        return [] if study.status is Status.CLOSED else drift(study.version.parts, self._parts)

    def open(self, study: Study) -> None:
        _require(study, Status.DRAFT, "This study has been opened already.")
        read_protocol(text=study.version.text, script=self._script)
        if obstacles := self.obstacles(study):
            raise NotNow(" ".join(obstacles))
        self.studies.freeze(study, self._parts)

    def amend(self, study: Study, reason: str, text: str | None = None) -> None:
        """Also accepts whatever has drifted."""
        _require_running(study)
        text = text or study.version.text
        protocol = read_protocol(text=text, script=self._script, amends=study.protocol)
        if missing := self._unavailable(protocol):
            raise NotNow(" ".join(missing))
        if text.strip() == study.version.text.strip() and not self.drift(study):
            raise NotNow("Nothing has changed, so there is nothing to record.")
        version = protocol.consent.version
        earlier = {stored_protocol(each.text).consent.version for each in self.studies.versions(study)}
        if version != study.protocol.consent.version and version in earlier:
            raise NotNow(f"The consent has had the version {version} before. Give it a new one.")
        self.studies.amend(study, text, self._parts, reason)

    def upload_table(self, study: Study, text: str) -> int:
        if study.protocol.randomisation.method is not Method.TABLE:
            raise NotNow("To use a table, set `method: table` under `randomisation` in the protocol.")
        table = read_allocation_table(text, study.protocol)
        rows = sum(map(len, table.values()))
        if study.status is not Status.DRAFT:
            _require_running(study)
            before = self.studies.allocation_table(study) or {}
            if before == table or any(table[key][: len(arms)] != arms for key, arms in before.items()):
                raise NotNow("Once a study is open, a table can only add rows below those that it had.")
        self.studies.set_allocation_table(study, table, f"The allocation table was extended to {rows} rows.")
        return rows

    def make_codes(self, study: Study, count: int) -> dict[int, str]:
        if study.status in (Status.FOLLOWING, Status.CLOSED):
            raise NotNow("Recruitment has ended.")
        return self.studies.add_codes(study, [new_code(3) for _ in range(count)])

    def end_recruitment(self, study: Study) -> None:
        _require(study, Status.OPEN, "This study is not recruiting.")
        self.studies.end_recruitment(study)

    def close(self, study: Study) -> None:
        _require_running(study)
        self.studies.close(study)

    @property
    def _parts(self) -> dict[str, str]:
        return running_parts(self._script, self._companion.reader)

    def _unavailable(self, protocol: Protocol) -> list[str]:
        parts = self._parts
        if protocol.infers and parts["inference"] == "off":
            return ["An arm reads mood, but whoever runs this server has turned inference off."]
        if parts["albert"] == ABSENT and any(it.estimator is EstimatorChoice.ALBERT for it in protocol.arms):
            return ["An arm uses ALBERT, which did not load on this server."]
        return []


def _require(study: Study, status: Status, otherwise: str) -> None:
    if study.status is not status:
        raise NotNow(otherwise)


def _require_running(study: Study) -> None:
    if study.status in (Status.DRAFT, Status.CLOSED):
        raise NotNow("This study has closed." if study.status is Status.CLOSED else "This is still a draft.")
