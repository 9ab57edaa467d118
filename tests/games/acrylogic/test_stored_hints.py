"""Hints as they were stored. They must open for good, so only ever add to what is here."""

import json
from pathlib import Path

import pytest

from server.games.acrylogic.relax_painting import RULES
from server.i18n.catalog import language_codes
from server.rooms.sync.patches import as_sent
from tests.support.hints import many_sentences, parts_of
from tests.support.relax_painting import RelaxHarness

LINES = Path(__file__).with_name("stored_sentences.jsonl").read_text(encoding="utf-8").splitlines()
IN_ENGLISH, SENTENCES = zip(*map(json.loads, LINES), strict=True)
"""Between them, they have every key with every set of values."""

POINTING = {"type": "hinted", "round": 1, "where": [[0, 0]], "because": [], "borders": []}
STEP = {
    "technique": "lone mark",
    "squares": [[0, 0]],
    "because": [],
    "borders": [[[0, 0], [1, 0]]],
    "settles": [[[0, 0], 3, None]],
    "options": [[[0, 0], [3], []]],
}
WITH_MESSAGES = POINTING | {
    "message": None,
    "conclusion": {
        "key": "hint-mistake",
        "values": {
            "square": {"key": "hint-square", "values": {"row": 1, "column": 1, "role": "object"}},
            "wrong": "color",
        },
    },
    "steps": [STEP | {"sentence": one} for one in SENTENCES],
}


def shown(stored, code):
    state = RULES.apply(RelaxHarness().state, RULES.events.validate_python(stored), 0)
    return as_sent(RULES.own_view(state, "ada"), code=code)["hint"]


def test_a_hint_that_was_stored_as_one_english_text_is_shown_as_it_is():
    words = "Only 3 + 3 makes 6, so row 1, column 1 must be a 3."
    hint = shown(POINTING | {"message": words}, "fr")
    assert (hint["message"], hint["conclusion"], hint["steps"]) == (words, None, [])


def test_a_hint_that_was_stored_with_english_steps_is_shown_as_it_is():
    stored = POINTING | {
        "message": "Row 1, column 1 must be a 3. Only 3 + 3 makes 6, so it must be a 3.",
        "conclusion": "Row 1, column 1 must be a 3.",
        "steps": [STEP | {"sentence": "Only 3 + 3 makes 6, so it must be a 3."}],
    }
    hint = shown(stored, "fr")
    for field in ("message", "conclusion", "steps"):
        assert hint[field] == stored[field]


def test_a_hint_that_was_stored_with_messages_says_the_same():
    hint = shown(WITH_MESSAGES, "en")
    assert hint["conclusion"] == "Look again at row 1, column 1: the color is not right."
    assert hint["steps"] == [STEP | {"sentence": one} for one in IN_ENGLISH]
    assert hint["message"] == " ".join([hint["conclusion"], *IN_ENGLISH])


@pytest.mark.parametrize("code", sorted(set(language_codes()) - {"en"}))
def test_every_language_can_word_it(code):
    """A key or a value that is missing would also raise a warning, which fails the test."""
    sentences = [step["sentence"] for step in shown(WITH_MESSAGES, code)["steps"]]
    assert set(sentences).isdisjoint(IN_ENGLISH)


def test_all_that_is_stored_today_is_among_the_stored_sentences():
    def shapes(texts):
        return {(part.key, *sorted(part.values)) for text in texts for part in parts_of(text)}

    pinned = shapes(step.sentence for step in RULES.events.validate_python(WITH_MESSAGES).steps)
    assert shapes(many_sentences()) - pinned == set()
