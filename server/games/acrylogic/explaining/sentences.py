"""One sentence for each deduction: the reason first, then what follows from it.

A what-if is too long for that, and has a sentence for each of its stages.
"""

from collections.abc import Sequence

from server.games.acrylogic.explaining.clauses import After, clause_about_it, clauses
from server.games.acrylogic.explaining.outcomes import SHORT_LIST, basis, outline, recalled, settles
from server.games.acrylogic.explaining.phrases import (
    described,
    family,
    is_family,
    neighbor_name,
    number_or_color,
    pairs,
    square_name,
    squares_name,
)
from server.games.acrylogic.grid import Grid, Square
from server.games.acrylogic.paints import Color, Paint
from server.games.acrylogic.solving.candidates import Link, Paints, Sheet, listed
from server.games.acrylogic.solving.techniques.deduction import Deduction, Fact, Refutation
from server.i18n.message import Message, Text, Value, joined, message


def sentence(before: Sheet, deduction: Deduction) -> Message:
    """The deduction in words, for a reader who knows what `before` holds."""
    if deduction.link and deduction.technique == "lone mark":
        return _lone_mark(before, deduction, deduction.link)
    if deduction.link:
        return _across_mark(before, deduction, deduction.link)
    match deduction.technique:
        case "used pairs":
            return _used_pairs(before, deduction)
        case "last place":
            return _last_place(before, deduction)
        case "counting":
            return _counting(before, deduction)
        case "shared pairs" | "shared places":
            return _shared(before, deduction)
        case _:
            return message("hint-trial", outcome=clauses(before, deduction.conclusions, "that"))


def conclusion_sentence(size: int, settled: Sequence[Fact]) -> Message:
    """What can be painted, with no reason given."""
    known: dict[int, Paints] = {}
    for square, paints in settled:
        known[square] = known.get(square, paints) & paints
    blank = Sheet.blank(Grid(size, ()))
    return message("hint-conclusion", outcome=clauses(blank, known.items(), "nothing"))


def supposition_sentence(sheet: Sheet, supposition: Fact) -> Message:
    name = square_name(sheet.place(supposition.square))
    return message("hint-what-if", square=name, what=described(sheet.size, supposition.paints))


def consequence_sentence(before: Sheet, consequence: Deduction) -> Message:
    size, subject = before.size, consequence.subject
    outcome = clauses(before, consequence.conclusions, "phrase", supposing=True)
    if link := consequence.link:
        mark = number_or_color(link.mark.value)
        return message("hint-then-mark", outcome=outcome, crossed=link.mark.crossed, **mark)
    if consequence.technique == "last place":
        pair = pairs(size, subject, "recipient")
        return message("hint-then-last-place", outcome=outcome, pair=pair)
    if consequence.technique == "counting":
        return message("hint-then-counting", outcome=outcome, **family(size, subject))
    return message("hint-then-used", outcome=outcome)


def dead_end_sentence(before: Sheet, refutation: Refutation) -> Message:
    """`before` is the sheet with nothing supposed."""
    size, (square, supposed) = before.size, refutation.supposition
    kind, premises, subject = refutation.dead_end
    outcome = clauses(before, [(square, ~supposed)], "so")
    match kind:
        case "nothing fits":
            name = square_name(before.place(premises[0].square), "place")
            return message("hint-but-nothing-fits", outcome=outcome, square=name)
        case "used twice":
            return message("hint-but-used-twice", outcome=outcome, pair=pairs(size, subject))
        case "no place":
            return message("hint-but-no-place", outcome=outcome, pair=pairs(size, subject))
        case "too many":
            values = family(size, subject)
            return message("hint-but-too-many", outcome=outcome, count=size + 1, **values)


def mistake_sentence(
    square: Square, painted: tuple[int | None, Color | None], answer: Paint
) -> Message:
    """Says which part is wrong without giving the answer away."""
    number, color = (part not in (None, right) for part, right in zip(painted, answer, strict=True))
    wrong = "both" if number and color else "number" if number else "color"
    return message("hint-mistake", square=square_name(square, "object"), wrong=wrong)


