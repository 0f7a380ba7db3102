"""A researcher with a study, and the people who join it, all through the real routes."""

import csv
import io
import zipfile

import yaml

from bot.accounts.model import Role
from bot.web.app import build_app
from tests.bot.web.members import Member, Stranger

STUDIES = "/api/research/studies"
WORDS = ("My marmalade went mouldy and I am upset", "I feel lonely today", "I have an exam on Friday")
PROTOCOL = {
    "title": "A test study",
    "contact": "The test suite",
    "arms": [
        {"id": "zebra", "estimator": "lexicon", "replies": "full", "modules": ["thought_record"]},
        {"id": "yak", "estimator": "off", "replies": "tone", "modules": ["check_in"]},
    ],
    "target": 100,
    "primary": "eu",
    "consent": {"version": "1", "text": "First paragraph.\n\nSecond paragraph."},
    "randomisation": {"block_sizes": [2]},
    "timepoints": [{"id": "post", "after_check_ins": 1, "ask": ["eu"]}],
}
WITH_BASELINE = [{"id": "baseline", "ask": ["phq9"]}, *PROTOCOL["timepoints"]]


def app_reading_with(make_site, reader):
    site = make_site()
    site.companion.reader = reader
    return build_app(site)


def protocol_text(**changes):
    return yaml.safe_dump(PROTOCOL | changes, sort_keys=False)


class Running:
    def __init__(self, app, opened=True, researcher=None, **changes):
        self.app, self.site, self.changes = app, app.state.site, changes
        self.researcher = researcher or Member(app, Role.RESEARCHER)
        made = self.researcher.post(STUDIES, json={"protocol": protocol_text(**changes)})
        assert made.status_code == 201, made.text
        self.id, self.url = made.json()["id"], f"{STUDIES}/{made.json()['id']}"
        self.key, self.rehearsal_key = (
            made.json()[name].split("/")[-1] for name in ("link", "rehearsal_link")
        )
        if opened:
            self.do("opening")

    def do(self, action, **body):
        response = self.researcher.post(f"{self.url}/{action}", json=body or None)
        assert response.is_success, response.text
        return response

    def amend(self, **changes):
        body = {"reason": "A test", "protocol": protocol_text(**self.changes | changes)}
        return self.researcher.post(f"{self.url}/amendments", json=body)

    def join(self, **given):
        person = Joiner(self.app)
        assert person.apply(given.pop("key", self.key), **given).json()["enrolled"]
        return person

    def one_in_each_arm(self, **given):
        people = [self.join(**given) for _ in self.site.studies.by_uid(self.id).protocol.arms]
        return {person.arm: person for person in people}

    def counts(self):
        return self.researcher.get(self.url).json()

    def cases(self):
        return self.site.studies.cases(self.site.studies.by_uid(self.id))

    def export(self, **query):
        response = self.researcher.get(f"{self.url}/export", params=query)
        assert response.status_code == 200, response.text
        archive = zipfile.ZipFile(io.BytesIO(response.content))
        return {name: archive.read(name).decode("utf-8-sig") for name in archive.namelist()}


class Joiner(Stranger):
    say, entries = Member.say, Member.entries

    def apply(self, key, inference=True, free_text=False, **given):
        consent = {"version": "1", "inference": inference, "free_text": free_text}
        body = {"key": key, "consent": consent, "adult": True, "country": "GB", **given}
        response = self.post("/api/study/enrolments", json=body)
        if csrf := response.json().get("csrf"):
            self.headers["X-CSRF-Token"] = csrf
            self.name = self.get("/api/account").json()["name"]
        return response

    @property
    def place(self):
        return self.site.conversations.load(self.name).place

    @property
    def arm(self):
        return self.place.participant.arm

    def standing(self):
        return self.get("/api/study").json()

    def answer(self, *answers):
        asked = self.standing()["questionnaire"]
        names = {name: asked[name] for name in ("timepoint", "instrument")}
        return self.post("/api/study/answers", json={**names, "answers": answers})

    def arrive(self):
        assert self.post("/api/visits").json()["step"] == "safety.routine"
        assert self.say("no")["step"] == "check_in.pleasantness"
        return self

    def check_in(self):
        self.arrive().say("5", "5", "5")
        self.turns = [self.say(words) for words in WORDS]
        return self


def rows(text):
    return list(csv.DictReader(io.StringIO(text)))
