"""Clauses that say what follows for some squares, such as "these three squares cannot be red"."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Literal, NamedTuple

from server.games.acrylogic.explaining.outcomes import Outcome, is_brief, outcome, recalled
from server.games.acrylogic.explaining.phrases import described, kind_of, squares_name
from server.games.acrylogic.grid import Square
from server.games.acrylogic.solving.candidates import Paints, Sheet
from server.i18n.message import Message, Text, Value, joined, message

After = Literal["nothing", "so", "elimination", "phrase", "that", "means", "and"]
"""What leads into a clause, which in many languages decides the order of its words."""


class _Loss(NamedTuple):
    """Too many paints to name are ruled out."""

    options: int


def clauses(
    before: Sheet,
    facts: Iterable[tuple[int, Paints]],
    after: After,
    *,
    supposing: bool = False,
    recalling: bool = False,
) -> Text:
    """What follows for each square, with those that fare alike named together."""
    size, alike = (
        before.size,
        defaultdict[tuple[Outcome | _Loss, Paints | None], list[Square]](list),
    )
    for square, allowed in facts:
        had = before.candidates[square]
        known = recalled(size, had, allowed) if recalling else None
        alike[_news(size, had, allowed), known].append(before.place(square))
    made: list[Message] = []
    for (news, known), squares in alike.items():
        subject, count = squares_name(squares), len(squares)
        if known:
            what = described(size, known, count)
            subject = message("hint-already", subject=subject, squares=count, known=what)
        made.append(_clause(size, subject, count, news, "and" if made else after, supposing))
    return joined(made) if len(made) > 1 else made[0]


def clause_about_it(size: int, had: Paints, allowed: Paints, after: After) -> Message:
    """For a square that the sentence has already named."""
    return _clause(size, message("hint-it"), 1, _news(size, had, allowed), after, supposing=False)


def _news(size: int, had: Paints, allowed: Paints) -> Outcome | _Loss:
    found = outcome(size, had, allowed)
    return found if is_brief(size, found.paints) else _Loss(found.paints.bit_count())


def _clause(
    size: int, subject: Message, squares: int, news: Outcome | _Loss, after: After, supposing: bool
) -> Message:
    values: dict[str, Value] = {"subject": subject, "squares": squares, "after": after}
    if isinstance(news, _Loss):
        values["count"] = news.options
        return (
            message("hint-would-lose", **values) if supposing else message("hint-loses", **values)
        )
    values["what"] = described(size, news.paints, squares, denied=not news.is_among)
    values["kind"] = kind_of(size, news.paints)
    if supposing:
        if news.is_among:
            return message("hint-would-be", **values)
        return message("hint-could-not-be", **values)
    if news.is_among:
        return message("hint-must-be", **values)
    return message("hint-cannot-be", **values)
