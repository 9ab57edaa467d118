"""A language made from English, with every letter accented and every message 40% longer.

Whatever is still in plain letters on its pages was left in the code. It takes Hebrew's code, so
its months have no plain letters either, and its pages run from right to left.
"""

import shutil
from string import ascii_letters

from fluent.syntax import FluentParser, FluentSerializer
from fluent.syntax.visitor import Visitor

PSEUDO = "he"
LONGER_BY = 0.4

_ACCENTED = dict(
    zip(ascii_letters, "áƀçđéƒğĥíĵķĺḿñóṕǫŕšţúṽŵẋýžÁƁÇĐÉƑĞĤÍĴĶĹḾÑÓṔǪŔŠŢÚṼŴẊÝŽ", strict=True)
)
_NO_WORDS = ("letter-", "key-")
"""The keys of messages that are letters on paints or keyboards have these in them."""


def add_pseudo_language(locales):
    """It only adds a folder, which is all that any language should need."""
    folder = shutil.copytree(locales / "en", locales / PSEUDO)
    for file in folder.rglob("*.ftl"):
        resource = FluentParser().parse(file.read_text(encoding="utf-8"))
        for entry in resource.body:
            if hasattr(entry, "id"):
                _translate(entry)
        file.write_text(FluentSerializer().serialize(resource), encoding="utf-8")


def _translate(entry):
    first = entry.value.elements[0]
    is_short = len(getattr(first, "value", "...")) <= 2
    if not (is_short and any(part in entry.id.name for part in _NO_WORDS)):
        _Accents().visit(entry.value)


class _Accents(Visitor):
    """It goes through one message in order, since a tag can have a value in the middle."""

    def __init__(self):
        self._until, self._owed = None, 0

    def visit_TextElement(self, node):  # noqa: N802
        node.value = "".join(map(self._changed, node.value))

    def _changed(self, character):
        if self._until or character in "<&":
            ends = character == self._until
            self._until = None if ends else self._until or {"<": ">", "&": ";"}[character]
            return character
        self._owed += LONGER_BY
        if character not in _ACCENTED:
            return character
        extra, self._owed = divmod(self._owed, 1)
        return _ACCENTED[character] + _ACCENTED[character.lower()] * int(extra)
