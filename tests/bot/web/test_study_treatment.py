"""What each arm gets, what is measured of it, and what a participant can never find out."""

import re
from dataclasses import replace

import pytest

from bot.study.model import Step
from dialogue.reflections.tone_tree import tone_tree
from emotion_model.estimator import EstimatorChoice
from emotion_model.reader import MessageReader
from tests.bot.people import DISCLOSURE, UK_LINE
from tests.bot.web.members import Member
from tests.bot.web.studying import WITH_BASELINE, WORDS, Running, app_reading_with, rows

ARMS = [
    {"id": "zebra", "estimator": "albert", "replies": "tone", "modules": ["check_in"]},
    {"id": "yak", "estimator": "lexicon", "replies": "tone", "modules": ["check_in"]},
    {
        "id": "walrus",
        "estimator": "off",
        "replies": "full",
        "modules": ["thought_record"],
        "channel": "voice",
    },
]
THREE = {"arms": ARMS, "randomisation": {"block_sizes": [3], "seed": "sesame"}}
TELLING = re.compile(
    r"zebra|\byak\b|walrus|sesame|albert|lexicon|word list|language model|words-|inferred", re.I
)


@pytest.fixture(scope="module")
def app(make_site, albert):
    return app_reading_with(make_site, albert)


@pytest.fixture(scope="module")
def trio(app):
    study = Running(app, **THREE, self_rating=1)
    return study, {arm: person.check_in() for arm, person in study.one_in_each_arm().items()}


def case_of(study, person):
    return next(case for case in study.cases() if case.participant.id == person.place.participant.id)


def test_each_arm_is_answered_by_its_own_estimator_and_style(trio, albert):
    study, people = trio
    for at, text in enumerate(WORDS):
        readings = albert.by_each(text, albert.read(text))
        for arm, estimator in (("zebra", "albert"), ("yak", "lexicon")):
            assert people[arm].turns[at]["replies"][0] in str(tone_tree().leaf_for(readings[estimator]).lines)
    assert "lonely" in people["walrus"].turns[1]["replies"][0]
    assert Member(study.app).onboard().say(WORDS[1])["emotion"]["estimator"] == "albert"


def test_the_reply_that_was_only_imagined_is_the_one_that_the_other_arm_got(trio):
    study, people = trio
    recorded = [turn for turn in case_of(study, people["zebra"]).turns if turn.worded]
    assert [sorted(turn.readings) for turn in recorded] == [["albert", "lexicon"]] * 3
    assert recorded[0].differed == (people["zebra"].turns[0]["replies"] != people["yak"].turns[0]["replies"])
    assert [entry["text"] for entry in people["zebra"].entries()] == [None, *WORDS]


def test_replies_differ_when_the_estimators_disagree_and_not_when_they_agree(app, albert, monkeypatch):
    study = Running(app, **THREE)
    person = study.one_in_each_arm()["yak"].arrive()
    person.say("5", "5", "5")
    lexicon, opposite = albert._lexicon, ["I am so happy and delighted"]
    monkeypatch.setattr(albert._albert, "read_many", lambda texts, _scale: as_albert(lexicon, texts))
    person.say("I am sad and miserable")
    monkeypatch.setattr(albert._albert, "read_many", lambda _texts, _scale: as_albert(lexicon, opposite))
    person.say("I am sad and miserable")
    assert [turn.differed for turn in case_of(study, person).turns] == [False] * 5 + [True]
    study.do("closing")
    assert "different replies to 50% of 2 messages" in study.export()["report.html"]


def as_albert(lexicon, texts):
    return [replace(it, reading=replace(it.reading, estimator="albert")) for it in lexicon.read_many(texts)]


def test_nothing_that_a_participant_can_reach_gives_their_arm_or_estimator_away(trio):
    study, people = trio
    shapes = []
    for person in people.values():
        said = [*map(str, person.turns), str(person.say("no, I feel angry")), str(person.say(WORDS[0]))]
        entries = person.entries()
        ids = {"entry_id": entries[1]["id"], "record_id": person.get("/api/records").json()[0]["id"]}
        ids |= {"key": study.key, "study_id": study.id, "day": entries[1]["at"][:10]}
        paths = [route.path for route in study.app.routes if "GET" in getattr(route, "methods", ())]
        paths += [f"/api/export?format={name}&with_text=true" for name in ("csv", "fhir")]
        for path in paths:
            said.append(person.get(re.sub(r"{(\w+)}", lambda it, ids=ids: ids.get(it[1], "x"), path)).text)
        assert len(said) > 30 and not [found for text in said if (found := TELLING.search(text))]
        assert [turn["emotion"] for turn in person.turns] == [None] * 3
        shapes.append([{**entry, "id": 0, "at": 0} for entry in entries])
    assert shapes[0] == shapes[1] == shapes[2]


def test_the_researcher_sees_nothing_by_arm_until_closing_and_then_a_participant_may_too(app):
    study = Running(app, **THREE)
    person = study.join().check_in()
    assert "arms" not in study.counts() and "sesame" not in str(study.counts())
    for path in (f"{study.url}/export", f"/research/{study.id}/results"):
        assert study.researcher.get(path).status_code == 409
    study.do("closing")
    assert study.counts()["arms"][person.arm]["lost"] == 1
    own = person.get("/api/export").json()["study"]
    assert own["arm"] == person.arm and "lexicon" in own["turns"][-1]["readings"]
    assert person.say("sleep")["step"].startswith("sleep.")


