from datetime import datetime, timedelta

import pytest

from tests.bot.people import DISCLOSURE
from tests.bot.web.clinic.helpers import own_address


class Course:
    """A client's visits, on days to come."""

    def __init__(self, client, clinician, *scopes):
        self.client, self.clinician, self.days = client, clinician, 0
        self.page = clinician.take_on(client, *scopes)

    def assign(self, module, **more):
        return self.clinician.post(f"/api{self.page}/assignments", json={"module": module, **more})

    def visit(self, days=0):
        self.days += days
        return self._note(self.client.site.companion.open(self.client.name, self._now()))

    def say(self, *messages):
        for message in messages:
            self._note(self.client.site.companion.hear(self.client.name, message, self._now()))
        return self

    def _now(self):
        return datetime.now().astimezone() + timedelta(self.days)

    def _note(self, reply):
        self.step, self.text = reply.prompt.step, "\n".join(reply.replies)
        return self


@pytest.fixture
def course(member, clinician):
    return Course(member, clinician, "scores", "exercises")


def test_an_exercise_is_offered_at_the_next_visit_and_not_again_once_done(course, clinician):
    course.assign("activation", message="Keep it {call} small")
    assert "Not done yet" in clinician.get(course.page).text
    assert course.visit().step == "assignments.offer"
    assert (
        f"{clinician.name} has suggested “Plan an activity”" in course.text and "{call} small" in course.text
    )
    course.say("yes", "skip", "skip", "skip", "A walk", "Monday")
    assert "You made a plan" not in course.text and "Done on" in clinician.get(course.page).text
    assert course.visit(days=5).step == "plan_review.outcome"


def test_not_now_holds_for_three_days_and_the_others_get_their_turn(course):
    course.assign("sleep"), course.assign("breathing")
    assert "“Sleep" in course.visit().text and "Also suggested" in course.say("not now").text
    assert "“Breathing”" in course.visit().text
    assert course.say("no").visit(days=1).step != "assignments.offer"
    assert course.visit(days=2).step == "assignments.offer"


@pytest.mark.parametrize(("every_days", "quiet_day"), [(7, 4), (28, 20)])
def test_an_interval_replaces_the_usual_two_weeks(course, every_days, quiet_day):
    course.say("phq9", *"1" * 8, "0", "stop", "gad7", *"1" * 7, "stop").assign("phq9", every_days=every_days)
    assert f"PHQ-9 every {every_days} days" in course.visit().text and "isn't due yet" in course.text
    assert "PHQ-9" not in course.visit(days=quiet_day).text
    assert course.visit(days=every_days - quiet_day).say("yes").step == "phq9.item_1"


def test_an_open_exercise_goes_on_with_only_a_mention(course):
    course.say("thought record", "A meeting").assign("sleep")
    assert course.visit().step == "thought_record.feeling" and "has suggested" in course.text


def test_a_follow_up_on_safety_comes_first_and_the_assignment_waits(course):
    course.say(DISCLOSURE, "stop").assign("sleep")
    assert course.visit(days=1).step.startswith("safety.") and "suggested" not in course.text


def test_the_clinician_is_told_that_three_good_things_waits_out_a_low_mood(course, clinician):
    course.say("check in", "2", "2", "3", "skip", "skip", "skip", "stop").assign("good_things")
    assert "has suggested" not in course.visit().text
    assert "“Three good things” waits for" in clinician.get(course.page).text


def test_nothing_is_brought_up_once_withdrawn_or_revoked(course, member, clinician):
    course.assign("sleep")
    (assignment,) = member.get("/api/export").json()["sharing"]["assignments"]
    clinician.delete(f"/api{course.page}/assignments/{assignment['id']}")
    assert "suggested" not in course.visit().text
    course.assign("sleep")
    member.delete(own_address(course.page))
    assert "suggested" not in course.visit().text


def test_whether_it_was_done_is_not_shown_unless_exercises_are_shared(member, clinician):
    course = Course(member, clinician, "scores")
    course.assign("activation")
    course.visit().say("yes", "skip", "skip", "skip", "A walk", "Monday")
    assert all("Progress is not shared" in clinician.get(course.page + end).text for end in ("", "/summary"))


def test_only_what_the_menu_has_can_be_assigned(course):
    assert course.assign("safety").status_code == course.assign("sleep", every_days=7).status_code == 409
    assert course.assign("phq9", every_days=1).status_code == 422
    assert course.assign("phq9", every_days="").status_code == 204
