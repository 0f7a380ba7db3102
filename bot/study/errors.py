"""Refusals, each with a reason that is safe to show."""

from data_merge.errors import MoodwellError


class StudyError(MoodwellError):
    """What was given is mistaken."""


class NoSuchStudy(StudyError):
    pass


class NotNow(StudyError):
    """The study or the participant is not at a stage that allows this."""
