"""What a chat program's crawler, which has no cookies, makes of an invitation's link."""

import html
import io
import re

from PIL import Image

from tests.support.short_games import guests_of, seated


def preview(page):
    tags = re.findall(r'<meta property="og:([\w:]+)" content="(.*?)">', page)
    return {name: html.unescape(content) for name, content in tags}


def test_a_crawler_is_told_the_game_but_no_name_and_leaves_no_trace(serve, browse):
    server = serve(public_url="https://night.test/games")
    host, _ = seated(guests_of(server, "Adalheid", "Benedikt"), "speed-painting")
    crawler, before = browse(server), (host.fetch(), server.every_row())

    page = crawler.page(f"/rooms/{host.code}")
    tags = preview(page)
    assert tags["title"] == "Come and play Speed Painting!"
    assert host.code in tags["description"]
    assert not re.search("Adalheid|Benedikt", page)
    path = f"/rooms/{host.code}/preview.png?language=en"
    assert tags["image"] == f"https://night.test/games{path}"
    picture = Image.open(io.BytesIO(crawler.get(path).content))
    assert picture.size == (int(tags["image:width"]), int(tags["image:height"]))

    assert not crawler.cookies
    assert (host.fetch(), server.every_row()) == before


def test_a_preview_is_in_its_senders_language_and_the_page_in_its_readers(site, browse):
    [host] = seated(guests_of(site, "Ada"))
    crawler, link = browse(site), f"/rooms/{host.code}"
    page = crawler.page(f"{link}?from=fr")
    french, english = preview(page), preview(crawler.page(f"{link}?from=klingon"))
    assert '<html lang="en"' in page
    assert french["title"] == "Venez jouer à Acuity\u00a0!"
    assert english["title"] == "Come and play Acuity!"
    assert crawler.get(french["image"]).content != crawler.get(english["image"]).content
    assert preview(crawler.get(link, headers={"Accept-Language": "fr"}).text) == french
    assert preview(browse(site, host.guest).page(link)) == english
