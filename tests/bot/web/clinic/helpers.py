"""A clinician who uses the real routes, and histories to give their clients."""

from datetime import datetime, timedelta

from bot.accounts.model import Role
from bot.clinic.model import Scope
from bot.demo.clinic import link
from bot.mood.points import MoodPoint, Source
from bot.storage.archive import Archive, add_archive
from dialogue.engine.journal import Record
from dialogue.engine.state import new_id
from dialogue.questionnaires.scoring import score
from tests.bot.web.members import Member

EVERYTHING = ("scores", "exercises", "words")


class Clinician(Member):
    def __init__(self, app, name=None):
        super().__init__(app, Role.CLINICIAN, name)

    def invitation(self):
        return self.post("/api/clinic/invitations").json()["link"].split("/")[-1]

    def take_on(self, client, *scopes):
        """Returns the address of the client's page."""
        chosen = {"invitation": self.invitation(), **dict.fromkeys(scopes, True)}
        accepted = client.post("/api/sharing", json=chosen)
        assert accepted.status_code == 201, accepted.text
        return f"/clinic/clients/{accepted.json()['id']}"

    def has_had(self, name, days, rows=(), scopes=EVERYTHING):
        """A client of `days` ago, with these entries and records."""
        client = Member(self.app, name=name)
        self.site.companion.revise(name, _consent, ago(0))
        give(client, rows)
        link(self.site.database, self.account, client.account, tuple(map(Scope, scopes)), ago(days))
        return client


def _consent(state, _journal):
    state.profile.adult = state.profile.storage = state.profile.sharing = state.profile.onboarded = True


def page_of(client):
    return f"/clinic/clients/{client.get('/api/sharing').json()[0]['id']}"


def own_address(page):
    return f"/api/sharing/{page.split('/')[-1]}"


def ago(days):
    return datetime.now().astimezone() - timedelta(days, minutes=1)


def give(client, rows):
    entries, records = ([each for each in rows if isinstance(each, kind)] for kind in (MoodPoint, Record))
    add_archive(client.site.database, client.name, Archive(entries, records))


def rated(days, valence=0.5):
    return MoodPoint(
        new_id(), ago(days), Source.SELF_RATING, "check_in.rating", None, valence, None, None, None, None
    )


def scored(script, module, days, total):
    questionnaire = script.questionnaires[module]
    answers = {item.id: min(3, max(0, total - 3 * place)) for place, item in enumerate(questionnaire.items)}
    answers["result"] = vars(score(questionnaire, answers))
    return Record(new_id(), module, "", ago(days), ago(days), True, answers)
