"""What a visitor and the operator are told when a page's address is not the server's own."""

import json
from contextlib import closing, contextmanager

import pytest

from server.web.security.origins import MOST_WARNINGS
from tests.support.clients import Site
from tests.support.programs import Caddy
from tests.web.browsers import reason, words

PUBLIC = "https://night.test/games"


@contextmanager
def rewriting_host(caddy, server):
    upstream = f"127.0.0.1:{server.port}"
    caddy.serve(f"""
        {{
            admin off
        }}
        http://127.0.0.1:{caddy.port} {{
            bind 127.0.0.1
            reverse_proxy {upstream} {{
                header_up Host {upstream}
            }}
        }}
    """)
    with closing(Site(f"http://127.0.0.1:{caddy.port}")) as site:
        yield site


@pytest.fixture
def caddy():
    with Caddy() as running:
        yield running


def host(site, origin, **headers):
    return site.http.post(
        "/host/acuity", data={"name": "Ada"}, headers={"Origin": origin} | headers
    )


def first_frame(site, origin, **headers):
    code = site.guest("Ben").open_room("acuity")
    return json.loads(site.socket(code, {"Origin": origin} | headers, watch=True).recv(20))


def warnings(caplog):
    return [line for line in caplog.messages if "--public-url" in line]


@pytest.mark.parametrize(("public", "cause"), [(None, "Host"), (PUBLIC, PUBLIC)])
def test_a_rewritten_host_is_explained_to_each_visitor_and_once_in_the_log(
    serve, caddy, caplog, public, cause
):
    with rewriting_host(caddy, serve(public_url=public)) as site:
        refusal = first_frame(site, site.url)
        assert (refusal["reason"], len(warnings(caplog))) == ("bad-origin", 1)
        assert reason(host(site, site.url, Accept="application/json")) == (403, "bad-origin")
        pages = [host(site, site.url, **{"Accept-Language": code}) for code in ("en", "fr")]
    (logged,) = warnings(caplog)
    for text in (refusal["message"], *(words(page.text) for page in pages), logged):
        assert all(part in text for part in (site.url, cause, "--public-url")), text


def test_the_public_url_is_the_cure(serve, caddy, caplog):
    with rewriting_host(caddy, serve(public_url=f"http://127.0.0.1:{caddy.port}/")) as site:
        assert host(site, site.url).status_code == 303
        assert first_frame(site, site.url)["type"] == "view"
    assert not warnings(caplog)


@pytest.mark.parametrize(
    ("origin", "headers"),
    [
        ("https://other.test", {"Sec-Fetch-Site": "cross-site"}),
        ("https://other.night.test", {"Sec-Fetch-Site": "same-site"}),
        ("null", {}),
        ("http://[", {}),
        ("http://call 555 0100", {}),
        (f"http://{'a' * 300}", {}),
    ],
)
def test_no_proxy_is_blamed_for_what_cannot_be_our_own_page(site, caplog, origin, headers):
    answer = host(site, origin, **headers)
    assert answer.status_code == 403
    assert "That request came from another site's page. Back" in words(answer.text)
    assert not warnings(caplog)


def test_strangers_cannot_fill_the_log(server, caplog):
    for number in range(MOST_WARNINGS + 2):
        assert host(server, f"http://{number}.other.test").status_code == 403
    assert len(warnings(caplog)) == MOST_WARNINGS


@pytest.mark.parametrize(
    ("public", "used", "status", "logged"),
    [
        (PUBLIC, "https://night.test", 303, 0),
        (PUBLIC, "http://localhost:8000", 303, 0),
        (PUBLIC, "https://www.night.test", 303, 1),
        (PUBLIC, "http://192.168.1.20:8000", 403, 1),  # It would lose its Secure cookie.
        ("http://192.168.1.20:8000", "http://192.168.1.21:8000", 303, 1),
        (None, "http://192.168.1.21:8000", 303, 0),
    ],
)
def test_another_address_than_the_public_one_is_logged_and_works_if_it_can(
    serve, caplog, public, used, status, logged
):
    server, sent = serve(public_url=public), {"Host": used.partition("//")[2]}
    answer = host(server, used, **sent)
    assert (answer.status_code, "--public-url" in answer.text) == (status, status == 403)
    from_a_program = {"json": {"name": "Ada"}, "headers": {"Origin": used, **sent}}
    assert server.http.post("/api/v1/players", **from_a_program).status_code == 201
    assert len(warnings(caplog)) == logged
