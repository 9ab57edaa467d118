"""One sentence for each deduction: the reason first, then what follows from it.

A what-if is too long for that, and has a sentence for each of its stages.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from server.games.acrylogic.explaining.phrases import (
    SHORT_LIST,
    described,
    direction,
    family_name,
    joined,
    outcome,
    outline,
    pairs,
    recalled,
    settles,
    spelled,
    square_name,
    therefore,
)
from server.games.acrylogic.grid import Grid, Square
from server.games.acrylogic.paints import Color, Paint
from server.games.acrylogic.solving.candidates import Link, Paints, Sheet, aspects, listed
from server.games.acrylogic.solving.techniques.deduction import DeadEnd, Deduction, Fact, Refutation


def sentence(before: Sheet, deduction: Deduction) -> str:
    """The deduction in words, for a reader who knows what `before` holds."""
    if deduction.link and deduction.technique == "lone mark":
        text = _lone_mark(before, deduction, deduction.link)
    elif deduction.link:
        text = _across_mark(before, deduction, deduction.link)
    elif deduction.technique == "used pairs":
        text = _used_pairs(before, deduction)
    elif deduction.technique == "last place":
        text = _last_place(before, deduction)
    elif deduction.group:
        text = _group(before, deduction)
    else:
        result = _outcomes(before, deduction.conclusions)
        text = f"there is no short way on from here, but trying everything shows that {result}"
    return _as_sentence(text)


def conclusion_sentence(size: int, settled: Sequence[Fact]) -> str:
    """What can be painted, with no reason given."""
    known: dict[int, Paints] = {}
    for square, paints in settled:
        known[square] = known.get(square, paints) & paints
    return _as_sentence(_outcomes(Sheet.blank(Grid(size, ())), known.items()))


def supposition_sentence(sheet: Sheet, supposition: Fact) -> str:
    name = square_name(sheet.place(supposition.square))
    return f"What if {name} were {described(sheet.size, supposition.paints)}?"


def consequence_sentence(before: Sheet, consequence: Deduction) -> str:
    size, subject = before.size, consequence.subject
    if link := consequence.link:
        reason = f"across the {'crossed ' if link.mark.crossed else ''}{link.mark.value} mark"
    elif consequence.technique == "last place":
        reason = f"with one place left for {pairs(size, subject)}"
    elif consequence.technique == "counting":
        reason = f"counting the {family_name(size, subject)}s"
    else:
        reason = "leaving out the pairs that are used"
    return f"Then, {reason}, {_outcomes(before, consequence.conclusions, supposing=True)}."


def dead_end_sentence(before: Sheet, refutation: Refutation) -> str:
    """`before` is the sheet with nothing supposed."""
    square, supposed = refutation.supposition
    had = before.candidates[square]
    result = f"{square_name(before.place(square))} {outcome(before.size, had, had & ~supposed)}"
    return f"But then {_dead_end(before, refutation.dead_end)}, so {result}."


def mistake_sentence(
    square: Square, painted: tuple[int | None, Color | None], answer: Paint
) -> str:
    """Says which part is wrong without giving the answer away."""
    wrong = [
        name
        for name, part, right in zip(("the number", "the color"), painted, answer, strict=True)
        if part not in (None, right)
    ]
    return f"Look again at {square_name(square)}: {joined(wrong)} {_is(len(wrong))} not right."


def _lone_mark(before: Sheet, deduction: Deduction, link: Link) -> str:
    size, value = before.size, link.mark.value
    if link.mark.crossed:  # of crossed marks, only black says anything by itself
        reason = "black with any color makes black, which is crossed out here"
    else:
        reason = f"only {joined(_recipes(size, link), 'or')} makes {value}"
    return f"{reason}, so {_outcomes(before, deduction.conclusions, recalling=True)}"


def _recipes(size: int, link: Link) -> list[str]:
    """The ways of making a mark, each in one order only."""
    samples = [listed(size, family)[0] for family in link.aspect.families]
    return [
        f"{first.number} + {second.number}"
        if isinstance(link.mark.value, int)
        else f"{first.color} with {second.color}"
        for index, first in enumerate(samples)
        for second in samples[index:]
        if link.mark.allows(first, second)
    ]


def _across_mark(before: Sheet, deduction: Deduction, link: Link) -> str:
    size, [(_, held)], [(square, allowed)] = before.size, deduction.premises, deduction.conclusions
    place, had = before.place(square), before.candidates[square]
    where = direction(place, before.place(link.square))
    if held in link.aspect.families:
        neighbor = f"the {family_name(size, held)} {where}"
    else:
        neighbor = f"the square {where}, which is {described(size, held)}"
    verb = "add up to" if isinstance(link.mark.value, int) else "make"
    rule = f"{'must not' if link.mark.crossed else 'has to'} {verb} {link.mark.value}"
    conclusion = f"{therefore(size, had, allowed)} it {outcome(size, had, had & allowed)}"
    known = recalled(size, had, allowed)
    subject = f"{square_name(place)} is {known} and" if known else square_name(place)
    return f"{subject} {rule} with {neighbor}, {conclusion}"


def _used_pairs(before: Sheet, deduction: Deduction) -> str:
    size, [(square, allowed)] = before.size, deduction.conclusions
    name, had = square_name(before.place(square)), before.candidates[square]
    used, result = had & ~allowed, outcome(size, had, had & allowed)
    if any(used in aspect.families for aspect in aspects(size)):
        return f"all the {family_name(size, used)}s are already used, so {name} {result}"
    if used.bit_count() > SHORT_LIST:
        return f"leaving out the pairs that are already used, {name} {result}"
    reason = f"{pairs(size, used)} {_is(used.bit_count())} already used"
    if outline(size, had) == outline(size, had & allowed):
        return f"{reason}, so {name} must be something else"
    if known := recalled(size, had, allowed):
        return f"{name} is {known}, but {reason}, so it {result}"
    return f"{reason}, {therefore(size, had, allowed)} {name} {result}"


def _last_place(before: Sheet, deduction: Deduction) -> str:
    name = square_name(before.place(deduction.group[0]))
    return (
        f"{pairs(before.size, deduction.subject)} has to go somewhere, and only {name} can take it"
    )


def _group(before: Sheet, deduction: Deduction) -> str:
    size, group, subject = before.size, deduction.group, deduction.subject
    squares, count, family = _named(before, group), spelled(len(group)), family_name(size, subject)
    if deduction.technique == "shared pairs":
        text = f"{squares} must share {pairs(size, subject)}, so no other square can have those"
    elif deduction.technique == "shared places":
        text = f"{pairs(size, subject)} fit only {squares}, so nothing else can go there"
    elif deduction.conclusions[0].square in group:
        return (
            f"the grid needs {count} {family}s and only {count} places can take them, "
            f"so {_outcomes(before, deduction.conclusions)}"
        )
    else:
        member = described(size, subject)
        text = f"all {count} {family}s have been found, so no other square can be {member}"
    settled = tuple(
        Fact(square, allowed)
        for square, allowed in deduction.conclusions
        if settles(size, before.candidates[square], before.candidates[square] & allowed)
    )
    if settled:
        text += f"; that means {_outcomes(before, settled)}"
    return text


def _dead_end(sheet: Sheet, dead_end: DeadEnd) -> str:
    size, (kind, premises, subject) = sheet.size, dead_end
    match kind:
        case "nothing fits":
            return f"no unused pair would fit {square_name(sheet.place(premises[0].square))}"
        case "used twice":
            return f"{pairs(size, subject)} would be used twice"
        case "no place":
            return f"{pairs(size, subject)} would have nowhere to go"
        case "too many":
            return f"there would be {spelled(size + 1)} {family_name(size, subject)}s"


def _outcomes(
    before: Sheet,
    facts: Iterable[tuple[int, Paints]],
    *,
    supposing: bool = False,
    recalling: bool = False,
) -> str:
    """What follows for each square, with those that fare alike named together."""
    size, alike = before.size, defaultdict[tuple[str, str | None], list[int]](list)
    for square, allowed in facts:
        had = before.candidates[square]
        known = recalled(size, had, allowed) if recalling else None
        result = outcome(size, had, had & allowed, supposing=supposing)
        alike[result, known].append(square)
    clauses = []
    for (result, known), squares in alike.items():
        aside = f" (already down to {known})" if known else ""
        each = result.replace("must be", "must each be") if len(squares) > 1 else result
        clauses.append(f"{_named(before, squares)}{aside} {each}")
    return joined(clauses)


def _named(sheet: Sheet, squares: Sequence[int]) -> str:
    """Beyond two squares, a list of rows and columns is harder to follow than pointing at them."""
    if len(squares) > 2:
        return f"these {spelled(len(squares))} squares"
    return joined(square_name(sheet.place(square)) for square in squares)


def _as_sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def _is(count: int) -> str:
    return "is" if count == 1 else "are"
