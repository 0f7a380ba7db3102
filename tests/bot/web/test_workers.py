"""Two workers share a database and nothing else."""

import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
import time_machine
from sqlalchemy import select

from bot.companion import Companion
from bot.housekeeping import keeping_house
from bot.storage import tables
from bot.storage.credentials import digest
from bot.storage.leases import Lease
from bot.turn.held import SEALED_FOR
from bot.turn.sealing import key_from, unseal
from bot.web.app import build_app
from bot.web.site import Site
from tests.bot.people import DISCLOSURE
from tests.bot.web.members import Member, Stranger

DECLINING = ("yes", "UK", "no", "no", "not now", "stop")


def on_another_worker(member, messages_a_minute=None):
    """The same sign-in, at a worker that has never seen it."""
    site, old = member.site, member.site.companion
    companion = Companion(old.script, old.reader, old.dialogue, site.conversations, messages_a_minute)
    there = Stranger(build_app(Site(companion, site.database, site.address, site.settings)))
    there.cookies, there.headers = member.cookies, member.headers
    return there


def send(client, text, **more):
    return client.post("/api/messages", json={"text": text, **more}).json()


def everything_in(database):
    with database.reading() as connection:
        return repr([connection.execute(select(table)).all() for table in tables.metadata.tables.values()])


@pytest.fixture
def decliner(app):
    member = Member(app)
    member.post("/api/visits")
    assert member.say(*DECLINING)["step"] == "talk.anything"
    return member


def test_without_storage_an_exercise_goes_on_at_any_worker_and_cannot_be_read(decliner):
    other, site = on_another_worker(decliner), decliner.site
    send(other, "thought record")
    assert send(decliner, "The rhubarb exam", id="a")["step"] == "thought_record.feeling"
    assert send(other, "ashamed", id="b")["step"] == "thought_record.thought"
    stored = everything_in(site.database)
    assert "rhubarb" not in stored and "thought_record" not in stored
    sealed = site.conversations.load(decliner.name).sealed
    assert "rhubarb" in repr(unseal(key_from(decliner.secret), sealed))
    assert unseal(key_from(digest(decliner.secret)), sealed) is None


def test_without_storage_another_sign_in_gets_only_the_reminder(decliner):
    decliner.say("thought record", "The rhubarb exam", DISCLOSURE)
    turn = decliner.with_token().post("/api/visits").json()
    assert turn["step"] == "safety.since" and "rhubarb" not in repr(turn)


def test_a_seal_goes_with_a_deletion_and_with_time(decliner):
    conversations = decliner.site.conversations

    def held():
        sealed = conversations.load(decliner.name).sealed
        return repr(sealed and unseal(key_from(decliner.secret), sealed))

    decliner.say("thought record", "The rhubarb exam")
    with keeping_house(decliner.site.database, conversations):
        pass
    assert "rhubarb" in held()
    decliner.delete("/api/history")
    assert "rhubarb" not in held()
    decliner.say("thought record", "The rhubarb exam")
    with (
        time_machine.travel(time.time() + SEALED_FOR.total_seconds() + 1),
        keeping_house(decliner.site.database, conversations),
    ):
        pass
    assert held() == "None" and decliner.post("/api/visits").status_code == 200


def test_one_message_at_two_workers_is_taken_once_and_answered_alike(member):
    member.say("thought record")
    with ThreadPoolExecutor(2) as pool:
        one, two = pool.map(
            lambda at: send(at, "I failed my exam", id="a"), (member, on_another_worker(member))
        )
    assert one == two == send(on_another_worker(member), "I failed my exam", id="a")
    assert one["step"] == "thought_record.feeling"
    assert member.site.conversations.load(member.name).version == one["turn"]


@pytest.mark.parametrize("who", ["member", "decliner"])
def test_a_spoken_turn_is_undone_by_another_worker(request, who):
    person = request.getfixturevalue(who)
    person.say("check in", "3")
    send(person, "4", spoken={})
    turn = on_another_worker(person).delete("/api/messages/last").json()
    assert turn["taken_back"] and turn["step"] == "check_in.energy"
    assert all(entry["arousal"] is None for entry in person.entries())


def test_a_doubted_answer_stands_when_another_worker_hears_it_again_but_not_when_it_is_resent(member):
    other, unsure = on_another_worker(member), {"unsure": True}
    member.say(DISCLOSURE)
    assert not send(member, "no", spoken=unsure, id="a")["saved"]
    assert not send(other, "no", spoken=unsure, id="a")["saved"]
    assert send(other, "no", spoken=unsure, id="b")["saved"]


@pytest.mark.parametrize("step", [61, -3600])
def test_workers_share_the_rate_limit_and_no_clock_prolongs_it(member, monkeypatch, step):
    one, two = on_another_worker(member, 2), on_another_worker(member, 2)
    assert [send(at, "menu")["saved"] for at in (one, two, one, two)] == [True, True, False, False]
    then = time.time() + step
    monkeypatch.setattr(time, "time", lambda: then)
    assert send(one, "menu")["saved"]


def test_workers_share_the_count_of_wrong_passwords(member):
    workers = [on_another_worker(member) for _ in range(2)]
    assert [workers[n % 2].sign_in(member.name, "wrong").status_code for n in range(6)] == [403] * 5 + [429]


def test_a_lease_is_held_by_one_worker_until_it_is_released_or_runs_out(app):
    one, two = (Lease(app.state.site.database, "work", timedelta(minutes=5)) for _ in range(2))
    assert one.take() and not two.take() and one.take()
    one.release()
    assert two.take() and not one.take()
    assert Lease(app.state.site.database, "work", timedelta(0)).take()
