"""A participant's turn: taken as their arm says, taken again with the other estimator, and kept blind."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.mood.points import DIMENSIONS
from bot.study.allocation import draw
from bot.study.model import Place, StudyTurn
from bot.study.versions import drift, running_parts
from dialogue.engine.journal import Journal
from dialogue.engine.state import State, new_id
from dialogue.exchange import Dialogue, DialogueError, Exchange, Outcome
from dialogue.reflections import Style
from dialogue.script.library import Script
from dialogue.script.module import CHECK_IN, SAFETY
from emotion_model.estimator import EstimatorChoice
from emotion_model.reader import MessageReader
from emotion_model.reading import Reading

ALBERT, LEXICON = EstimatorChoice.ALBERT, EstimatorChoice.LEXICON

Run = tuple[Outcome, Journal]


@dataclass(frozen=True)
class Treater:
    script: Script
    reader: MessageReader
    dialogue: Dialogue

    def respond(self, place: Place, exchange: Exchange, spoken: bool) -> tuple[Outcome, StudyTurn | None]:
        if place.active:
            outcome, observed = self._in_arm(place, exchange, spoken)
        else:
            state = replace(exchange.state, style=None, modules=None)
            outcome, observed = self.dialogue.respond(replace(exchange, state=state)), None
        if place.blind:
            _blind(exchange.journal)
        return outcome, observed

    def _in_arm(self, place: Place, exchange: Exchange, spoken: bool) -> tuple[Outcome, StudyTurn | None]:
        arm, text = place.arm, exchange.text
        allowed = text and arm and place.participant.inference and place.consent_stands
        readings = self.reader.by_each(text or "", exchange.perception) if allowed else {}
        # Before randomisation, and wherever safety is in question, everyone gets the same.
        common = arm is None or _is_about_safety(exchange)
        estimator = EstimatorChoice.OFF if common or arm is None else arm.estimator
        fallback = estimator is ALBERT and list(readings) == [LEXICON]
        used = LEXICON if fallback else estimator
        style = Style.FULL if common or arm is None else arm.replies
        exchange = replace(
            exchange, state=replace(exchange.state, style=style.value, modules=self._modules(place))
        )
        untouched = _copy_of(exchange.journal)
        outcome = self._with(exchange, readings.get(used))
        if not (text and place.observed):
            return outcome, None
        runs = {name: (outcome, exchange.journal) for name in readings if common or name is used}
        for name in [each for each in readings if each not in runs]:
            # A turn that is only imagined must not cost the person their real one.
            with suppress(DialogueError):
                imagined = replace(exchange, journal=_copy_of(untouched))
                runs[name] = self._with(imagined, readings[name]), imagined.journal
        worded = not common and any(
            _is_worded(exchange, *run) for run in [(outcome, exchange.journal), *runs.values()]
        )
        uid, stack, entries = new_id(), exchange.state.stack, exchange.journal.entries.values()
        # Someone who is speaking may not be looking at a screen.
        ratable = worded and len(readings) == 2 and not spoken and not exchange.screening.aside
        return outcome, StudyTurn(
            uid,
            exchange.now,
            step=f"{stack[-1].module}.{stack[-1].step}" if stack else "",
            entry=next((entry.id for entry in entries if entry.text), None),
            spoken=spoken,
            worded=worded,
            readings={
                name.value: [getattr(it, each) for each in DIMENSIONS] for name, it in readings.items()
            },
            differed=_differ(runs),
            fallback=fallback,
            drifted=bool(drift(place.study.version.parts, running_parts(self.script, self.reader))),
            sampled=ratable and draw(place.study.seed, uid) < place.study.protocol.self_rating,
        )

    def _with(self, exchange: Exchange, reading: Reading | None) -> Outcome:
        return self.dialogue.respond(
            replace(exchange, perception=replace(exchange.perception, reading=reading))
        )

    def _modules(self, place: Place) -> list[str]:
        """The check-in, and what steadies someone in a crisis, are in every arm."""
        chosen = place.arm.modules if place.arm else ()
        return [
            module.id
            for module in self.script.exercises
            if chosen is None or module.id in (CHECK_IN, *chosen) or module.header.anytime
        ]


def in_safety_talk(state: State) -> bool:
    return bool(state.emergency) or any(sitting.module == SAFETY for sitting in state.stack)


def _is_about_safety(exchange: Exchange) -> bool:
    screening = exchange.screening
    return bool(screening.concern) or "medical" in screening.cues or in_safety_talk(exchange.state)


def _copy_of(journal: Journal) -> Journal:
    return Journal(journal.memory, dict(journal.used_lines), records=dict(journal.records))


def _is_worded(exchange: Exchange, outcome: Outcome, journal: Journal) -> bool:
    reflected = outcome.state.reflected
    was_reflected = reflected is not None and reflected != exchange.state.reflected
    return was_reflected or any(entry.text for entry in journal.entries.values())


def _differ(runs: Mapping[EstimatorChoice, Run]) -> bool | None:
    return runs[ALBERT][0].replies != runs[LEXICON][0].replies if len(runs) == 2 else None


def _blind(journal: Journal) -> None:
    """No reading enters a participant's history, so no page or export can give their estimator away."""
    journal.entries = {key: replace(entry, reading=None) for key, entry in journal.entries.items()}
    journal.corrections = {key: replace(it, topics={}, traps={}) for key, it in journal.corrections.items()}
