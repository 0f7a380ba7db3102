"""A FHIR R4 Bundle, under a pseudonym, and without the person's words unless they are asked for."""

import uuid
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from bot.mood.points import DIMENSIONS, MoodPoint, Source
from bot.mood.scores import Scored, scores
from bot.storage.archive import Archive
from dialogue.script.library import Script

Resource = dict[str, Any]

LOINC = "http://loinc.org"
MOOD_CODES, QUESTIONNAIRE_CODES = "urn:moodwell:mood", "urn:moodwell:questionnaire"
_CATEGORIES = "http://terminology.hl7.org/CodeSystem/observation-category"
_ABSENT = "http://terminology.hl7.org/CodeSystem/data-absent-reason"


def fhir_bundle(archive: Archive, script: Script, with_text: bool) -> Resource:
    # The moment of joining, to the microsecond, is the same in each export and says nothing of the name.
    patient = uuid.uuid5(uuid.NAMESPACE_OID, archive.joined.isoformat())
    resources = [{"resourceType": "Patient", "id": str(patient)}]
    for scored in scores(archive.records, script):
        resources += _sitting(patient, scored)
    for entry in archive.entries:
        resources += _mood(patient, entry, with_text)
    distinct = {resource["id"]: resource for resource in resources}
    return {
        "resourceType": "Bundle",
        "type": "collection",
        "timestamp": datetime.now().astimezone().isoformat(timespec="seconds"),
        "entry": [{"fullUrl": f"urn:uuid:{key}", "resource": resource} for key, resource in distinct.items()],
    }


def _sitting(patient: uuid.UUID, scored: Scored) -> Iterator[Resource]:
    questionnaire, record = scored.questionnaire, scored.record
    items = []
    for item in questionnaire.items:
        asked: Resource = {"linkId": item.loinc or item.id, "text": item.text}
        for answer in questionnaire.answers:
            if answer.value == record.answers.get(item.id):
                coded = {"valueCoding": {"system": LOINC, "code": answer.loinc, "display": answer.label}}
                asked["answer"] = [coded if answer.loinc else {"valueInteger": answer.value}]
        items.append(asked)
    panel = questionnaire.loinc_panel
    response = _resource("QuestionnaireResponse", patient, record.id) | {
        "questionnaire": f"{LOINC}/q/{panel}" if panel else f"{QUESTIONNAIRE_CODES}:{questionnaire.id}",
        "status": "completed",
        "subject": _reference(patient),
        "authored": scored.at.isoformat(timespec="seconds"),
        "item": items,
    }
    yield response
    code = (
        (LOINC, questionnaire.loinc_total)
        if questionnaire.loinc_total
        else (QUESTIONNAIRE_CODES, questionnaire.id)
    )
    total = _observation(patient, record.id, scored.at, _concept(*code, f"{questionnaire.title} total score"))
    total["derivedFrom"] = [_reference(response["id"])]
    if scored.total is None:
        total["dataAbsentReason"] = _concept(_ABSENT, "asked-declined", "Too many items were left blank")
    else:
        total["valueQuantity"] = _quantity(scored.total, "{score}")
    if scored.prorated:
        total["note"] = [{"text": "Prorated: blank items took the mean of the rest."}]
    yield total


def _mood(patient: uuid.UUID, entry: MoodPoint, with_text: bool) -> Iterator[Resource]:
    values = {name: value for name in DIMENSIONS if (value := getattr(entry, name)) is not None}
    if not values:
        return
    code = _concept(MOOD_CODES, entry.source.value, f"Mood, {entry.source.value.replace('_', ' ')}")
    observation = _observation(patient, f"mood/{entry.id}", entry.at, code)
    if entry.source is Source.INFERRED and (alone := entry.reading_alone):
        observation["method"] = _concept(MOOD_CODES, "in_context", "Read with the messages before it")
        values |= {f"{name}_alone": getattr(alone, name) for name in DIMENSIONS if not alone.unsure}
    observation["component"] = [
        {
            "code": _concept(MOOD_CODES, name, f"{name.capitalize().replace('_', ' read ')}, 0 to 1"),
            "valueQuantity": _quantity(value, "1"),
        }
        for name, value in values.items()
    ]
    if entry.source is Source.INFERRED and (reading := entry.reading):
        device = _resource("Device", patient, f"{reading.estimator}/{reading.version}") | {
            "deviceName": [{"name": f"Moodwell {reading.estimator}", "type": "model-name"}],
            "version": [{"value": reading.version}],
        }
        observation["device"] = _reference(device["id"])
        yield device
    else:
        observation["performer"] = [_reference(patient)]
    if with_text and entry.text:
        observation["note"] = [{"text": entry.text}]
    yield observation


def _observation(patient: uuid.UUID, key: str, at: datetime, code: Resource) -> Resource:
    return _resource("Observation", patient, key) | {
        "status": "final",
        "category": [_concept(_CATEGORIES, "survey", "Survey")],
        "code": code,
        "subject": _reference(patient),
        "effectiveDateTime": at.isoformat(timespec="seconds"),
    }


def _resource(kind: str, patient: uuid.UUID, key: str) -> Resource:
    return {"resourceType": kind, "id": str(uuid.uuid5(patient, f"{kind}/{key}"))}


def _reference(resource_id: object) -> Resource:
    return {"reference": f"urn:uuid:{resource_id}"}


def _concept(system: str, code: str, text: str) -> Resource:
    return {"coding": [{"system": system, "code": code}], "text": text}


def _quantity(value: float, unit: str) -> Resource:
    return {"value": value, "system": "http://unitsofmeasure.org", "code": unit}
