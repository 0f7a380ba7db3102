"""The conversation."""

from typing import Any

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field, StrictStr

from bot.turn.reply import Reply
from bot.turn.spoken import MOST_ALTERNATIVES, Spoken
from bot.web.access import WEBHOOK, Me, MyCompanion, Now
from bot.web.api.shapes import Given
from bot.web.refusals import MESSAGES, VISITS
from bot.web.site import Site, TheSite

router = APIRouter(tags=["chat"])

_STATUS = {None: 200, "doubtful": 200, "garbled": 422, "too_long": 413, "too_fast": 429}
_SESSION_START = "/session_start"


class Hearing(Given):
    alternatives: list[StrictStr] = Field(
        [], max_items=MOST_ALTERNATIVES, description="Each is screened too."
    )
    unsure: bool = False


class Message(Given):
    text: StrictStr
    id: str | None = Field(
        None,
        regex=r"^[A-Za-z0-9_-]{1,64}$",
        description="Your own, new for each message. One sent twice is taken once.",
    )
    spoken: Hearing | None = Field(None, description="Given when the text is a transcript.")


class Turn(BaseModel):
    replies: list[str]
    step: str
    expects: str = Field(description="text, choice or number.")
    options: list[str] = Field(description="Quick replies or choices. For a number, its lowest and highest.")
    shortcuts: list[str]
    details: list[str]
    pace: dict[str, int] | None = Field(description="Seconds in and out, and rounds, for a breathing guide.")
    emotion: dict[str, Any] | None
    emotion_alone: dict[str, Any] | None = Field(description="The reading without earlier messages.")
    concern: str | None
    saved: bool = Field(description="False when the conversation has not moved.")
    detail: str | None = Field(None, description="Why not.")
    exercise: str | None = Field(description="The title of the exercise that the question belongs to.")
    turn: int | None = Field(None, description="Rises whenever the conversation moves, on any channel.")
    storing: bool = False
    taken_back: bool = False
    rate: str | None = Field(None, description="In a study: ask for a self-rating under this id first.")


class RasaMessage(BaseModel):
    message: StrictStr
    sender: Any = Field(None, description="Ignored. The sender is whoever the token belongs to.")


class RasaReply(BaseModel):
    recipient_id: str
    text: str
    buttons: list[dict[str, str]] | None


@router.post(VISITS, response_model=Turn)
def open_visit(visitor: Me, companion: MyCompanion, site: TheSite, now: Now) -> Response:
    """Begin a visit: a greeting, and the open question if there is one."""
    return _turn(companion.open(visitor.account.name, now), site)


@router.post(MESSAGES, response_model=Turn)
def send_message(message: Message, visitor: Me, companion: MyCompanion, site: TheSite, now: Now) -> Response:
    """Take one turn. Show `replies` whatever the status: a refused message can still get a crisis reply."""
    spoken = Spoken(tuple(message.spoken.alternatives), message.spoken.unsure) if message.spoken else None
    reply = companion.hear(visitor.account.name, message.text, now, message.id, spoken)
    return _turn(reply, site)


@router.delete(f"{MESSAGES}/last", response_model=Turn)
def take_back(visitor: Me, companion: MyCompanion, site: TheSite, now: Now) -> Response:
    """Undo the last message if it was spoken, with what it stored. `taken_back` says whether it could be."""
    return _turn(companion.take_back(visitor.account.name, now), site)


@router.post(WEBHOOK, response_model_exclude_none=True)
def rasa_webhook(
    sent: RasaMessage, visitor: Me, companion: MyCompanion, now: Now, response: Response
) -> list[RasaReply]:
    """The same turn, in the shape of Rasa's REST channel. The token may be given as `?token=`."""
    name = visitor.account.name
    opening = sent.message.strip() == _SESSION_START
    reply = companion.open(name, now) if opening else companion.hear(name, sent.message, now)
    # A refusal says more than its reason only for someone at risk, and a Rasa client shows nothing but a 200.
    if len(reply.replies) == 1:
        _set_status(response, reply)
    replies = [RasaReply(recipient_id=name, text=text, buttons=None) for text in reply.replies]
    if reply.prompt.expects != "number" and reply.prompt.options:
        replies[-1].buttons = [{"title": label, "payload": label} for label in reply.prompt.options]
    return replies


def _turn(reply: Reply, site: Site) -> Response:
    """As a response, because FastAPI would check and copy a model twice more, on another thread."""
    module = site.script.modules.get(reply.prompt.step.partition(".")[0])
    turn = Turn(
        **reply.to_json(),
        **{name: getattr(reply, name) for name in ("taken_back", "rate", "turn", "storing")},
        exercise=module.header.title if module and module.is_exercise else None,
        detail=None if _STATUS.get(reply.refusal) == 200 else reply.replies[-1],
    )
    response = JSONResponse(vars(turn))
    _set_status(response, reply)
    return response


def _set_status(response: Response, reply: Reply) -> None:
    response.status_code = _STATUS.get(reply.refusal, 503)
    if response.status_code in (429, 503):
        response.headers["Retry-After"] = "10"
