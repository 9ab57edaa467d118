"""What pydantic finds wrong, as a sentence in each language."""

from datetime import date
from typing import Literal

import pytest
from pydantic import BaseModel, Field, ValidationError, field_validator

from server.games.acuity.settings import AcuitySettings
from server.i18n.catalog import language
from server.validation import describe


class Drawing(BaseModel):
    size: Literal[3, 4, 5] = 3
    seconds: float = Field(1, gt=0.5, le=86_400)
    title: str = Field("a", max_length=2, pattern="^a")
    marks: list[int] = Field([1], min_length=1, max_length=2)
    settings: AcuitySettings | None = None
    day: date | None = None
    owner: str = ""

    @field_validator("owner")
    @classmethod
    def _never(cls, _):
        raise ValueError("A library says no.")


def described(read, given):
    with pytest.raises(ValidationError) as caught:
        read(given)
    why = describe(caught.value.errors()[0])
    return language().text(why), language("fr").text(why).replace("\xa0", " ")


@pytest.mark.parametrize(
    ("given", "english", "french"),
    [
        ({"size": 6}, "size should be 3, 4 or 5.", "Le champ « size » doit valoir 3, 4 ou 5."),
        ({"seconds": 0}, "seconds should be greater than 0.5.", "doit être supérieur à 0,5."),
        ({"seconds": 1e6}, "seconds should be less than or equal to 86400.", "86\u202f400."),
        ({"title": "b"}, "title: String should match pattern '^a'.", "le motif « ^a »."),
        ({"title": "abc"}, "title: String should have at most 2 characters.", "2 caractères."),
        (
            {"marks": []},
            "marks: List should have at least 1 item after validation, not 0.",
            "doit compter au moins 1 élément, et non 0.",
        ),
        ({"marks": 1}, "marks should be a valid list.", "doit être une liste."),
        (
            {"settings": {"pile": 60}},
            "This board leaves at most 34 tiles for the pile.",
            "Ce plateau laisse au plus 34 tuiles pour la pioche.",
        ),
        ({"day": []}, "day should be a valid date.", "Le champ « day » n’est pas valide."),
        ({"owner": "a"}, "A library says no.", "Le champ « owner » n’est pas valide."),
    ],
)
def test_an_error_is_worded_in_each_language(given, english, french):
    in_english, in_french = described(Drawing.model_validate, given)
    assert in_english == english
    assert in_french.endswith(french)


def test_an_error_in_json_uses_its_words():
    assert described(Drawing.model_validate_json, "[]") == (
        "This should be an object.",
        "Ce contenu doit être un objet.",
    )
