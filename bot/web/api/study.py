"""Taking part in a study. Nothing here names an arm or an estimator."""

from datetime import datetime
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field, StrictBool, StrictInt, StrictStr

from bot.storage.conversations import Overtaken
from bot.study.enrolment import Agreement, Application
from bot.study.errors import NotNow
from bot.study.participation import CONCERN, Participation
from bot.study.schedule import Next, Stage
from bot.web.access import InBrowser, Mine, Now, browser_visitor, client_address, end_sign_in, start_sign_in
from bot.web.api.shapes import Given, Id
from bot.web.refusals import refusal_of
from bot.web.rendering import state_of
from bot.web.site import TheSite
from bot.web.studies import Participating
from data_merge.errors import MoodwellError
from dialogue.safety.fallback import plain_phrase

router = APIRouter(prefix="/api/study", tags=["study"])

# From one address. A lecture hall may share one.
ENROLMENTS_A_MINUTE, CODES_A_MINUTE = 300, 300


class Agreed(Given):
    version: StrictStr = Field(description="Of the consent text that was shown.")
    inference: StrictBool = False
    free_text: StrictBool = False


class Applying(Given):
    key: StrictStr = Field(max_length=64, description="The last part of the link, or a participant code.")
    consent: Agreed | None = Field(..., description="Null declines.")
    adult: StrictBool | None
    country: StrictStr | None
    eligibility: dict[str, StrictBool] = Field(default_factory=dict)
    strata: dict[str, StrictInt] = Field(default_factory=dict, description="Each chosen option, from 1.")
    panel_id: StrictStr | None = Field(None, max_length=200, description="Kept only as a keyed digest.")


class Code(Given):
    code: StrictStr = Field(max_length=64)


class Filled(Given):
    timepoint: StrictStr
    instrument: StrictStr
    answers: list[StrictInt | None] = Field(max_items=50, description="In the items' order. Null is a blank.")


class Rating(Given):
    valence: float = Field(ge=0, le=1)
    arousal: float = Field(ge=0, le=1)
    dominance: float = Field(ge=0, le=1)


class Sharing(Given):
    free_text: StrictBool


class Leaving(Given):
    erase: StrictBool


class Entered(BaseModel):
    enrolled: bool
    page: str | None = Field(None, description="Where a browser goes next.")
    csrf: str | None


class Standing(BaseModel):
    title: str
    stage: Stage
    questionnaire: dict[str, Any] | None
    check_ins_left: int
    opens: datetime | None = Field(description="When the next questions open.")
    completion_code: str | None
    concern: str | None = Field(None, description="If set, show `replies` and open a visit at once.")
    replies: list[str] = Field(default_factory=list)


@router.get("/invitations/{key}")
def read_invitation(key: Id, site: TheSite, request: Request) -> dict[str, Any]:
    """Needs no account. The consent text, and the questions to answer in order to join."""
    site.effort.count({("study code", client_address(request)): CODES_A_MINUTE})
    protocol = site.enrolment.invitation(key).study.protocol
    return {
        **protocol.dict(include={"title", "contact"}),
        "consent": {
            **protocol.consent.dict(include={"version", "text"}),
            "needs_inference": protocol.needs_inference,
        },
        "eligibility": [each.dict(include={"id", "ask"}) for each in protocol.eligibility if each.ask],
        "strata": [
            it.dict(include={"id", "ask", "options"}) for it in protocol.randomisation.strata if it.ask
        ],
    }


@router.post("/enrolments")
def enrol(given: Applying, site: TheSite, now: Now, request: Request, response: Response) -> Entered:
    """Needs no account. Makes one without a name, and signs in to it."""
    site.effort.count({("enrolling", client_address(request)): ENROLMENTS_A_MINUTE})
    visitor = browser_visitor(request)
    if visitor and (place := site.participants.place_of(visitor.account)):
        invited = site.enrolment.invitation(given.key)
        if place.study.id == invited.study.id and not place.participant.rehearsal:
            raise NotNow("You have joined this study already.")
    agreement = Agreement(**given.consent.dict()) if given.consent else None
    account = site.enrolment.apply(
        given.key, Application(agreement, **given.dict(exclude={"key", "consent"})), now
    )
    if account is None:
        return Entered(enrolled=False, page=None, csrf=None)
    csrf = start_sign_in(request, response, account)
    Participation(site.conduct, site.participants, site.companion, account, now).advance()
    return Entered(enrolled=True, page="/study", csrf=csrf)


