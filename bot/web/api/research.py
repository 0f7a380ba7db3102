"""A researcher's own studies. Each route needs a sign-in."""

from dataclasses import asdict
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, Field, StrictStr, validator

from bot.study.analysis.flow import flow_of
from bot.study.export.files import as_csv
from bot.study.model import Status, Step, Study
from bot.web.api.data import download
from bot.web.api.shapes import Given, storable
from bot.web.site import Site, TheSite
from bot.web.studies import OwnStudy, Researcher

router = APIRouter(prefix="/api/research/studies", tags=["research"])

EXPORTS_A_MINUTE = 30


class _Written(Given):
    @validator("*")
    def _storable(cls, text: Any) -> Any:
        return text and storable(text)


class Draft(_Written):
    protocol: StrictStr = Field(description="The YAML file's text.")


class Amendment(_Written):
    reason: StrictStr = Field(min_length=3, max_length=2000)
    protocol: StrictStr | None = Field(None, description="Leave it out to accept drift alone.")


class Allocations(_Written):
    table: StrictStr = Field(description="The text of a REDCap allocation table.")


class CodeWish(Given):
    count: int = Field(ge=1, le=5000)


class Overview(BaseModel):
    id: str
    page: str
    title: str
    status: Status
    version: int
    link: str
    rehearsal_link: str
    drift: list[str] = Field(description="What has changed since the protocol was frozen.")


@router.get("")
def list_studies(researcher: Researcher, site: TheSite) -> list[Overview]:
    return [overview(each, site) for each in site.studies.of(researcher.id)]


@router.post("", status_code=201)
def add_study(given: Draft, researcher: Researcher, site: TheSite) -> Overview:
    return overview(site.conduct.draft(researcher, given.protocol), site)


@router.get("/{study_id}")
def get_study(study: OwnStudy, site: TheSite) -> dict[str, Any]:
    """With its counts. Until it closes, none is by arm: that would give the next allocation away."""
    cases = site.studies.cases(study, turns=False)
    flow = asdict(flow_of(study.protocol, cases))
    if study.status is not Status.CLOSED:
        del flow["arms"]
    safety = sum(len(case.details(Step.SAFETY)) for case in cases)
    return {**overview(study, site).dict(), **flow, "safety_conversations": safety}


@router.put("/{study_id}", status_code=204)
def replace_draft(given: Draft, study: OwnStudy, site: TheSite) -> None:
    """This also deletes its rehearsals and its allocation table."""
    site.conduct.redraft(study, given.protocol)


@router.delete("/{study_id}", status_code=204)
def delete_draft(study: OwnStudy, site: TheSite) -> None:
    site.conduct.discard(study)


@router.put("/{study_id}/allocation-table", status_code=204)
def upload_allocation_table(given: Allocations, study: OwnStudy, site: TheSite) -> None:
    """No route gives it back."""
    site.conduct.upload_table(study, given.table)


@router.post("/{study_id}/codes", status_code=201)
def make_codes(wish: CodeWish, study: OwnStudy, site: TheSite) -> dict[str, str]:
    """Shown only now, as the text of a CSV file. Each lets one person in."""
    codes = site.conduct.make_codes(study, wish.count)
    rows = ((number, code, f"{site.address.url}/study/join/{code}") for number, code in codes.items())
    return {"csv": as_csv(("code_number", "code", "link"), rows)}


@router.post("/{study_id}/opening", status_code=204)
def open_study(study: OwnStudy, site: TheSite) -> None:
    """Freezes the protocol with the script and model versions."""
    site.conduct.open(study)


@router.post("/{study_id}/amendments", status_code=204)
def amend(given: Amendment, study: OwnStudy, site: TheSite) -> None:
    site.conduct.amend(study, given.reason, given.protocol)


@router.post("/{study_id}/end-of-recruitment", status_code=204)
def end_recruitment(study: OwnStudy, site: TheSite) -> None:
    site.conduct.end_recruitment(study)


@router.post("/{study_id}/closing", status_code=204)
def close_study(study: OwnStudy, site: TheSite) -> None:
    """Ends data collection for good, and shows the outcomes by arm."""
    site.conduct.close(study)


@router.get("/{study_id}/export", response_class=Response)
def export(
    study: OwnStudy,
    site: TheSite,
    with_words: Annotated[bool, Query(description="Of those who agreed to share them.")] = False,
    rehearsal: Annotated[
        bool, Query(description="The rehearsals, at any time, in place of the study.")
    ] = False,
) -> Response:
    """A zip of the report, the data, a codebook and REDCap's data dictionary."""
    # SciPy's statistics take a while to import, and most servers never run a study.
    from bot.study.export.bundle import bundle
    from bot.study.export.report import report_of

    site.effort.count({("study report", study.owner_id): EXPORTS_A_MINUTE})
    report = report_of(site.studies, study, rehearsal)
    content = bundle(report, site.studies.words(study, rehearsal) if with_words else None)
    return download(content, f"{'rehearsal' if rehearsal else 'study'}-{study.uid}.zip", "application/zip")


def overview(study: Study, site: Site) -> Overview:
    return Overview(
        id=study.uid,
        page=f"/research/{study.uid}",
        title=study.protocol.title,
        status=study.status,
        version=study.version.number,
        link=f"{site.address.url}/study/join/{study.link}",
        rehearsal_link=f"{site.address.url}/study/join/{study.rehearsal_link}",
        drift=site.conduct.drift(study),
    )
