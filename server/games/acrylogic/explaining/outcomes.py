"""What is worth telling about a change to a square, whatever the language."""

from typing import Literal, NamedTuple

from server.games.acrylogic.solving.candidates import Paints, aspects, every_paint

SHORT_LIST = 4
_MOST_RECALLED = 3
"""With more pairs than this, numbers and colors together are too long for an aside."""

Basis = Literal["direct", "recalled", "elimination"]
"""What an outcome rests on: its reason alone, or also earlier steps that are told or left out."""


class Outcome(NamedTuple):
    """That a square is, or is not, one of some paints."""

    is_among: bool
    paints: Paints


def outline(size: int, paints: Paints) -> Paints:
    """Every pairing of a number and a color that occur in `paints`."""
    number, color = aspects(size)
    return number.widen(paints) & color.widen(paints)


def is_brief(size: int, paints: Paints) -> bool:
    """Whether a few words can name exactly these paints."""
    return paints == outline(size, paints) or paints.bit_count() <= SHORT_LIST


def outcome(size: int, before: Paints, allowed: Paints) -> Outcome:
    """The most telling way to put a change."""
    after = before & allowed
    changed = [aspect for aspect in aspects(size) if aspect.widen(before) != aspect.widen(after)]
    if not changed:
        lost = before & ~after
        is_among = after.bit_count() <= lost.bit_count() and is_brief(size, after)
        return Outcome(is_among, after if is_among else lost)
    if len(changed) == 2 and after.bit_count() == 1:
        return Outcome(True, after)
    aspect = min(changed, key=lambda aspect: aspect.widen(after).bit_count())
    kept = aspect.widen(after)
    lost = aspect.widen(before) & ~kept
    if kept.bit_count() <= 2 * size or lost.bit_count() > size:
        return Outcome(True, kept)
    return Outcome(False, lost)


def recalled(size: int, before: Paints, allowed: Paints) -> Paints | None:
    """What was known before, if the outcome rests on it and it is short enough to repeat."""
    if _is_direct(size, before, allowed):
        return None
    short = [aspect.widen(before) for aspect in aspects(size)]
    if outline(size, before).bit_count() <= _MOST_RECALLED:
        short.append(outline(size, before))
    return next((known for known in short if _is_direct(size, before, allowed & known)), None)


def basis(size: int, before: Paints, allowed: Paints) -> Basis:
    if _is_direct(size, before, allowed):
        return "direct"
    return "recalled" if recalled(size, before, allowed) else "elimination"


def settles(size: int, before: Paints, after: Paints) -> bool:
    return any(aspect.is_known(after) and not aspect.is_known(before) for aspect in aspects(size))


def _is_direct(size: int, before: Paints, allowed: Paints) -> bool:
    """Whether `allowed` alone accounts for a square's outcome, without what was known before."""
    is_among, paints = outcome(size, before, allowed)
    return not allowed & (every_paint(size) & ~paints if is_among else paints)
