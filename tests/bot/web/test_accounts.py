from datetime import timedelta

import pytest

from bot.accounts.model import Role
from bot.accounts.throttle import Throttle, Throttled
from bot.storage import accounts, credentials, links
from bot.web.app import build_app
from tests.bot.people import Person, bytes_on_disk
from tests.bot.web.members import PASSWORD, Member, Stranger


@pytest.fixture
def later(monkeypatch):
    def move(**span):
        then = accounts.utc_now() + timedelta(**span)
        for module in (credentials, links):
            monkeypatch.setattr(module, "utc_now", lambda: then)

    return move


def test_the_first_link_makes_one_admin_once(make_site):
    app = build_app(make_site())
    visitor = Stranger(app)
    replaced, link = visitor.site.links.first(), visitor.site.links.first()
    assert visitor.join(replaced, "Sam").status_code == 404
    assert visitor.get(f"/join/{link}").status_code == 200
    for weak in ("short", "password123", "1234567890", "aaaaaaaaaaaa"):
        assert visitor.join(link, "Sam", weak).status_code == 422
    joined = visitor.join(link, "Sam")
    assert joined.json()["role"] == "admin"
    assert "HttpOnly" in joined.headers["Set-Cookie"] and "SameSite=lax" in joined.headers["Set-Cookie"]
    assert Stranger(app).join(link, "Kim").status_code == 404
    assert visitor.site.links.first() is None
    stored = bytes_on_disk(visitor.site.database)
    assert b"$argon2id$" in stored
    assert not any(secret.encode() in stored for secret in (PASSWORD, link, visitor.cookies["moodwell"]))


def test_a_history_from_the_terminal_needs_a_link_made_for_it(app):
    site, visitor = app.state.site, Stranger(app)
    Person(site.companion, site.database, "Terry").onboard().say("I am upset that the bus was late")
    for link in (site.links.first(), site.links.invite(Role.PERSON)):
        assert visitor.join(link, " TERRY ").status_code == 409
    assert (
        visitor.join(site.links.invite_to_history("terry", Role.PERSON), "ignored").json()["name"] == "Terry"
    )
    assert visitor.get("/api/entries").json()[0]["text"] == "I am upset that the bus was late"


def test_sign_in_is_throttled_and_tells_nothing_about_names(app):
    member, visitor = Member(app), Stranger(app)
    assert visitor.sign_in(member.name.upper()).status_code == 200
    unknown = visitor.sign_in("nobody").json()
    assert [visitor.sign_in(member.name, "wrong").json() for _ in range(5)] == [unknown] * 5
    refused = visitor.sign_in(member.name)
    assert refused.status_code == 429 and int(refused.headers["Retry-After"]) > 0


def test_a_throttle_lets_go_when_its_time_is_up():
    now = [0]
    throttle = Throttle(60, lambda: now[0])
    throttle.count({"sam": 1})
    with pytest.raises(Throttled):
        throttle.count({"sam": 1})
    now[0] = 60
    throttle.count({"sam": 1})


def test_sign_ins_tokens_and_links_expire(app, later):
    member = Member(app)
    program, link = member.with_token(), member.site.links.invite(Role.PERSON)
    later(days=15)
    assert member.get("/api/account").status_code == 401
    assert Stranger(app).join(link, "Late").status_code == 404
    assert program.get("/api/account").status_code == 200
    later(days=91)
    assert program.get("/api/account").status_code == 401


def test_revoking_and_signing_out_work_at_once(app):
    member = Member(app)
    program = member.with_token()
    member.delete(f"/api/account/credentials/{member.get('/api/account/credentials').json()[0]['id']}")
    assert program.get("/api/account").status_code == 401
    member.post("/api/sign-out")
    assert (
        Stranger(app).get("/api/account", headers={"Cookie": f"moodwell={member.secret}"}).status_code == 401
    )


def test_a_reset_ends_old_access_and_is_shown_to_the_person(app):
    admin, member, visitor = Member(app, Role.ADMIN), Member(app), Stranger(app)
    program = member.with_token()
    link = admin.post(f"/api/admin/accounts/{member.account.id}/reset").json()["link"]
    assert f"The admin {admin.name} made a link" in member.get("/").text
    assert visitor.join(link, password="a brand new phrase").status_code == 200
    assert {client.get("/api/account").status_code for client in (member, program)} == {401}
    assert Stranger(app).sign_in(member.name).status_code == 403
    shown = visitor.get("/account").text
    assert f"The admin {admin.name} made a link" in shown and "was reset with a link" in shown


def test_a_former_admins_links_stop_working(app):
    admin, leaver = Member(app, Role.ADMIN), Member(app, Role.ADMIN)
    link = leaver.post("/api/admin/invitations", json={"role": "admin"}).json()["link"]
    assert admin.patch(f"/api/admin/accounts/{admin.account.id}", json={"role": "person"}).status_code == 409
    admin.patch(f"/api/admin/accounts/{leaver.account.id}", json={"role": "person"})
    assert leaver.get("/admin").status_code == 403
    assert Stranger(app).join(link, "Back door").status_code == 404