@router.post("/entry")
def enter_code(given: Code, site: TheSite, request: Request, response: Response) -> Entered:
    """Needs no account. A return code signs in, and a participant code leads to its study."""
    site.effort.count({("study code", client_address(request)): CODES_A_MINUTE})
    if account := site.participants.by_return_code(given.code):
        return Entered(enrolled=True, page="/study", csrf=start_sign_in(request, response, account))
    key = "".join(sign for sign in given.code if sign.isalnum() or sign in "-_")
    site.enrolment.invitation(key)
    return Entered(enrolled=False, page=f"/study/join/{key}", csrf=None)


@router.get("")
def standing(mine: Participating) -> Standing:
    """What the participant is to do next. Anything that is due, such as randomisation, happens first."""
    return _standing(mine, mine.advance())


@router.post("/answers", response_model=Standing)
async def answer(given: Filled, mine: Participating, site: TheSite, request: Request) -> Any:
    """An answer about suicide gets help lines and the safety questions, even if the form is refused."""
    urgent: dict[str, Any] = {}

    def take() -> Standing:
        if mine.is_concerning(given.instrument, given.answers):
            lines = plain_phrase(site.script, "fallback_lines", state_of(request).profile.country)
            urgent.update(concern=CONCERN, replies=[lines])
            mine.open_safety_questions()
        return _standing(mine, mine.answer(given.timepoint, given.instrument, given.answers)).copy(
            update=urgent
        )

    try:
        return await run_in_threadpool(take)
    except (MoodwellError, Overtaken) as error:
        return await refusal_of(request, error, **urgent)


@router.put("/ratings/{turn_id}", status_code=204)
def rate(turn_id: Id, given: Rating, mine: Participating) -> None:
    """For a turn that came with `rate`. Ask for it before showing that turn's replies."""
    mine.rate(turn_id, [given.valence, given.arousal, given.dominance])


@router.post("/consent")
def agree_again(given: Agreed, mine: Participating) -> Standing:
    return _standing(mine, mine.agree(Agreement(**given.dict())))


@router.patch("/consent", status_code=204)
def share_words(given: Sharing, mine: Participating) -> None:
    if given.free_text and mine.place.participant.ended:
        raise HTTPException(409, "You are no longer in the study.")
    mine.share_words(given.free_text)


@router.post("/return-code", status_code=201)
def make_return_code(mine: Participating) -> Code:
    """Shown only now. It replaces any earlier one."""
    return Code(code=mine.new_return_code())


@router.post("/withdrawal", status_code=204)
def withdraw(
    given: Leaving,
    mine: Participating,
    data: Mine,
    visitor: InBrowser,
    site: TheSite,
    request: Request,
    response: Response,
) -> None:
    """With `erase`, the account, its history and its answers go too."""
    if not given.erase:
        return mine.withdraw()
    data.erase()
    site.accounts.remove(visitor.account)
    return end_sign_in(request, response)


def _standing(mine: Participation, due: Next) -> Standing:
    questionnaire = None
    if measure := due.measure:
        defined = measure.instrument.questionnaire
        questionnaire = {
            "timepoint": measure.timepoint,
            "instrument": defined.id,
            "stem": defined.stem,
            "items": [item.text for item in defined.items],
            "answers": [each.dict(include={"label", "value"}) for each in defined.answers],
        }
    return Standing(
        title=mine.place.study.protocol.title,
        stage=due.stage,
        questionnaire=questionnaire,
        check_ins_left=due.check_ins_left,
        opens=due.opens,
        completion_code=mine.place.participant.completion_code,
        concern=None,
    )
