"""One language: its messages, and its way of writing numbers, dates and lists."""

import datetime as dt
import re
import warnings
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, assert_never

from babel import Locale, dates, numbers
from fluent.runtime import FluentBundle
from fluent.syntax.ast import Resource
from markupsafe import Markup, escape

from server.i18n.message import Joined, Joiner, Message, Text

_LONGEST_VALUE = 2000
"""Fluent gives up on a whole message if one value is much longer."""
_SLOT = "\0"
_MINUS = "−"
_format_day = lru_cache(maxsize=1024)(dates.format_skeleton)  # A calendar has dozens.


class MessageWarning(UserWarning):
    """A message is missing or lacks a value. The tests fail on it, and a server carries on."""


class Language:
    def __init__(self, code: str, resources: Iterable[Resource]) -> None:
        """Where several resources have the same message, the first counts."""
        self.code = code
        self._locale = Locale.parse(code, sep="-")
        self.english_name = Locale(self._locale.language).english_name or code
        self.direction = self._locale.text_direction
        functions: dict[str, Any] = {"BEGINS": _begins, "CAPITALIZED": _capitalized}
        self._bundle = FluentBundle([code], functions, use_isolating=False)
        for resource in resources:
            self._bundle.add_resource(resource)
        # A long page says the same few things thousands of times.
        self._format = lru_cache(maxsize=8192, typed=True)(self._format_afresh)

    def t(self, key: str, /, **values: object) -> str:
        """The message with that key, as plain text."""
        return self._format(key, **{name: self._plain(one) for name, one in values.items()})

    def text(self, text: Text) -> str:
        match text:
            case str():
                return text
            case Message():
                return self.t(text.key, **text.values)
            case Joined():
                return self._join([str(self._plain(one)) for one in text.items], text.joiner)
            case _:
                assert_never(text)

    def markup(self, key: str, /, **values: object) -> Markup:
        """A message that may hold HTML. Its values are escaped, unless they are markup too."""
        given = {name: self._escaped(name, value) for name, value in values.items()}
        parts = self._format(key, **given).split(_SLOT)
        parts[1::2] = [str(values[name]) for name in parts[1::2]]
        return Markup("".join(parts))

    def joined(self, items: Iterable[Text], joiner: Joiner = "and") -> str:
        """It is markup if any of the items is."""
        texts = [self.text(one) for one in items]
        if any(isinstance(one, Markup) for one in texts):
            return Markup(self._join([escape(one) for one in texts], joiner))
        return self._join(texts, joiner)

    def number(self, number: float, pattern: str | None = None) -> str:
        """The pattern is CLDR's, such as "0.0". A hyphen would be too small a minus on a TV."""
        return numbers.format_decimal(number, pattern, self._locale).replace("-", _MINUS)

    def signed(self, number: float, plus: str = "+") -> str:
        return f"{'' if number < 0 else plus}{self.number(number, '0.#')}"

    def ordinal(self, number: int) -> str:
        return self.t("ordinal", number=number, form=self._locale.ordinal_form(number))

    def date(self, moment: dt.datetime, *, with_time: bool = False) -> str:
        day = dates.format_date(moment, locale=self._locale)
        if not with_time:
            return day
        return self.t("date-in-utc", day=day, time=dates.format_time(moment, "HH:mm"))

    def day(self, day: dt.date, skeleton: str = "yMMMd") -> str:
        """The skeleton is CLDR's, and names the parts to show, such as "MMMMEEEEd"."""
        return _format_day(skeleton, day, locale=self._locale)

    def _join(self, texts: Sequence[str], joiner: Joiner) -> str:
        """CLDR has patterns for this, but none by which a word depends on the item after it."""
        if joiner == "space" or len(texts) < 2:
            return " ".join(texts)
        *earlier, last = texts
        shown = last.striptags() if isinstance(last, Markup) else last
        word = self.t("list-or", next=shown) if joiner == "or" else self.t("list-and", next=shown)
        return f"{self.t('list-comma').join(earlier)}{word}{last}"

    def _plain(self, value: object) -> object:
        if isinstance(value, bool):
            return "true" if value else "false"
        if isinstance(value, (str, Message, Joined)):
            return str(self.text(value))[:_LONGEST_VALUE]
        return value

    def _escaped(self, name: str, value: object) -> object:
        """Markup is put in afterwards, since it can be of any length."""
        if isinstance(value, Markup):
            return f"{_SLOT}{name}{_SLOT}"
        plain = self._plain(value)
        return str(escape(plain.replace(_SLOT, ""))) if isinstance(plain, str) else plain

    def _format_afresh(self, key: str, /, **values: Any) -> str:
        pattern = self._bundle.has_message(key) and self._bundle.get_message(key).value
        if not pattern:
            warnings.warn(f"There is no message {key}.", MessageWarning, stacklevel=1)
            return key
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            warnings.warn(f"{self.code}, {key}: {errors[0]!r}", MessageWarning, stacklevel=1)
        return str(text).replace("\n", " ")  # A long message is wrapped in its file.


def _begins(text: Any, pattern: Any) -> Any:
    return "true" if re.match(pattern, text, re.IGNORECASE) else "false"


def _capitalized(text: Any) -> Any:
    return text[:1].upper() + text[1:]
