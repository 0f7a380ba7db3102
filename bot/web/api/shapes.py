"""What the API takes and gives, where more than one route shares it."""

from typing import Annotated

from fastapi import Path
from pydantic import BaseModel, Extra, Field

from bot.turn.intake import without_controls

Id = Annotated[str, Path(pattern=r"^[A-Za-z0-9_-]{1,64}$")]


def storable(text: str) -> str:
    """JSON can carry nulls and half characters, which a database cannot."""
    return without_controls(text).replace("\0", "").encode(errors="ignore").decode()


class Given(BaseModel):
    """A misspelt field is refused, since ignoring it would look like success."""

    class Config:
        extra = Extra.forbid


class Problem(BaseModel):
    detail: str = Field(description="The reason, in plain words.")
    replies: list[str] | None = Field(
        None, description="For a message: what to show, such as a crisis reply."
    )
    concern: str | None


class MadeLink(BaseModel):
    link: str
