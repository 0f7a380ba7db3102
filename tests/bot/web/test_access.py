"""Every route that the app has, against every kind of visitor. A new route is private until listed here."""

import re
from datetime import date

import pytest
from fastapi.routing import APIRoute

from bot.accounts.model import Role
from tests.bot.people import DISCLOSURE
from tests.bot.web.clinic.helpers import EVERYTHING, Clinician
from tests.bot.web.members import PASSWORD, Member, Stranger
from tests.bot.web.studying import Running

PUBLIC = {"/healthz", "/help", "/sign-in", "/join/{secret}", "/api/sign-in", "/api/join", "/api/openapi.json"}
PUBLIC |= {"/study/code", "/study/left", "/study/join/{key}"}
PUBLIC |= {"/api/study/invitations/{key}", "/api/study/enrolments", "/api/study/entry"}
PUBLIC |= {"/share/{invitation}", "/livez"}
OWN_IDS = "entry_id|record_id|event_id|credential_id|share_id"
CLINICIANS_IDS = "client_id|invitation_id"
FOR_TOKENS = re.compile(
    r"\w+ (/api/(visits|messages|entries|records|export|import|reminder).*|/webhooks/.*)"
    r"|GET /api/(account|consents)"
)
SECRET = "my marmalade went mouldy"
BODIES = {
    "/api/messages": {"text": "hello"},
    "/webhooks/rest/webhook": {"sender": "Olga Other", "message": "hello"},
    "/api/entries/{entry_id}": {"feeling": "calm"},
    "/api/consents": {"research": False},
    "/api/account/password": {"password": PASSWORD, "new_password": "another quiet river"},
    "/api/account/deletion": {"password": PASSWORD},
    "/api/account/tokens": {"label": "mine"},
    "/api/admin/invitations": {"role": "person"},
    "/api/admin/accounts/{account_id}": {"role": "researcher"},
    "/api/sharing": {"invitation": "unknown"},
    "/api/sharing/{share_id}": {"words": False},
    "/api/clinic/alerts": {"address": ""},
    "/api/clinic/clients/{client_id}/safety/{event_id}": {"seen": 1, "note": "Rang them"},
    "/api/clinic/clients/{client_id}/assignments": {"module": "sleep"},
    "/api/clinic/clients/{client_id}/notes": {"note": "A note"},
    "/api/clinic/clients/{client_id}/review": {},
}


def routes(app):
    found = [
        (method, each.path)
        for each in app.routes
        for method in getattr(each, "methods", ())
        if method != "HEAD"
    ]
    assert {each.path for each in app.routes if not isinstance(each, APIRoute)} == {
        "/static",
        # A WebSocket, whose access is tested with the rest of voice.
        "/api/voice",
        "/api/openapi.json",
    }
    assert len(found) > 35
    return found


def shared_ids(member, clinician):
    page = clinician.take_on(member, *EVERYTHING)
    member.say(DISCLOSURE, "stop")
    clinician.post(f"/api{page}/assignments", json={"module": "sleep"})
    clinician.post(f"/api{page}/notes", json={"note": SECRET})
    invitation, share_id = clinician.invitation(), page.split("/")[-1]
    shown = "".join(clinician.get(path).text for path in ("/clinic", page, f"{page}/safety"))
    parts = {"invitation": "invitations", "assignment": "assignments", "note": "notes", "event": "safety"}
    ids = {f"{name}_id": re.search(rf"/{part}/(\w+)", shown)[1] for name, part in parts.items()}
    return ids | {"client_id": share_id, "share_id": share_id, "invitation": invitation}


def ids_of(member):
    site = member.site
    secret = site.links.invite(Role.PERSON)
    return shared_ids(member, Clinician(member.app)) | {
        "entry_id": next(entry["id"] for entry in member.entries() if entry["text"]),
        "record_id": member.get("/api/records").json()[0]["id"],
        "credential_id": member.credential.id,
        "account_id": member.account.id,
        "link_id": site.links.find(secret).id,
        "secret": site.links.invite(Role.PERSON),
        "study_id": (study := Running(member.app)).id,
        "key": study.key,
        "turn_id": "0" * 32,
        "day": date.today(),  # noqa: DTZ011
    }


def ask(client, method, path, ids):
    return client.request(method, path.format(**ids), json=BODIES.get(path))


@pytest.fixture(scope="module")
def other(app):
    return Member(app, name="Olga Other").onboard().check_in(SECRET)