def test_an_arm_has_its_own_exercises_and_always_those_for_a_crisis(app):
    people = Running(app, **THREE).one_in_each_arm()
    common = {"Check in", "Grounding", "Breathing", "Safety plan", "Settings", "Just talk"}
    assert set(people["yak"].arrive().say("menu")["options"]) == common
    assert set(people["walrus"].arrive().say("menu")["options"]) == {*common, "Thought record"}
    refused = people["zebra"].arrive().say("thought record")
    assert "isn't part of the study" in refused["replies"][0] and refused["step"] == "check_in.pleasantness"
    assert ["voice.js" in people[arm].get("/").text for arm in ("yak", "walrus")] == [False, True]


def test_the_safety_path_is_word_for_word_the_same_in_every_arm(app):
    study = Running(app, **THREE, self_rating=1)
    messages = (DISCLOSURE, "I feel so lonely and everything has gone wrong", "yes", "no", "no", "yes", "no")
    people = [person.arrive() for person in study.one_in_each_arm().values()]
    talks = [[person.say(each) for each in messages] for person in people]
    assert talks[0] == talks[1] == talks[2]
    assert UK_LINE in str(talks[0][0]["replies"]) and not any(turn["rate"] for turn in talks[0])
    assert study.counts()["safety_conversations"] == 3


@pytest.mark.parametrize(("first", "status"), [(0, 200), (7, 422)])
def test_item_9_on_a_form_opens_the_safety_questions_even_if_the_form_is_refused(app, first, status):
    study = Running(app, timepoints=WITH_BASELINE)
    person = study.join()
    response = person.answer(first, *[0] * 7, 2)
    assert response.status_code == status and response.json()["concern"] == "suicide"
    assert UK_LINE in response.json()["replies"][0]
    opening = person.post("/api/visits").json()
    assert opening["step"] == "safety.asq_1" and "honestly" in opening["replies"][1]
    person.say("no")
    assert study.counts()["safety_conversations"] == 1


def test_self_ratings_are_taken_once_in_range_and_scored_against_both_estimators(app):
    study = Running(app, **THREE, self_rating=1)
    person, other = study.join().check_in(), study.join()

    def rate(turn, valence, by=person):
        rating = {"valence": valence, "arousal": 0.5, "dominance": 0.5}
        return by.put(f"/api/study/ratings/{turn['rate']}", json=rating).status_code

    first = person.turns[0]
    assert [rate(first, 1.5), rate(first, 0, other), rate(first, 0.1), rate(first, 0.9)] == [
        422,
        404,
        204,
        404,
    ]
    study.do("closing")
    export = study.export()
    (rated,) = [row for row in rows(export["turns.csv"]) if row["self_valence"]]
    for name in ("albert", "lexicon"):
        error = abs(float(rated[f"{name}_valence"]) - 0.1)
        assert re.search(
            rf"Valence</th>\s*<th[^>]*>{name}</th>.*?<td>{error:.3f}</td>", export["report.html"]
        )


def test_without_consent_to_inference_nothing_is_read(app):
    consent = {"version": "1", "text": "Text", "inference_optional": True}
    study = Running(app, **THREE, consent=consent, self_rating=1)
    person = study.one_in_each_arm(inference=False)["zebra"].check_in()
    assert all(
        turn["replies"][0] in str(tone_tree().unsure.lines) and not turn["rate"] for turn in person.turns
    )
    case = case_of(study, person)
    assert not any(turn.readings for turn in case.turns) and not case.did(Step.RECEIVED)


def test_a_study_cannot_open_with_an_estimator_that_the_server_lacks_or_forbids(make_site, tmp_path):
    for choice, said in (
        (EstimatorChoice.OFF, "turned inference off"),
        (EstimatorChoice.ALBERT, "did not load"),
    ):
        study = Running(app_reading_with(make_site, MessageReader(choice, tmp_path)), opened=False, **THREE)
        assert said in study.researcher.post(f"{study.url}/opening").json()["detail"]


def test_fallbacks_spoken_turns_and_voice_failures_are_recorded(app, albert, monkeypatch):
    study = Running(app, **THREE)
    person = study.one_in_each_arm()["zebra"].arrive()
    person.say("5", "5", "5")
    with monkeypatch.context() as broken:
        broken.setattr(albert._albert, "read_many", lambda *_: 1 / 0)
        person.say(WORDS[0])
    for text in ("I feel only today", WORDS[1]):
        person.post("/api/messages", json={"text": text, "spoken": {}})
        assert text == WORDS[1] or person.delete("/api/messages/last").json()["taken_back"]
    study.site.companion.voice_failed(person.name, "microphone_denied")
    case = case_of(study, person)
    assert [(turn.fallback, turn.spoken) for turn in case.turns[4:]] == [(True, False), (False, True)]
    assert case.details(Step.VOICE_FAILED) == ["corrected", "microphone_denied"]
