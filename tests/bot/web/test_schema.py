"""Generated requests, valid and not, against each operation of the published schema."""

import re
from pathlib import Path

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis.checks import not_a_server_error

from bot.accounts.model import Role
from tests.bot.web.clinic.helpers import Clinician
from tests.bot.web.members import Member, serving

EXAMPLES = 8


@pytest.fixture(scope="module")
def served(make_site):
    with serving(make_site) as app:
        yield app


def test_schemathesis_finds_no_server_error(served):
    schema = schemathesis.openapi.from_url(f"{served.state.site.address.url}/api/openapi.json")
    statuses = set()
    for operation in schema.get_all_operations():
        admin = caller = Member(served, Role.ADMIN).onboard()
        admin.say("I am upset that the bus was late")
        real_ids = {"entry_id": admin.entries()[0]["id"], "account_id": Member(served).account.id}
        if re.match("/api/(clinic|sharing)", operation.ok().path):
            clinician = Clinician(served)
            real_ids["client_id"] = real_ids["share_id"] = clinician.take_on(admin, "words").split("/")[-1]
            caller = clinician if "clinic" in operation.ok().path else admin
        headers = {"Cookie": f"moodwell={caller.secret}", "X-CSRF-Token": caller.headers["X-CSRF-Token"]}
        for mode in schemathesis.GenerationMode:
            statuses |= try_operation(operation.ok(), mode, headers, real_ids)
    assert {200, 201, 204, 404, 422} <= statuses


def try_operation(operation, mode, headers, real_ids):
    statuses = []
    if mode.is_negative and not (operation.body or operation.query):
        return set()

    @settings(max_examples=EXAMPLES, suppress_health_check=list(HealthCheck), phases=[Phase.generate])
    @given(operation.as_strategy(generation_mode=mode))
    def send(case):
        if len(statuses) % 2 == 0 and case.path_parameters:
            case.path_parameters = {
                name: real_ids.get(name, value) for name, value in case.path_parameters.items()
            }
        # A made-up token would stop each request at the door.
        (case.headers or {}).pop("Authorization", None)
        response = case.call(headers=headers)
        statuses.append(response.status_code)
        case.validate_response(response, checks=[not_a_server_error])

    send()
    return set(statuses)


def test_every_operation_is_in_the_manual(app):
    page = (Path(__file__).parents[3] / "docs" / "api.md").read_text(encoding="utf-8")
    for path, methods in app.openapi()["paths"].items():
        for method in methods:
            assert f"`{method.upper()} {re.sub(r'{[a-z_]+}', 'ID', path)}`" in page
