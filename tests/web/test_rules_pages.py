"""The rules pages, and that each picture, read back from its markup, is true."""

import re
from xml.etree import ElementTree

import pytest

from server.games.acrylogic.grid import Mark
from server.games.acrylogic.paints import Paint, mix
from server.games.acrylogic.speed_painting.state import AWAY_LIMIT, REVIEW_LIMIT
from server.games.acuity.board import Match, Turn, after_turn, is_match, require_claim
from server.games.acuity.outcomes import FULL_GAME_TILES
from server.i18n.catalog import language_codes
from server.rooms.model.succession import HOST_GRACE
from tests.support.server import Server

GAMES = ("acrylogic", "acuity")


def figures(page):
    return [
        ElementTree.fromstring(one) for one in re.findall(r"<figure.*?</figure>", page, re.DOTALL)
    ]


def position(group):
    x, y = map(int, re.findall(r"\d+", group.get("transform")))
    return y // 20, x // 20


def tiles_in(group):
    return {
        position(tile): "".join(symbol.get("href")[1] for symbol in tile.findall("use"))
        for tile in group.findall("g/rect[@class='tile']/..")
    }


def place_in(group):
    outline = group.find("rect[@class='place found']")
    return int(outline.get("y")) // 10, int(outline.get("x")) // 10


def test_the_rules_begin_with_acrylogic(server):
    assert server.http.get("/rules").headers["location"] == "/rules/acrylogic"
    assert server.http.get("/rules/chess").status_code == 404


@pytest.mark.parametrize(
    ("game", "topics"),
    [
        ("acrylogic", "The grid, The marks, Speed Painting, Relax Painting"),
        (
            "acuity",
            "Tiles and matches, The standard game, Points, Race, Solitaire, Cooperative, "
            "Advanced Solitaire, Early look, Count to ten, Snatch, No outside edge, One kind only, "
            "Fair calls",
        ),
    ],
)
def test_a_page_covers_its_game_and_ends_with_ratings(server, game, topics):
    page = server.http.get(f"/rules/{game}").text
    headings = re.findall(r"<(?:h2|h3|dt)>(.*?)<", page)
    assert set(topics.split(", ")) <= set(headings)
    assert headings[-1] == "Which games are rated"
    assert f'href="/rules/{game}" aria-current="page"' in page
    assert 'aria-label="House rules"' in page
    assert " style=" not in page


def test_the_house_rules_give_the_waits_that_speed_painting_keeps(server):
    page = server.http.get("/rules/acrylogic").text
    assert f"been away for {AWAY_LIMIT // 1000}&nbsp;seconds" in page
    assert f"{REVIEW_LIMIT // 1000}&nbsp;seconds after the first person" in page


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_of_a_night_show_and_those_of_ratings_are_folded_away(server, game):
    shown, folded = server.http.get(f"/rules/{game}").text.split('<section id="rated">')
    assert f"answers within {HOST_GRACE // 1000}&nbsp;seconds" in " ".join(shown.split())
    (fine_print,) = re.findall("<details>.*?</details>", " ".join(folded.split()))
    assert f"or {FULL_GAME_TILES} tiles" in fine_print
    assert "delays that your connection does not show" in fine_print


def test_every_link_keeps_the_prefix_and_leads_somewhere(database_url, clock):
    server = Server(database_url, clock, public_url="http://game.test/night")
    try:
        pages = {game: server.http.get(f"/rules/{game}").text for game in GAMES}
    finally:
        server.close()
    for page in pages.values():
        for link in re.findall(r'<a [^>]*href="(.*?)"', page):
            assert f'id="{link[1:]}"' in page if link[0] == "#" else link.startswith("/night/")
        for game, section in re.findall(r'/rules/(\w+)#(\w+)"', page):
            assert f'id="{section}"' in pages[game]


def test_every_pictured_mark_holds(server):
    kinds = set()
    for figure in figures(server.http.get("/rules/acrylogic").text):
        first, dab, second = figure.find("div")
        paints = [
            Paint(int(one.findtext("b")), one.get("class").split()[1]) for one in (first, second)
        ]
        kind = dab.get("class").split()[1]
        value = int(dab.findtext("b")) if kind == "sum" else kind
        crossed = dab.find("svg[@class='cross']") is not None
        assert Mark(((0, 0), (0, 1)), value, crossed).allows(*paints)
        kinds.add((kind == "sum", crossed))
    assert len(kinds) == 4


def test_every_pictured_mix_holds(server):
    page = server.http.get("/rules/acrylogic").text
    (table,) = re.findall(r'<dl class="mixes">.*?</dl>', page, re.DOTALL)
    lines = ElementTree.fromstring(table).findall(".//li")
    assert lines
    for line in lines:
        first, second, result = (dab.get("class").split()[1] for dab in line[1])
        assert mix(first, second) == result


def test_every_pictured_match_is_what_its_caption_says(server):
    pictures = {one.get("data-kind"): one for one in figures(server.http.get("/rules/acuity").text)}
    assert set(pictures) == {"edge", "mirror", "corner", "turning"}
    for kind, figure in pictures.items():
        (tile,) = tiles_in(figure.find(".//g[@class='wanted']")).values()
        laid, *later = figure.findall(".//g[@class='laid']")
        board, (row, column) = tiles_in(laid), place_in(laid)
        claim = Match(row, column)
        require_claim(board, claim)
        assert is_match(board, tile, claim) == (kind in ("edge", "corner"))
        assert (row % 2 == column % 2 == 1) == (kind == "corner")
        if kind == "mirror":
            assert is_match(board, tile[::-1], claim)
        if kind == "turning":
            turn = Turn(*position(laid.find("g[@class='turn-badge']")), "clockwise")
            require_claim(board, Match(row, column, turn))
            assert is_match(board, tile, Match(row, column, turn))
            assert tiles_in(later[0]) == after_turn(board, turn)
            assert place_in(later[0]) == (row, column)


def page_in(server, language, game):
    return server.http.get(f"/rules/{game}", headers={"Accept-Language": language}).text


@pytest.mark.parametrize(
    ("game", "phrases"),
    [
        (
            "acrylogic",
            [
                "<title>Comment jouer à Acrylogic",
                'Le noir, noté <bdi translate="no">N</bdi>, recouvre tout.',
                "Un 3 jaune et un 2 rouge, séparés par un repère vert barré.",
                "au bout de 10 minutes",
                '<a href="/rules/acuity#fair">les appels dans Acuity</a>',
                'aria-label="Règle maison"',
            ],
        ),
        ("acuity", ["vous avez 2,5&nbsp;secondes pour toucher", 'aria-label="Règles maison"']),
    ],
)
def test_the_rules_in_french(server, game, phrases):
    page = page_in(server, "fr", game)
    assert [one for one in phrases if one not in page] == []


@pytest.mark.parametrize("language", [code for code in language_codes() if code != "en"])
@pytest.mark.parametrize("game", GAMES)
def test_a_translation_gives_each_rule_the_same_numbers(server, game, language):
    def numbers(language):
        (rules,) = re.findall("<article.*</article>", page_in(server, language, game), re.DOTALL)
        passages = re.split("</(?:p|li|dd|td|figcaption)>", rules)
        return [sorted(re.findall(r"\d+", re.sub("<[^>]*>", " ", one))) for one in passages]

    assert numbers(language) == numbers("en")
