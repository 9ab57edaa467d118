"""A browser that keeps no cookies is told so, and nothing is made for it."""

from http.cookiejar import DefaultCookiePolicy

import pytest

from tests.web.browsers import words

AS_A_BROWSER = {"Accept": "text/html,*/*;q=0.8"}


@pytest.fixture
def blocking(site, browse):
    browser = browse(site)
    browser.headers.update(AS_A_BROWSER)
    browser.cookies.jar.set_policy(DefaultCookiePolicy(allowed_domains=[]))
    return browser


def stored(site):
    return [site.sql(f"SELECT count(*) FROM {table}") for table in ("players", "rooms")]


@pytest.mark.parametrize(
    "path",
    ["/host/acuity", "/rooms/{}", "/alone/solitaire", "/sign-in?room={}", "/magazines/generate"],
)
def test_every_way_in_says_so_and_works_once_cookies_are_allowed(site, blocking, path):
    path = path.format(site.guest("Ada").open_room("acuity"))
    before = stored(site)
    refused = blocking.submit(path, name="Ben", small=1)
    assert refused.is_client_error
    assert "This browser is blocking cookies" in words(refused.text)
    assert stored(site) == before

    blocking.cookies.jar.set_policy(DefaultCookiePolicy())
    answer = blocking.submit(path, name="Ben", small=1)
    assert "blocking cookies" not in answer.text
    if path.startswith("/sign-in"):
        assert answer.url.params["room"] in path
        assert 'value="Ben"' in answer.text
    else:
        assert blocking.guest


def test_reading_and_watching_need_no_cookie_and_set_none(site, blocking):
    code = site.guest("Ada").open_room("acuity")
    for path in ("/", "/rules/acuity", f"/rooms/{code}", f"/rooms/{code}/screen"):
        answer = blocking.get(path)
        assert (answer.status_code, answer.headers.get("set-cookie")) == (200, None)


def test_on_http_a_server_that_is_public_on_https_names_its_address(serve):
    site = serve(public_url="https://night.test/games")
    headers = {**AS_A_BROWSER, "Origin": site.url}
    again = site.http.post("/alone/solitaire", headers=headers).headers["location"]
    assert again.startswith("/games/alone/solitaire?")
    refused = site.http.post(again.removeprefix("/games"), headers=headers)
    assert "https://night.test/games/" in words(refused.text)