@pytest.mark.parametrize("who", ["stranger", "token", *Role])
def test_each_route_against_each_role_and_another_persons_ids(app, other, who):
    victim = Member(app)
    ids, before = ids_of(other) | {"account_id": victim.account.id}, other.get("/api/export").content
    for method, path in routes(app):
        if who == "stranger":
            client = Stranger(app)
        else:
            client = Member(app, Role.ADMIN).with_token() if who == "token" else Member(app, who)
        response, case = ask(client, method, path, ids), f"{who}: {method} {path}"
        status, for_admin = response.status_code, "/admin" in path
        if path in ("/readyz", "/metrics"):
            # These sites have no ALBERT, and no token for metrics.
            assert status == (503 if path == "/readyz" else 404), case
        elif path in PUBLIC:
            assert status in (200, 303, 422), case
        elif who == "stranger":
            assert status == (401 if path.startswith(("/api", "/webhooks")) else 303), case
        elif (
            (who == "token" and not FOR_TOKENS.fullmatch(f"{method} {path}"))
            or (for_admin and who != Role.ADMIN)
            or ("/clinic" in path and who != Role.CLINICIAN)
        ):
            assert status == 403, case
        elif "/research" in path and "study_id" not in path:
            assert status in ((200, 422) if who == Role.RESEARCHER else (403,)), case
        elif "/research" in path:
            assert status == (404 if who == Role.RESEARCHER else 403), case
        elif (
            "/study" in path
            or re.search(f"{OWN_IDS}|{CLINICIANS_IDS}", path)
            or (method, path) == ("POST", "/api/sharing")
        ):
            assert status == 404, case
        else:
            # Nobody here has agreed to storage yet, which an import needs.
            assert status in ((409,) if path == "/api/import" else (200, 201, 204)), case
        assert "marmalade" not in response.text, case
        assert for_admin or other.name not in response.text, case
        assert response.headers["Cache-Control"] == "no-store", case
        assert response.headers["Content-Security-Policy"].startswith("default-src 'none'"), case
    assert other.get("/api/export").content == before


def test_the_same_routes_do_work_on_a_persons_own_ids(app):
    for method, path in routes(app):
        if re.search(OWN_IDS, path) and "/clinic" not in path:
            owner = Member(app).onboard().check_in()
            assert ask(owner, method, path, ids_of(owner)).status_code in (200, 204), path


def test_a_participant_reaches_nothing_of_a_researchers_an_admins_or_another_persons(app, other):
    ids, admin = ids_of(other), Member(app, Role.ADMIN)
    participant = Running(app).join()
    for method, path in routes(app):
        if re.search("/research|/admin|entry_id|record_id|credential_id", path):
            assert ask(participant, method, path, ids).status_code in (403, 404), path
    assert participant.name not in admin.get("/admin").text
    account_id = app.state.site.accounts.with_password(participant.name)[0].id
    assert admin.post(f"/api/admin/accounts/{account_id}/reset").status_code == 404


def test_the_same_routes_do_work_for_a_clients_own_clinician(app):
    client, clinician = Member(app).onboard().check_in(), Clinician(app)
    ids = shared_ids(client, clinician)
    client.say("thought record", "A meeting")
    export = clinician.get(f"/api/clinic/clients/{ids['client_id']}/export").json()
    ids |= {
        "entry_id": export["entries"][0]["id"],
        "record_id": export["records"][0]["id"],
        "day": "2024-06-03",
    }
    # Reads first, since the changes delete things. Ending the sharing comes last.
    for method, path in sorted(routes(app), key=lambda route: (route[0] != "GET", -len(route[1]))):
        if re.search(CLINICIANS_IDS, path):
            body = BODIES.get(path)
            if "event_id" in path:
                body = body | {"seen": len(export["safety_events"][0]["exchanges"])}
            assert clinician.request(method, path.format(**ids), json=body).status_code in (200, 204), path


def test_no_change_is_made_without_the_csrf_token_or_from_another_origin(app, other):
    ids, admin = ids_of(other), Member(app, Role.ADMIN)
    for method, path in routes(app):
        if method == "GET":
            continue
        url, body = path.format(**ids), BODIES.get(path)
        for origin in ("http://127.0.0.1:9", "null"):
            assert admin.request(method, url, json=body, headers={"Origin": origin}).status_code == 403, path
        for token in () if path in PUBLIC else ("", other.headers["X-CSRF-Token"]):
            assert (
                admin.request(method, url, json=body, headers={"X-CSRF-Token": token}).status_code == 403
            ), path
