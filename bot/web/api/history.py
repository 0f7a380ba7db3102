"""A person's own entries and exercises."""

from dataclasses import asdict
from typing import Any

from fastapi import APIRouter, HTTPException
from pydantic import Field

from bot.transfer.document import as_json
from bot.web.access import Mine
from bot.web.api.shapes import Given, Id

router = APIRouter(prefix="/api", tags=["history"])


class Correction(Given):
    feeling: str | None = Field(
        None, max_length=64, description="For something written: a word such as `calm`."
    )
    valence: float | None = Field(None, ge=0, le=1, description="For a self-rating, as are the next two.")
    arousal: float | None = Field(None, ge=0, le=1)
    dominance: float | None = Field(None, ge=0, le=1)


@router.get("/entries")
def list_entries(mine: Mine) -> list[dict[str, Any]]:
    """Mood entries, oldest first, as `moodwell history --format jsonl` gives them."""
    return [point.to_json() for point in mine.history.mood()]


@router.get("/entries/{entry_id}")
def get_entry(entry_id: Id, mine: Mine) -> dict[str, Any]:
    return mine.entry(entry_id).to_json()


@router.patch("/entries/{entry_id}")
def correct_entry(entry_id: Id, correction: Correction, mine: Mine) -> dict[str, Any]:
    mine.entry(entry_id)
    rating = correction.dict(exclude_unset=True, exclude={"feeling"})
    if bool(rating) == bool(correction.feeling):
        raise HTTPException(422, "Give either a feeling or new ratings.")
    if correction.feeling:
        mine.name_feeling(entry_id, correction.feeling)
    else:
        mine.rate_again(entry_id, rating)
    return mine.entry(entry_id).to_json()


@router.delete("/entries/{entry_id}", status_code=204)
def delete_entry(entry_id: Id, mine: Mine) -> None:
    mine.delete_entry(entry_id)


@router.delete("/entries/{entry_id}/cause", status_code=204)
def drop_cause(entry_id: Id, mine: Mine) -> None:
    """Removes the guess at what set this entry's feeling off, and any guess that quotes this entry."""
    mine.drop_cause(entry_id)


@router.get("/records")
def list_records(mine: Mine) -> list[dict[str, Any]]:
    """Exercises, questionnaires and the safety plan, oldest first."""
    return [as_json(asdict(record)) for record in mine.history.records()]


@router.delete("/records/{record_id}", status_code=204)
def delete_record(record_id: Id, mine: Mine) -> None:
    """With the mood entries that were made in it."""
    mine.delete_record(record_id)
