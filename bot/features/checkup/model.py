"""The steps of a check, and what each found."""

from enum import StrEnum
from typing import NamedTuple, Self

from bot.chat.answers import TriedCall


class CheckStep(StrEnum):
    """Each is named as the report names it."""

    FIRST = "First response"
    EDIT = "Edit in place"
    DEFERRAL = "Deferral"
    PICTURE = "With a picture"
    FOLLOW_UP = "Follow-up"
    FORM = "Form"
    FORM_SENT = "Answer to the form"
    PING = "Ping"
    PING_EDIT = "Edit of the ping"
    THREAD = "Thread"


class Grade(StrEnum):
    OK = "ok"
    WORKED_AROUND = "note"
    SKIPPED = "skip"
    FAILED = "FAIL"


class Finding(NamedTuple):
    step: CheckStep
    grade: Grade
    details: list[str]  # in English, for whoever reads the bug report

    @classmethod
    def of(cls, step: CheckStep, tried: TriedCall[object]) -> Self:
        grade = Grade.FAILED if tried.failed else Grade.WORKED_AROUND if tried.refused else Grade.OK
        return cls(
            step, grade, [f"{each.route}: {each.text}".removeprefix(": ") for each in tried.answers]
        )
