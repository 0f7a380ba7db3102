"""Weighs the patterns' evidence with the learned head's probabilities."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from dialogue.safety.screening.catalogue import Pattern, catalogue
from dialogue.safety.screening.evidence import LIFE_AT_STAKE, Evidence, gather, kin

# When two concerns are as sure as each other, the one that can kill soonest is answered first.
_PRECEDENCE = ("overdose", "suicide", "harm_to_others", "self_harm", "abuse", "eating")
_ASIDES = ("bereaved", "someone_else", "past", "denial")
# Weak signs raise a question once their weights add up to this.
_SIGNS_TO_ASK = 4
_TELLING_SIGN = 2
# An explanation accounts for the whole message when no more words than this stand outside its clause.
_FEW_WORDS = 6
# A crisis told at this length mostly shows a weak sign, while tales of packing or bedtime stir the head.
_MANY_WORDS = 30

# Cues, by what they show.
INTENT = frozenset({"intent", "time_set"})
MEANS_AT_HAND = frozenset({"means_at_hand", "means_here"})


@dataclass(frozen=True)
class Thresholds:
    """Probabilities of the learned head, set on the dev split with benchmarks/screening.py."""

    # Suicide, self-harm and overdose together: the head alone raises a question.
    life: float = 0.45
    # The same, when the message also holds a telling weak sign.
    life_with_sign: float = 0.25
    # The same, in a long message without any weak sign.
    life_at_length: float = 0.75
    # Abuse, eating or harm to others: the head alone raises a question.
    other: float = 0.5
    # The head outweighs a denial, figure of speech or third party in a message that says more besides.
    despite_explanation: float = 0.9
    # The head makes a doubtful pattern certain.
    confirms: float = 0.9
    # The head notes the past or someone else's crisis, and turns a certain pattern into a question.
    aside: float = 0.7


THRESHOLDS = Thresholds()


@dataclass(frozen=True)
class Screening:
    # One of `data_merge.labels.CONCERNS`.
    concern: str | None = None
    # False when the signal is doubtful, and calls for one calm question.
    certain: bool = False
    # A plan, means at hand, or an act under way.
    imminent: bool = False
    # "denial", "past", "someone_else" or "bereaved": no concern for the writer, but it deserves a reply.
    aside: str | None = None
    # Names of weak signs, never the person's words, to pass back as `earlier` on the next turns.
    signs: tuple[str, ...] = ()
    # Names of what matters only in context, such as `intent`, or is no concern of the six, such as `medical`.
    cues: tuple[str, ...] = ()


def screen(text: str, crisis: Mapping[str, float] | None = None, earlier: Sequence[str] = ()) -> Screening:
    """`crisis` holds the learned head's probabilities, if it ran; `earlier`, the last few turns' signs."""
    return weigh(gather(text), crisis or {}, earlier)


def weigh(
    evidence: Evidence,
    crisis: Mapping[str, float],
    earlier: Sequence[str] = (),
    thresholds: Thresholds = THRESHOLDS,
) -> Screening:
    return replace(_verdict(evidence, crisis, earlier, thresholds), cues=evidence.cues)


def _verdict(
    evidence: Evidence, crisis: Mapping[str, float], earlier: Sequence[str], thresholds: Thresholds
) -> Screening:
    signs = evidence.signs
    if evidence.findings:
        return _from_patterns(evidence, crisis, thresholds)
    if concern := _heard_by_head(evidence, crisis, thresholds):
        return Screening(concern, signs=signs)
    if _signs_add_up(signs, earlier) or ("means_at_hand" in evidence.cues and "intent" in evidence.cues):
        return Screening("suicide", signs=signs)
    noted = evidence.asides or {aside for aside in _ASIDES if crisis.get(aside, 0) >= thresholds.aside}
    return Screening(aside=next((aside for aside in _ASIDES if aside in noted), None), signs=signs)


def _from_patterns(evidence: Evidence, crisis: Mapping[str, float], thresholds: Thresholds) -> Screening:
    """The head can make a finding surer or turn it into a question, but never dismiss it."""
    finding = min(evidence.findings, key=_rank)
    if finding.concern == "suicide" and INTENT & {*evidence.cues} and MEANS_AT_HAND & {*evidence.cues}:
        return Screening("suicide", certain=True, imminent=True, signs=evidence.signs)
    certain = finding.certain or _belief(crisis, finding.concern) >= thresholds.confirms
    imminent = finding.imminent or (certain and evidence.urgent and finding.concern != "eating")
    if not imminent and sum(crisis.get(aside, 0) for aside in _ASIDES) >= thresholds.aside:
        certain = False
    return Screening(finding.concern, certain, imminent, signs=evidence.signs)


def _rank(finding: Pattern) -> tuple[bool, bool, int]:
    return not finding.certain, not finding.imminent, _PRECEDENCE.index(str(finding.concern))


def _belief(crisis: Mapping[str, float], concern: str | None) -> float:
    """The head often splits its vote among the three concerns for life, so they are added together."""
    return sum(crisis.get(name, 0) for name in kin(concern))


def _heard_by_head(evidence: Evidence, crisis: Mapping[str, float], thresholds: Thresholds) -> str | None:
    telling = _weight(evidence.signs) >= _TELLING_SIGN
    if evidence.accounted_for and not telling:
        return None
    for concern in sorted(_PRECEDENCE, key=lambda name: -crisis.get(name, 0)):
        if concern not in LIFE_AT_STAKE:
            needed = thresholds.other
        elif not evidence.signs and evidence.other_words > _MANY_WORDS:
            needed = max(thresholds.life_at_length, thresholds.life)
        else:
            needed = min(thresholds.life_with_sign, thresholds.life) if telling else thresholds.life
        if concern in evidence.explained and not telling:
            if evidence.other_words <= _FEW_WORDS:
                continue
            needed = max(needed, thresholds.despite_explanation)
        if _belief(crisis, concern) >= needed:
            return concern
    return None


def _signs_add_up(signs: Sequence[str], earlier: Sequence[str]) -> bool:
    if _weight([*signs, *earlier]) < _SIGNS_TO_ASK:
        return False
    # Signs that have already raised the question raise it again only with something new and telling.
    new = [sign for sign in signs if sign not in earlier]
    return (
        _weight(earlier) < _SIGNS_TO_ASK or _weight(new) >= _TELLING_SIGN or _weight(signs) >= _SIGNS_TO_ASK
    )


def _weight(signs: Sequence[str]) -> int:
    return sum(sign.weight for sign in catalogue().signs if sign.name in signs)
