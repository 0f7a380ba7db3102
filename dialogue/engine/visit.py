"""The start of a visit, and the question that ends every turn."""

from datetime import timedelta

from dialogue.engine import assignments, recent, sittings
from dialogue.engine.journal import LINE_MEMORY
from dialogue.engine.non_answers import meet
from dialogue.engine.offers import PAUSE_EVERY, PAUSE_OFFERED
from dialogue.engine.state import DISTRESS_SECONDS
from dialogue.engine.turn import Turn
from dialogue.engine.walk import carry_on, come_back, home_of
from dialogue.safety import protocol, watch
from dialogue.script.module import FIRST_VISIT, HOME, ONBOARDING, SAFETY, UNDER_18, WELCOME

NOTICE_EVERY = timedelta(hours=3)
_AGE_ASKED_AGAIN_AFTER = timedelta(days=1)
_TURNS_OF_SIGNS = 5


def arrive(turn: Turn) -> None:
    state, now = turn.state, turn.now.timestamp()
    turn.phrase("notice_again" if state.seen else "notice_first")
    if home_of(turn) == UNDER_18 and now - state.seen > _AGE_ASKED_AGAIN_AFTER.total_seconds():
        state.stack = [sitting for sitting in state.stack if sitting.module != UNDER_18]
        state.profile.onboarded = False
    if state.emergency and now - state.seen > DISTRESS_SECONDS:
        state.follow_up, state.emergency = state.concern_to_follow_up, None
    state.noticed = state.seen = now
    state.assessed, state.raised, state.reflected = {}, {}, None
    state.forget_recent()
    meet(turn)
    if not protocol.follow_up(turn):
        _pick_up(turn)
    carry_on(turn)


def ask(turn: Turn) -> None:
    state, now = turn.state, turn.now.timestamp()
    if abs(now - state.noticed) >= NOTICE_EVERY.total_seconds():
        turn.phrase("notice_reminder")
        state.noticed = now
    watch.add_what_must_be_said(turn)
    recent.keep_in_bounds(turn)
    state.pause_offered = _offer_pause(turn)
    if not state.hushed:
        turn.say(turn.question.ask)
    turn.sitting.asked, state.hushed, state.seen = True, False, now
    if turn.message.text and not turn.in_safety:
        screening = turn.message.screening
        signs = [*screening.signs, *sorted(protocol.MEANS_NAMED.intersection(screening.cues))]
        state.signs = [*state.signs, signs][-_TURNS_OF_SIGNS:]
    turn.journal.forget_old_lines(turn.now)


def _offer_pause(turn: Turn) -> bool:
    """Only while the exercise in which distress rose is still open, which is when its window is."""
    sitting, journal = turn.sitting, turn.journal
    if not (journal.distress_rises and turn.module.is_exercise and turn.state.recent.turns):
        return False
    if sitting.notes.get(PAUSE_OFFERED) or journal.used_within(PAUSE_OFFERED, PAUSE_EVERY, turn.now):
        return False
    sitting.notes[PAUSE_OFFERED] = True
    journal.use_lines([PAUSE_OFFERED], turn.now)
    turn.phrase("pause_offer")
    return True


def _pick_up(turn: Turn) -> None:
    stack, modules = turn.state.stack, turn.script.modules
    lasting = (ONBOARDING, FIRST_VISIT, SAFETY)
    if any(modules[each.module].is_exercise or each.module in lasting for each in stack):
        if not turn.in_safety:
            assignments.mention(turn)
        come_back(turn)
        return
    sittings.drop_passing_talk(turn)
    if home_of(turn) == HOME:
        _mention_period(turn)
        _mention_paused(turn)
        sittings.begin(turn, WELCOME)


def _mention_period(turn: Turn) -> None:
    """Once a month, and again when it changes: it may have been set after they agreed to storage."""
    days = turn.script.keep_days
    if (
        days
        and turn.state.profile.storage
        and not turn.journal.used_within(f"kept:{days}", LINE_MEMORY, turn.now)
    ):
        turn.journal.use_lines([f"kept:{days}"], turn.now)
        turn.phrase("privacy_period")


def _mention_paused(turn: Turn) -> None:
    """Once only: an unfinished exercise is not a debt."""
    for sitting in turn.state.paused[-1:]:
        if sitting.trail and not sitting.notes.get("mentioned"):
            sitting.notes["mentioned"] = True
            turn.phrase("paused_reminder", title=turn.script.modules[sitting.module].header.title)
