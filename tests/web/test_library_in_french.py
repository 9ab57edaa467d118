"""The library for a French reader, and whose titles are translated."""

import re

import pytest

from tests.support.short_games import GRID, store_magazine, upload
from tests.web.browsers import problem


@pytest.fixture
def zoe(site):
    return site.guest("Zoé").reading("fr")


@pytest.fixture
def reader(site, browse, zoe):
    browser = browse(site, zoe)
    browser.headers["Accept-Language"] = "fr"
    return browser


def title_of(site, magazine, **headers):
    return site.http.get(f"/api/v1/magazines/{magazine}", headers=headers).json()["title"]


def test_a_ready_made_magazine_has_a_french_title_but_exports_in_english(site, reader, zoe):
    here = "/magazines/first-strokes"
    for path in ("/magazines", here, f"{here}/print", f"{here}/edit", "/api/v1/magazines"):
        assert "Premi" in reader.page(path)
        assert "First Strokes" not in reader.page(path)
    assert title_of(site, "first-strokes", **zoe.headers) == "Premières touches"
    assert title_of(site, "first-strokes") == "First Strokes"
    assert re.match("title: First Strokes\n\n.*purple", reader.page(f"{here}/export"))


def test_a_booklet_has_french_colors_and_letters(reader):
    booklet = reader.read("/magazines/first-strokes/print")
    assert "Aide-mémoire 3×3 de 1 à 3 ; jaune, bleu, rouge" in booklet
    assert "J jaune, B bleu, R rouge, Bc blanc, N noir, V vert, Or orange, Vi violet." in booklet


def test_a_players_title_is_never_translated(reader, zoe):
    magazine = store_magazine(zoe, f"title: The Studio\n{GRID}")
    assert '<bdi translate="no">The Studio</bdi>' in reader.page(f"/magazines/{magazine}")


def test_a_title_that_is_left_as_it_was_shown_stays_ours(site, reader, zoe):
    magazine = store_magazine(zoe)
    assert "Sans titre 1 grille 3×3, niveau débutant" in reader.read(f"/magazines/{magazine}")
    reader.submit(f"/magazines/{magazine}/rename", title="Sans titre")
    assert title_of(site, magazine) == "Untitled"


def test_a_generated_magazine_has_a_title_in_each_language(site, reader):
    page = reader.submit("/magazines/generate", small=1).text
    assert "<h1>Un nouveau magazine</h1>" in page
    assert "1 grille sur 1" in page
    assert title_of(site, re.search(r"url=/magazines/(\w+)", page)[1]) == "A new magazine"


def test_a_faulty_file_is_refused_in_french(reader, zoe):
    faulty = GRID.replace("x3", "noir")
    sentence = upload(zoe, faulty).json()["message"]
    assert sentence.startswith("Ligne 5, colonne ")
    assert sentence.endswith("aucun mélange ne donne du noir.")
    assert problem(reader.submit("/magazines/import", text=faulty)) == (422, sentence)


def test_each_painter_reads_the_title_of_a_relax_room_in_their_language(site, zoe):
    code = zoe.open_room("relax-painting", magazine="big-canvases")
    french, english = zoe.join(code), site.guest("Ben").join(code)
    french.do("start")
    for seat, title in ((french, "Grandes toiles"), (english, "Big Canvases")):
        seat.until(lambda view: view["phase"] == "painting")
        assert seat.view["title"] == title
