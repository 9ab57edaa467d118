"""Names for squares, paints and sets of paints."""

from collections.abc import Iterable

from server.games.acrylogic.grid import Square
from server.games.acrylogic.solving.candidates import Paints, aspects, every_paint, listed

SHORT_LIST = 4
_FEW_WORDS = 6
_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_DIRECTIONS = {
    (-1, 0): "above it",
    (1, 0): "below it",
    (0, -1): "on its left",
    (0, 1): "on its right",
}


def joined(words: Iterable[str], conjunction: str = "and") -> str:
    *others, last = words
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def spelled(count: int) -> str:
    return _COUNTS[count] if count < len(_COUNTS) else str(count)


def square_name(square: Square) -> str:
    return f"row {square[0] + 1}, column {square[1] + 1}"


def direction(square: Square, neighbor: Square) -> str:
    return _DIRECTIONS[neighbor[0] - square[0], neighbor[1] - square[1]]


def pairs(size: int, paints: Paints, conjunction: str = "and") -> str:
    """Such as "the red 1 and the blue 3"."""
    return joined((f"the {color} {number}" for number, color in listed(size, paints)), conjunction)


def family_name(size: int, family: Paints) -> str:
    """Such as "3" or "red square", to follow "the" or to take an s."""
    number, color = listed(size, family)[0]
    return str(number) if family in aspects(size).number.families else f"{color} square"


def outline(size: int, paints: Paints) -> Paints:
    """Every pairing of a number and a color that occur in `paints`."""
    number, color = aspects(size)
    return number.widen(paints) & color.widen(paints)


def is_brief(size: int, paints: Paints) -> bool:
    """Whether `described` names exactly these paints."""
    return paints == outline(size, paints) or paints.bit_count() <= SHORT_LIST


def described(size: int, paints: Paints) -> str:
    """Such as "a 3", "red or blue", "a red 1 or 2" or "the red 1 or the blue 3"."""
    if paints.bit_count() == 1 or (paints != outline(size, paints) and is_brief(size, paints)):
        return pairs(size, paints, "or")
    members = listed(size, paints)
    numbers = dict.fromkeys(str(paint.number) for paint in members)
    colors = dict.fromkeys(paint.color for paint in members)
    if len(numbers) == size:
        return joined(colors, "or")
    if len(colors) == size:
        return f"a {joined(numbers, 'or')}"
    return f"a {joined(colors, 'or')} {joined(numbers, 'or')}"


def _news(size: int, before: Paints, after: Paints) -> tuple[bool, Paints]:
    """The most telling way to put a change: whether the square is or is not one of some paints."""
    changed = [aspect for aspect in aspects(size) if aspect.widen(before) != aspect.widen(after)]
    if not changed:
        lost = before & ~after
        is_among = after.bit_count() <= lost.bit_count() and is_brief(size, after)
        return is_among, after if is_among else lost
    if len(changed) == 2 and after.bit_count() == 1:
        return True, after
    aspect = min(changed, key=lambda aspect: aspect.widen(after).bit_count())
    kept = aspect.widen(after)
    lost = aspect.widen(before) & ~kept
    if kept.bit_count() <= 2 * size or lost.bit_count() > size:
        return True, kept
    return False, lost


def outcome(size: int, before: Paints, after: Paints, *, supposing: bool = False) -> str:
    """Such as "must be a 3" or "cannot be red"; within a what-if, "would be" or "could not be"."""
    is_among, paints = _news(size, before, after)
    if not is_among and not is_brief(size, paints):
        return (
            f"{'would lose' if supposing else 'loses'} {spelled(paints.bit_count())} of its options"
        )
    verbs = ("would be", "could not be") if supposing else ("must be", "cannot be")
    return f"{verbs[not is_among]} {described(size, paints)}"


def is_direct(size: int, before: Paints, allowed: Paints) -> bool:
    """Whether `allowed` alone accounts for a square's outcome, without what was known before."""
    is_among, paints = _news(size, before, before & allowed)
    return not allowed & (every_paint(size) & ~paints if is_among else paints)


def recalled(size: int, before: Paints, allowed: Paints) -> str | None:
    """What was known before, if the outcome rests on it and a few words can say it."""
    if is_direct(size, before, allowed):
        return None
    for known in (*(aspect.widen(before) for aspect in aspects(size)), outline(size, before)):
        words = described(size, known)
        if is_direct(size, before, allowed & known) and len(words.split()) <= _FEW_WORDS:
            return words
    return None


def therefore(size: int, before: Paints, allowed: Paints) -> str:
    """The word before an outcome, which owns up to earlier steps that the sentence leaves out."""
    is_spelled_out = is_direct(size, before, allowed) or recalled(size, before, allowed)
    return "so" if is_spelled_out else "so by elimination"


def settles(size: int, before: Paints, after: Paints) -> bool:
    return any(aspect.is_known(after) and not aspect.is_known(before) for aspect in aspects(size))
