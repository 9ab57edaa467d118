"""The manifest, and the files that phones fetch by themselves."""

import re
import struct

import pytest

from server import resources
from tests.web.browsers import links


@pytest.mark.parametrize("base", ["", "/games"])
def test_a_page_leads_to_a_manifest_in_its_language_with_true_icons(serve, base):
    site = serve(public_url=f"http://night.test{base}")

    def fetch(address, **options):
        assert address.startswith(f"{base}/")
        return site.http.get(address.removeprefix(base), **options).raise_for_status()

    page = fetch(f"{base}/", headers={"Accept-Language": "fr"}).text
    manifest = fetch(*links(page, '[^"]*webmanifest[^"]*')).json()
    assert (manifest["lang"], manifest["start_url"]) == ("fr", f"{base}/")
    assert "soirée" in manifest["description"]
    icons = [icon["src"] for icon in manifest["icons"]] + links(page, r'[^"]*\.png')
    sizes = ["{}x{}".format(*struct.unpack_from(">II", fetch(one).content, 16)) for one in icons]
    assert sizes == [icon["sizes"] for icon in manifest["icons"]] + ["32x32", "180x180"]


def test_the_browsers_bars_have_the_color_of_the_paper(browser):
    papers = re.findall("--paper: (#.*);", (resources.STATIC / "styles/base.css").read_text())
    assert re.findall('"theme-color" content="(.*?)"', browser.page("/")) == papers[:2]


def test_the_silent_video_comes_in_ranges_as_safari_demands(browser):
    icon = links(browser.page("/"), r'[^"]*icon\.svg')[0]
    part = browser.get(
        icon.replace("icon.svg", "awake/silence.mp4"), headers={"Range": "bytes=0-1"}
    )
    assert (part.status_code, len(part.content)) == (206, 2)
    assert part.headers["content-type"] == "video/mp4"
