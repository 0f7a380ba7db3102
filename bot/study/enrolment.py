"""The way in: a link or a code, eligibility and consent. No name is asked for."""

import hmac
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from bot.accounts.model import Account
from bot.companion import Companion
from bot.storage.participants import Newcomer, Participants
from bot.storage.studies import Invitation
from bot.study.conduct import Conduct
from bot.study.errors import NoSuchStudy, NotNow, StudyError
from bot.study.model import Status
from bot.study.protocol import Entry, Protocol
from dialogue.engine.journal import Journal
from dialogue.engine.state import Profile, Sitting, State
from dialogue.script.module import FIRST_VISIT

UNDER_18, DECLINED = "under_18", "declined"


@dataclass(frozen=True)
class Agreement:
    version: str
    inference: bool = False
    free_text: bool = False

    def check(self, protocol: Protocol) -> None:
        if self.version != protocol.consent.version:
            raise NotNow("The information about this study has changed. Reload the page to read it.")
        if protocol.needs_inference and not self.inference:
            raise StudyError("This study can't be done without reading mood from your words.")


@dataclass(frozen=True)
class Application:
    # None declines.
    agreement: Agreement | None
    adult: bool | None = None
    country: str | None = None
    eligibility: Mapping[str, bool] = field(default_factory=dict)
    # The option chosen for each stratum, from 1.
    strata: Mapping[str, int] = field(default_factory=dict)
    panel_id: str | None = None


class Enrolment:
    def __init__(self, conduct: Conduct, participants: Participants, companion: Companion) -> None:
        self._conduct, self._participants, self._companion = conduct, participants, companion

    def invitation(self, key: str) -> Invitation:
        """`key` is the end of a link, or a participant code."""
        found = self._conduct.studies.invitation(key)
        if found is None:
            raise NoSuchStudy("That link or code doesn't lead to a study, or has been used. Please check it.")
        study = found.study
        if study.status is Status.DRAFT and not found.rehearsal:
            raise NotNow("This study hasn't opened yet.")
        if study.status is Status.CLOSED or (study.status is Status.FOLLOWING and not found.rehearsal):
            raise NotNow("This study isn't taking anyone new. Thank you for your interest.")
        if found.rehearsal:
            return found
        if study.protocol.enrol_by is Entry.CODE and found.code_number is None:
            raise NotNow("This study needs a participant code from the researchers.")
        if self._participants.randomised(study) >= study.protocol.target:
            raise NotNow("This study has all the participants that it needs. Thank you for your interest.")
        if self._conduct.drift(study):
            raise NotNow("This study is paused for now. Please try again later.")
        return found

    def apply(self, key: str, application: Application, now: datetime) -> Account | None:
        """None for someone who declines or is not eligible. Of them, only the reason is kept."""
        invitation = self.invitation(key)
        study, agreement = invitation.study, application.agreement
        panel_id = (application.panel_id or "").strip().lower()
        panel = hmac.new(
            study.rehearsal_link.encode(), panel_id.encode(errors="replace"), "sha256"
        ).hexdigest()
        newcomer = Newcomer(invitation, panel if panel_id and not invitation.rehearsal else None, now)
        if agreement is None:
            # They may yet change their mind, so their code is not used up.
            self._participants.exclude_newcomer(
                Newcomer(Invitation(study, invitation.rehearsal), None, now), DECLINED
            )
            return None
        if reason := _ineligibility(study.protocol, application):
            self._participants.exclude_newcomer(newcomer, reason)
            return None
        agreement.check(study.protocol)
        country, script = application.country, self._companion.script
        if country is not None and country not in script.helplines.helplines:
            raise StudyError(f"country: should be one of {', '.join(script.helplines.helplines)}.")
        account = self._participants.enrol(
            newcomer,
            Profile(adult=True, country=country, storage=True, research=True, onboarded=True),
            _levels(study.protocol, application),
            agreement.inference,
            agreement.free_text,
        )

        def first_visit(state: State, _journal: Journal) -> None:
            # Consent stands in for the set-up questions, but not for the one about safety.
            state.stack = [Sitting(FIRST_VISIT, script.modules[FIRST_VISIT].first, now.isoformat())]

        self._companion.revise(account.name, first_visit, now)
        return account


def _ineligibility(protocol: Protocol, application: Application) -> str | None:
    asked = [each for each in protocol.eligibility if each.ask]
    if application.adult is False:
        return UNDER_18
    if application.adult is None or set(application.eligibility) != {each.id for each in asked}:
        names = ", ".join(["adult", *(each.id for each in asked)])
        raise StudyError(f"Each of these needs a yes or a no, and nothing else does: {names}.")
    return next((each.id for each in asked if application.eligibility[each.id] != each.eligible), None)


def _levels(protocol: Protocol, application: Application) -> list[int | None]:
    strata = protocol.randomisation.strata
    for each in strata:
        if each.ask and application.strata.get(each.id) not in range(1, len(each.options) + 1):
            raise StudyError(f"strata.{each.id}: should be from 1 to {len(each.options)}.")
    return [application.strata[each.id] if each.ask else None for each in strata]
