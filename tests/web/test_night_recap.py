"""A night's awards in its room and its recap, and the picture and preview that go with the link."""

import html
import io
import re

import pytest
from PIL import Image

from server import resources
from server.avatars import BLANK_AVATAR, BOT_AVATAR, COLORS, EMBLEMS
from server.limits import PICTURES_AN_ADDRESS
from server.storage.engine.connections import open_engine
from server.storage.history import nights
from server.storage.people.merges import merge_players
from server.web.pages.drawing import PAINTS, writable
from server.web.pages.night_picture import as_png
from tests.support.playing import win_tile
from tests.support.short_games import guests_of, hunt, race_round, seated
from tests.web.browsers import words


def short_night(server, *names):
    seats = seated(guests_of(server, *names))
    hunt(seats[0], seats[0])
    return f"/nights/{seats[0].view['night']['id']}", seats


def told(seat):
    awards = seat.catch_up()["night"]["awards"]
    return [f"{one['title']} {one['name']} {one['detail']}" for one in awards]


def preview(page):
    tags = re.findall(r'<meta property="og:([\w:]+)" content="(.*?)">', page)
    return {name: html.unescape(content) for name, content in tags}


def test_the_room_and_the_recap_agree_and_need_no_journal(server, browse, monkeypatch):
    guests = guests_of(server, "Ada", "Sam", "Sam")
    ada, _, sam = seated(guests, "speed-painting", grids="3x3:1")
    ada.do("start")
    race_round(sam, ada)
    ada.do("next")
    assert told(ada) == []
    ada.do("open_lobby")
    server.sql("DELETE FROM journal WHERE game_number = 1")
    monkeypatch.delattr(nights, "_added_up")
    ada.do("end_night")
    awards = told(ada)
    assert awards == [
        "Fastest grid Sam (2) Raced through a flawless grid in 10\u00a0s.",
        "Most flawless grids Ada Announced a grid without a single error. "
        "Equaled by one other player.",
        "Good company Sam Joined in for a game.",
    ]
    server.restart()
    assert told(ada.rejoin()) == awards
    assert words(" ".join(awards)) in browse(server).read(f"/nights/{ada.view['night']['id']}")


def test_a_night_from_before_feats_were_kept_has_what_its_results_support(server, browse):
    recap, _ = short_night(server, "Ada", "Ben")
    server.sql("UPDATE results SET feats = NULL")
    server.sql("DELETE FROM night_tallies")
    assert "Most wins Ada Won a game. Good company Ben" in browse(server).read(recap)
    assert browse(server).get(f"{recap}/picture.png").status_code == 200


def test_a_script_and_a_bot_get_none(server):
    ada, ben = seated(guests_of(server, "Ada", "Ben"), pile=8)
    ada.do("add_bot")
    ada.do("start")
    while ada.catch_up()["phase"] != "finished":
        win_tile(ada)
    ada.do("end_night")
    assert [one["name"] for one in ben.catch_up()["night"]["awards"]] == ["Ben"]


def test_a_guest_who_is_merged_keeps_their_award_under_the_accounts_name(server, browse):
    recap, (ada, _) = short_night(server, "Ada", "Ben")
    account = server.guest("Countess")
    engine = open_engine(server.settings.database, writing=True)
    with engine.begin() as db:
        merge_players(db, ada.id, account.id)
    engine.dispose()
    assert re.search(r"awards (Sharpest eye|Most wins) Countess", browse(server).read(recap))


def test_a_preview_has_the_public_address_and_the_readers_language_and_no_code(serve, browse):
    server = serve(public_url="https://night.test/games")
    recap, (ada, _) = short_night(server, "Ada", "Ben")
    page = browse(server).page(f"{recap}?language=fr")
    tags = preview(page)
    assert ada.code not in page
    assert tags["url"] == f"https://night.test/games{recap}"
    assert tags["description"].startswith("1 partie, 2 personnes.")
    assert tags["image"].startswith(f"{tags['url']}/picture.png?language=fr&")
    french = server.http.get(tags["image"].removeprefix("https://night.test/games"))
    assert french.headers["content-type"] == "image/png"
    assert Image.open(io.BytesIO(french.content)).size == (1200, 630)
    assert french.content != server.http.get(f"{recap}/picture.png").content


def test_a_picture_is_drawn_once_and_keeps_no_old_name(server, browse):
    recap, (ada, _) = short_night(server, "Ada", "Ben")
    own, seen = browse(server, ada.guest), set()

    def look():
        seen.update((preview(own.page(recap))["image"], own.get(f"{recap}/picture.png").content))

    look()
    drawn = as_png.cache_info().misses
    look()
    assert (len(seen), as_png.cache_info().misses) == (2, drawn)
    own.submit("/account/name", name="Adele")
    look()
    own.post("/account/delete")
    look()
    assert len(seen) == 6
    assert "awards Good company Ben" in own.read(recap)


def test_pictures_are_limited_and_a_large_nights_is_drawn_by_a_worker(server):
    recap, _ = short_night(server, "Ada", "李雷")
    assert server.http.get("/nights/nothing/picture.png").status_code == 404
    everyday = server.http.get(f"{recap}/picture.png").content
    server.limit(everyday_size=0, rates={PICTURES_AN_ADDRESS: "1 per hour"})
    assert server.http.get(f"{recap}/picture.png").content == everyday
    assert server.http.get(f"{recap}/picture.png").status_code == 429


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("Zoë d’Œuf (2)", "Zoë d’Œuf (2)"),
        ("E\u0301mile", "Émile"),
        ("42", "42"),
        ("❤️ Ada 👩‍🚀", "Ada"),
        *((name, "") for name in ("🎉", "🎉 (2)", "李雷", "Łukasz", "محمد", "Ada Иванова")),
    ],
)
def test_a_name_is_written_whole_or_left_to_its_avatar(name, written):
    assert writable(name) == written


def test_the_picture_has_every_emblem_and_the_pages_own_paints():
    masks = {file.stem for file in (resources.STATIC / "icons/emblems").iterdir()}
    assert masks == {*EMBLEMS, BOT_AVATAR.emblem, BLANK_AVATAR.emblem}
    assert PAINTS.keys() >= {*COLORS, BOT_AVATAR.color, BLANK_AVATAR.color}
    styles = "".join(
        (resources.STATIC / f"styles/{name}.css").read_text() for name in ("base", "paints")
    )
    for name, paint in PAINTS.items():
        assert re.search(rf"(--{name}|\.{name} {{\s*--paint): {paint};", styles), name
