"""What is checked and then written stays right when several workers try at once."""

from datetime import date, datetime, timedelta, timezone

from bot.accounts.model import Account, DeadLink, NameTaken, Role
from bot.clinic.model import Scope
from bot.storage import journal_rows
from bot.storage.accounts import Accounts
from bot.storage.history import referrals_by_month
from bot.storage.inbox import AlertBook
from bot.storage.links import Links
from bot.storage.participants import Newcomer, Participants
from bot.storage.share_invitations import ShareInvitations
from bot.storage.studies import Studies
from dialogue.engine.state import Profile
from tests.bot.storage.helpers import as_it_was, at_once, contents
from tests.bot.storage.synthetic import CLINICIAN

WORKERS = 4
NOW = datetime(2024, 6, 3, tzinfo=timezone(timedelta(hours=2)))


def kinds(results):
    return sorted(type(each).__name__ for each in results)


def one_and_the_rest(first, rest):
    return sorted([first.__name__, *[rest.__name__] * (WORKERS - 1)])


def test_a_link_a_name_and_an_invitation_are_each_taken_once(empty):
    links = Links(as_it_was(empty))
    secret = links.invite(Role.PERSON)
    used = at_once(empty, WORKERS, lambda own, number: Links(own).use(secret, f"name {number}", ""))
    assert kinds(used) == one_and_the_rest(Account, DeadLink)
    secrets = [links.invite(Role.PERSON) for _ in range(WORKERS)]
    names = ("Straße", "STRASSE", "strasse", "straße ")
    named = at_once(empty, WORKERS, lambda own, number: Links(own).use(secrets[number], names[number], ""))
    assert kinds(named) == one_and_the_rest(Account, NameTaken)
    clinician, _ = Accounts(empty).with_password(CLINICIAN)
    clients = [each for each in Accounts(empty).all() if each != clinician]
    offer = ShareInvitations(empty).make(clinician, NOW)
    taken = at_once(
        empty, WORKERS, lambda own, n: ShareInvitations(own).accept(offer, clients[n], Scope, NOW)
    )
    assert kinds(taken).count("DeadLink") == WORKERS - 1 and "Share" in kinds(taken)


def test_admins_who_demote_each_other_leave_one(empty):
    links = Links(empty)
    pair = [links.use(links.invite(Role.ADMIN), name, "") for name in ("a", "b")]
    at_once(empty, 2, lambda own, number: Accounts(own).set_role(pair[number], Role.PERSON, pair[1 - number]))
    assert sorted(each.role.value for each in Accounts(empty).all()) == ["admin", "person"]


def test_each_place_in_the_allocation_goes_to_one_participant(empty):
    (study,) = Studies(as_it_was(empty)).all()
    newcomer = Newcomer(Studies(empty).invitation(study.link), None, NOW)

    def take_part(own, _number):
        participants = Participants(own)
        place = participants.place_of(participants.enrol(newcomer, Profile(), [], True, False))
        participants.randomise(place, [], lambda position: f"at_{position}", NOW)

    assert at_once(empty, WORKERS, take_part) == [None] * WORKERS
    arms = sorted(row["arm"] for row in contents(empty)["study_participants"][2:])
    assert arms == [f"at_{2 + number}" for number in range(WORKERS)]


def test_an_alert_is_marked_once_and_every_referral_counts(empty):
    with as_it_was(empty).writing() as connection:
        connection.exec_driver_sql("DELETE FROM alerts_sent")
    (owed,) = AlertBook(empty).owed()

    def work(own, number):
        with own.writing(number + 1) as connection:
            journal_rows.count_referral(connection, NOW)
        AlertBook(own).mark_sent(owed)

    assert at_once(empty, WORKERS, work) == [None] * WORKERS
    assert AlertBook(empty).owed() == [] and referrals_by_month(empty)[0] == (date(2024, 6, 1), WORKERS)
