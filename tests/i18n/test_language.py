"""Wording a message: what is escaped, and what follows the language."""

from datetime import UTC, datetime

import pytest
from fluent.runtime import FluentResource
from markupsafe import Markup
from pydantic import TypeAdapter

from server import resources
from server.i18n.catalog import language, parse
from server.i18n.language import Language, MessageWarning
from server.i18n.message import Text, joined, message

SOURCE = """
won = <b>{ $name }</b> has { $count ->
    [one] a point
   *[other] { $count } points
  }.
wrapped = One line
    and { CAPITALIZED($more) }.
"""


@pytest.fixture
def words():
    common = parse(resources.LOCALES / "en/common/language.ftl")
    return Language("en", [FluentResource(SOURCE), common])


def test_a_value_stays_text_in_markup(words):
    name = "<i>\0count\0{ $count }"
    assert words.markup("won", name=name, count=1) == "<b>&lt;i&gt;count{ $count }</b> has a point."


def test_markup_of_any_length_goes_in_whole(words):
    links = words.joined([Markup("<a>Ada</a>")] * 500 + ["<Ben>"])
    assert links.endswith("<a>Ada</a> and &lt;Ben&gt;")
    assert words.markup("won", name=links, count=1200) == f"<b>{links}</b> has 1,200 points."


def test_a_very_long_value_is_cut_and_the_sentence_kept(words):
    assert words.t("wrapped", more="é" * 5000) == f"One line and É{'é' * 1999}."


@pytest.mark.parametrize(("key", "shown"), [("nothing", "nothing"), ("won", "<b>name</b>")])
def test_a_faulty_message_is_a_warning(words, key, shown):
    with pytest.warns(MessageWarning):
        assert words.t(key).startswith(shown)


def test_the_first_resource_with_a_message_counts():
    common = parse(resources.LOCALES / "en/common/language.ftl")
    begun = Language("it", [FluentResource("language-name = Italiano"), common])
    assert (begun.t("language-name"), begun.t("language-switch")) == ("Italiano", "Language")


@pytest.mark.parametrize(
    ("code", "colors", "ranks", "numbers", "day"),
    [
        ("en", "red, blue or white", "1st 2nd 11th 23rd", "1,234.5 −3", "Dec 29, 2026"),
        ("fr", "rouge, bleu ou blanc", "1er 2e 11e 23e", "1\u202f234,5 −3", "29 déc. 2026"),
    ],
)
def test_lists_ordinals_numbers_and_dates(code, colors, ranks, numbers, day):
    words = language(code)
    three = (message(f"color-{color}") for color in ("red", "blue", "white"))
    assert words.text(joined(three, "or")) == colors
    assert " ".join(map(words.ordinal, (1, 2, 11, 23))) == ranks
    assert f"{words.number(1234.5)} {words.signed(-3)}" == numbers
    moment = datetime(2026, 12, 29, 20, 5, tzinfo=UTC)
    assert words.date(moment, with_time=True) == f"{day}, 20:05 UTC"


@pytest.mark.parametrize(
    ("names", "joiner", "words"),
    [
        ([], "and", ""),
        (["Inés"], "and", "Inés"),
        (["Inés", "Luis"], "and", "Inés y Luis"),
        (["Ana", "Luis", "Íñigo"], "and", "Ana, Luis e Íñigo"),
        (["Ana", "Hilda"], "and", "Ana e Hilda"),
        (["Ana", "Hierro"], "and", "Ana y Hierro"),
        (["Ana", Markup("<a><bdi>Inés</bdi></a>")], "and", "Ana e <a><bdi>Inés</bdi></a>"),
        (["Ana", "Óscar"], "or", "Ana u Óscar"),
        (["Óscar", "Inés"], "or", "Óscar o Inés"),
    ],
)
def test_the_word_before_the_last_item_may_depend_on_it(names, joiner, words):
    assert language("es").joined(names, joiner) == words


def test_a_message_can_be_stored():
    stored = TypeAdapter(Text)
    nested = message("a", yes=True, count=1, part=0.5, all=joined(["1", 2, message("b")], "or"))
    assert repr(stored.validate_json(stored.dump_json(nested))) == repr(nested)
