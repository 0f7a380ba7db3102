"""A researcher's pages."""

from collections import Counter

from fastapi import APIRouter, Request, Response

from bot.study.allocation import stratum_key
from bot.study.analysis.flow import flow_of, safety_table
from bot.study.model import Step
from bot.study.protocol import BASELINE
from bot.study.protocol_file import EXAMPLE
from bot.web.api.research import EXPORTS_A_MINUTE, overview
from bot.web.rendering import page
from bot.web.site import TheSite
from bot.web.studies import OwnStudy, Researcher

router = APIRouter(prefix="/research")


@router.get("")
def studies_page(request: Request, researcher: Researcher, site: TheSite) -> Response:
    studies = [(each, site.participants.randomised(each)) for each in site.studies.of(researcher.id)]
    return page(request, "study/studies.html", studies=studies, example=EXAMPLE.read_text(encoding="utf-8"))


@router.get("/{study_id}")
def study_page(request: Request, study: OwnStudy, site: TheSite) -> Response:
    protocol, cases = study.protocol, site.studies.cases(study, turns=False)
    table = site.studies.allocation_table(study) or {}
    randomised = [case for case in cases if case.participant.arm]
    taken = Counter(stratum_key(case.participant.levels) for case in randomised)
    return page(
        request,
        "study/study.html",
        study=study,
        protocol=protocol,
        overview=overview(study, site),
        obstacles=site.conduct.obstacles(study),
        versions=site.studies.versions(study),
        flow=flow_of(protocol, cases),
        safety=safety_table({"All arms": cases}),
        voice_failures=sum(len(case.details(Step.VOICE_FAILED)) for case in cases),
        scored=[
            (each, sum(case.score(each) is not None for case in randomised))
            for each in protocol.measures
            if each.timepoint != BASELINE
        ],
        rehearsals=len(site.studies.cases(study, rehearsal=True, turns=False)),
        table_rows=sum(map(len, table.values())),
        table_spent=any(taken[key] >= len(arms) for key, arms in table.items()),
        codes=site.studies.code_counts(study),
        completion_codes=sorted({case.participant.completion_code or "" for case in cases} - {""}),
    )


@router.get("/{study_id}/results")
def results_page(request: Request, study: OwnStudy, site: TheSite, rehearsal: bool = False) -> Response:
    from bot.study.export.report import report_of

    site.effort.count({("study report", study.owner_id): EXPORTS_A_MINUTE})
    return page(request, "study/results.html", report=report_of(site.studies, study, rehearsal))
