"""Fills an empty database with one clinician and thirty clients."""

import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache, partial

from bot.accounts.model import Account, Role
from bot.accounts.passwords import hash_password
from bot.clinic.desk import Desk
from bot.clinic.model import Scope, Share
from bot.companion import Companion
from bot.demo.histories import Course, Inventor, lines
from bot.storage.archive import add_archive
from bot.storage.database import Database
from bot.storage.links import Links
from bot.storage.share_invitations import ShareInvitations
from bot.storage.shares import Shares
from dialogue.script.module import SAFETY
from emotion_model.lexicon.estimator import Lexicon
from emotion_model.reading import Reading

CLINICIAN = "Demo clinician"
_TREES = (
    *("Alder", "Ash", "Aspen", "Beech", "Birch", "Box", "Cedar", "Cherry", "Chestnut", "Cypress"),
    *("Elder", "Elm", "Fir", "Hawthorn", "Hazel", "Holly", "Hornbeam", "Juniper", "Larch", "Lime"),
    *("Maple", "Oak", "Pine", "Poplar", "Rowan", "Spruce", "Sycamore", "Walnut", "Willow", "Yew"),
)
CLIENTS = [f"Demo {tree}" for tree in _TREES]


@dataclass(frozen=True)
class _Client:
    course: Course
    scopes: tuple[Scope, ...] = tuple(Scope)
    # The first half of this history is read by the word list, to show a change of estimator.
    began_on_lexicon: bool = False


_STORIES = [
    _Client(Course(0.55, 0.22, step_at=0.75)),
    _Client(Course(0.35, 0.6), (Scope.SCORES,)),
    _Client(Course(0.3, 0.6), began_on_lexicon=True),
    _Client(Course(0.6, 0.28), (Scope.SCORES, Scope.EXERCISES)),
    _Client(Course(0.33, 0.35)),
    _Client(Course(0.4, 0.38, regularity=0.5)),
    _Client(Course(0.45, 0.6, silent_days=24)),
    _Client(Course(0.55, 0.6, silent_days=40, regularity=0.6)),
    _Client(Course(0.35, 0.35, days=9)),
    _Client(Course(0.45, 0.45, days=4)),
    _Client(Course(0.4, 0.6), (Scope.EXERCISES,)),
    _Client(Course(0.3, 0.68, step_at=0.5)),
]
_STORIES += [
    _Client(
        Course(0.3 + 0.03 * (number % 7), 0.62 + 0.04 * (number % 5), regularity=0.7 + 0.1 * (number % 4))
    )
    for number in range(len(CLIENTS) - len(_STORIES))
]


def fill(database: Database, companion: Companion, now: datetime) -> str:
    """Returns the password of every account."""
    password = secrets.token_hex(6)
    hashed, links = hash_password(password, ""), Links(database)
    clinician = links.use(links.invite(Role.CLINICIAN), CLINICIAN, hashed)
    lexicon = Lexicon()

    @cache
    def reading_of(text: str, by_lexicon: bool) -> Reading | None:
        return (lexicon if by_lexicon else companion.reader).read_many([text])[0].reading

    def read(story: _Client, text: str, part: float) -> Reading | None:
        return reading_of(text, story.began_on_lexicon and part < 0.5)

    shares = []
    for seed, (name, story) in enumerate(zip(CLIENTS, _STORIES, strict=True)):
        archive = Inventor(companion.script, partial(read, story), seed).history(story.course, now)
        add_archive(database, name, archive)
        client = links.use(links.invite_to_history(name, Role.PERSON), name, hashed)
        shares.append(link(database, clinician, client, story.scopes, archive.joined))
    _act(database, companion, clinician, shares, now)
    return password


def link(
    database: Database, clinician: Account, client: Account, scopes: tuple[Scope, ...], at: datetime
) -> Share:
    invitations = ShareInvitations(database)
    return invitations.accept(invitations.make(clinician, at), client, scopes, at)


def _act(
    database: Database, companion: Companion, clinician: Account, shares: list[Share], now: datetime
) -> None:
    reviewed = now - timedelta(14)
    for share in shares:
        if share.since < reviewed:
            Shares(database).mark_reviewed(share, reviewed)
    for share, messages, hours in zip(shares, lines()["disclosures"], (9, 30, 24 * 15), strict=False):
        _disclose(companion, share.client, messages, now - timedelta(hours=hours))
    desk = Desk(database, companion.script, clinician, True, reviewed)
    for each in desk.inbox():
        if each.event.at < reviewed:
            note = "Synthetic note: rang the same day, and went through the safety plan."
            desk.acknowledge(each.share.id, each.event.id, len(each.event.exchanges), note)
    desk.assign(shares[0].id, "phq9", 7, "")
    desk.assign(shares[0].id, "sleep", None, "Try this for a few nights before we next meet.")
    desk.casework(shares[0].id).add_note("Synthetic note: ask about changes at work.", reviewed)


def _disclose(companion: Companion, name: str, messages: list[str], at: datetime) -> None:
    companion.open(name, at)
    companion.hear(name, "stop", at)
    for number, message in enumerate(messages):
        reply = companion.hear(name, message, at + timedelta(seconds=25 * number))
        if not reply.prompt.step.startswith(f"{SAFETY}."):
            break