def _lone_mark(before: Sheet, deduction: Deduction, link: Link) -> Message:
    outcome = clauses(before, deduction.conclusions, "so", recalling=True)
    if link.mark.crossed:  # of crossed marks, only black says anything by itself
        return message("hint-crossed-black", outcome=outcome)
    ways, mark = _recipes(before.size, link), number_or_color(link.mark.value)
    return message(
        "hint-lone-mark", outcome=outcome, ways=joined(ways, "or"), count=len(ways), **mark
    )


def _recipes(size: int, link: Link) -> list[Text]:
    """The ways of making a mark, each in one order only."""
    samples = [listed(size, one)[0] for one in link.aspect.families]
    return [
        f"{first.number} + {second.number}"
        if isinstance(link.mark.value, int)
        else message("hint-mix", color=first.color, color2=second.color)
        for index, first in enumerate(samples)
        for second in samples[index:]
        if link.mark.allows(first, second)
    ]


def _across_mark(before: Sheet, deduction: Deduction, link: Link) -> Message:
    size, [(_, held)], [(square, allowed)] = before.size, deduction.premises, deduction.conclusions
    place, had = before.place(square), before.candidates[square]
    values = number_or_color(link.mark.value)
    if known := recalled(size, had, allowed):
        values["known"] = described(size, known)
    return message(
        "hint-across",
        square=square_name(place),
        neighbor=neighbor_name(size, place, before.place(link.square), held),
        crossed=link.mark.crossed,
        basis=basis(size, had, allowed),
        outcome=clause_about_it(size, had, allowed, _therefore(size, had, allowed)),
        **values,
    )


def _used_pairs(before: Sheet, deduction: Deduction) -> Message:
    size, facts = before.size, deduction.conclusions
    [(square, allowed)] = facts
    name, had = square_name(before.place(square)), before.candidates[square]
    used = had & ~allowed
    if is_family(size, used):
        return message("hint-used-all", outcome=clauses(before, facts, "so"), **family(size, used))
    if used.bit_count() > SHORT_LIST:
        return message("hint-used-many", outcome=clauses(before, facts, "phrase"))
    values: dict[str, Value] = {"pairs": pairs(size, used), "count": used.bit_count()}
    if outline(size, had) == outline(size, had & allowed):
        return message("hint-used-something-else", square=name, **values)
    if known := recalled(size, had, allowed):
        values["outcome"] = clause_about_it(size, had, allowed, "so")
        return message("hint-used-recalled", square=name, known=described(size, known), **values)
    values["outcome"] = clauses(before, facts, _therefore(size, had, allowed))
    return message("hint-used", basis=basis(size, had, allowed), **values)


def _last_place(before: Sheet, deduction: Deduction) -> Message:
    name = square_name(before.place(deduction.group[0]))
    return message("hint-last-place", pair=pairs(before.size, deduction.subject), square=name)


def _counting(before: Sheet, deduction: Deduction) -> Message:
    size, subject = before.size, deduction.subject
    values = family(size, subject) | {"count": len(deduction.group)}
    if deduction.conclusions[0].square in deduction.group:
        outcome = clauses(before, deduction.conclusions, "so")
        return message("hint-few-places", outcome=outcome, **values)
    values |= _ending(before, deduction)
    return message("hint-all-found", what=described(size, subject), **values)


def _shared(before: Sheet, deduction: Deduction) -> Message:
    size, subject = before.size, deduction.subject
    group = [before.place(square) for square in deduction.group]
    values = _ending(before, deduction) | {"count": len(group)}
    if deduction.technique == "shared pairs":
        shared = pairs(size, subject, "object")
        return message("hint-shared-pairs", group=squares_name(group), pairs=shared, **values)
    places = squares_name(group, "place")
    return message("hint-shared-places", group=places, pairs=pairs(size, subject), **values)


def _ending(before: Sheet, deduction: Deduction) -> dict[str, Value]:
    """A sentence about a group goes on to tell what can be painted, if anything can."""
    settled = [
        (square, allowed)
        for square, allowed in deduction.conclusions
        if settles(before.size, before.candidates[square], before.candidates[square] & allowed)
    ]
    if not settled:
        return {"settles": False}
    return {"settles": True, "outcome": clauses(before, settled, "means")}


def _therefore(size: int, had: Paints, allowed: Paints) -> After:
    return "elimination" if basis(size, had, allowed) == "elimination" else "so"
