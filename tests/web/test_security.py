"""Cookies, headers, proxies, metrics, and the address in an invitation."""

import re

import pytest

from server.limits import GUESTS_AN_ADDRESS
from tests.web.browsers import reason

FORWARDED = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "other.test"}


def host(server, headers=None):
    return server.http.post("/host/acuity", data={"name": "Ada"}, headers=headers)


def flags(response):
    return set(response.headers["set-cookie"].split("; ")[1:])


def test_over_plain_http_the_cookie_is_guarded_but_not_secure(server):
    assert flags(host(server)) == {"HttpOnly", "SameSite=lax", "Path=/", "Max-Age=34560000"}


@pytest.mark.parametrize(
    ("proxies", "believed"), [("", False), ("192.0.2.1", False), ("127.0.0.0/8", True)]
)
def test_forwarded_headers_are_believed_only_from_a_trusted_proxy(serve, proxies, believed):
    server = serve(trusted_proxies=proxies)
    hosted = host(server, FORWARDED)
    assert ("Secure" in flags(hosted)) == believed
    page = server.http.get(f"{hosted.headers['location']}/screen", headers=FORWARDED)
    assert "other.test" not in page.text


@pytest.mark.parametrize(("proxies", "status"), [("", 429), ("127.0.0.1", 201)])
def test_only_a_trusted_proxy_can_say_whose_limit_is_spent(serve, proxies, status):
    server = serve(trusted_proxies=proxies)
    server.allow_once(GUESTS_AN_ADDRESS)
    answers = [
        server.http.post("/api/v1/players", json={"name": "Ada"}, headers={"X-Forwarded-For": one})
        for one in ("192.0.2.1", "192.0.2.2")
    ]
    assert [answer.status_code for answer in answers] == [201, status]


@pytest.mark.parametrize("path", ["/", "/rules", "/magazines/new", "/nowhere", "/api/v1/rooms"])
def test_every_answer_has_a_strict_policy_that_its_page_keeps(browser, path):
    answer = browser.get(path)
    policy = answer.headers["content-security-policy"]
    assert {"default-src 'self'", "frame-ancestors 'none'"} <= set(policy.split("; "))
    assert "unsafe" not in policy
    assert answer.headers["x-content-type-options"] == "nosniff"
    assert not re.search(r'<script(?![^>]* src=)|<style| style="| on[a-z]+="', answer.text)


@pytest.mark.parametrize(
    ("public", "asked", "sockets"),
    [
        (None, "192.168.1.20:8000", " ws://192.168.1.20:8000 wss://192.168.1.20:8000"),
        ("https://night.test/games/", "night.test", " ws://night.test wss://night.test"),
        ("https://night.test", "[::1]:8000", " ws://night.test wss://night.test"),
        (None, "*", ""),
        (None, "night.test;script-src", ""),
    ],
)
def test_the_policy_names_our_own_sockets_for_older_iphones(serve, public, asked, sockets):
    answer = serve(public_url=public).http.get("/healthz", headers={"Host": asked})
    assert answer.headers["content-security-policy"].endswith(f"; connect-src 'self'{sockets}")


@pytest.mark.parametrize("path", ["/rankings", "/account", "/rankings/", "/other.test/"])
def test_no_redirect_is_built_from_the_host_header(site, path):
    answer = site.http.get(path, headers={"Host": "other.test"})
    assert "other.test" not in answer.headers.get("location", "")


def test_metrics_are_off_by_default(site):
    assert site.http.get("/metrics").status_code == 404


def test_metrics_need_their_own_token(serve):
    server = serve(metrics_token="sesame")
    for headers in ({}, server.guest("Ada").headers, {"Authorization": b"Bearer \xff"}):
        answer = server.http.get("/metrics", headers={"Accept": "application/json", **headers})
        assert reason(answer) == (401, "unauthenticated")
    answer = server.http.get("/metrics", headers={"Authorization": "Bearer sesame"})
    assert "# TYPE gamenight_" in answer.text


def test_a_room_page_knows_when_phones_cannot_reach_its_address(site):
    screen = f"/rooms/{site.guest('Ada').open_room('acuity')}/screen"
    assert "data-local" in site.http.get(screen).text
    assert "data-local" not in site.http.get(screen, headers={"Host": "192.168.1.20"}).text
