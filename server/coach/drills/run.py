"""One try at a drill while it is under way. Pure.

It opens with a worked example. A right answer leads straight to the next question, and any other
to its explanation. The clock runs only while a question is on show.
"""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Generic, NamedTuple, Self, TypeVar

from server.errors import Refusal
from server.games.kit.drills import Question
from server.games.kit.timing import Ms
from server.i18n.message import message
from server.rankings.drill_progress import Score, score_of

LONGEST_ANSWER = timedelta(minutes=10)
"""No answer counts as longer, since whoever takes so long has walked off."""

QuestionT = TypeVar("QuestionT", bound=Question)


class Answer(NamedTuple):
    choice: str | None
    """None is giving up."""
    is_right: bool
    took: Ms


@dataclass(frozen=True, slots=True)
class DrillRun(Generic[QuestionT]):
    key: str
    """It tells this try's forms from those of any other."""
    example: QuestionT
    questions: tuple[QuestionT, ...]
    answers: tuple[Answer, ...] = ()
    asked_at: datetime | None = None
    """None while the example or an explanation is on show."""

    @property
    def step(self) -> str:
        """It names what is on show. A form that names anything else is old, or was sent twice."""
        return f"{self.key}-{len(self.answers)}-{'asked' if self.asked_at else 'told'}"

    @property
    def has_begun(self) -> bool:
        return bool(self.answers or self.asked_at)

    @property
    def score(self) -> Score | None:
        """None until the last question is answered."""
        if len(self.answers) < len(self.questions):
            return None
        return score_of([(answer.is_right, answer.took) for answer in self.answers])

    @property
    def is_over(self) -> bool:
        """Nothing is left to ask or to explain."""
        return self.score is not None and self.asked_at is not None

    def after(self, choice: str | None, now: datetime) -> Self:
        """What follows the form that is on show."""
        if self.asked_at is None:
            return replace(self, asked_at=now)
        question = self.questions[len(self.answers)]
        if choice is not None and choice not in question.choices:
            raise Refusal("bad-request", message("drills-no-such-answer"))
        # The clocks of two servers may disagree a little.
        took = min(max(now - self.asked_at, timedelta()), LONGEST_ANSWER)
        answer = Answer(choice, choice == question.answer, took // timedelta(milliseconds=1))
        answers = (*self.answers, answer)
        return replace(self, answers=answers, asked_at=now if answer.is_right else None)
