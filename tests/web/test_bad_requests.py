"""Whatever is sent over HTTP, the answer is a 4xx with a reason and a sentence."""

import pytest

JSON = {"Content-Type": "application/json"}

BAD_VALUES = {
    "nan": "NaN",
    "infinity": "-Infinity",
    "overflowing float": "1e999",
    "huge integer": "9" * 400,
    "endless integer": "9" * 5000,
    "negative": "-1",
    "lone surrogate": r'"\ud800"',
    "nul": r'"\u0000"',
    "boolean": "true",
    "list": "[1]",
    "surrogate key": r'{"\ud800": 1}',
    "nested": "[" * 500 + "]" * 500,
    "bottomless": "[" * 20_000 + "]" * 20_000,
}
FIELDS = [
    ("players", '{"name": @}'),
    ("rooms", '{"game": @}'),
    ("rooms", '{"game": "acuity", "settings": @}'),
    ("rooms", '{"game": "acuity", "settings": {"challenge_s": @}}'),
    ("rooms", '{"game": "acuity", "settings": {"pile": @}}'),
    ("rooms", '{"game": "acuity", "settings": {"board": @}}'),
    ("rooms", '{"game": "speed-painting", "settings": {"grids": @}}'),
]


@pytest.fixture(scope="module")
def headers(site):
    return site.guest("Ada").headers | JSON


def refusal(response):
    assert 400 <= response.status_code < 500, response.request.content[:80]
    assert set(response.json()) == {"reason", "message"}
    assert response.json()["message"].endswith(".")
    return response.json()


@pytest.mark.parametrize("value", BAD_VALUES.values(), ids=BAD_VALUES)
def test_a_bad_value_is_refused_in_every_field(site, headers, value):
    for route, body in FIELDS:
        content = body.replace("@", value)
        refusal(site.http.post(f"/api/v1/{route}", content=content, headers=headers))


@pytest.mark.parametrize("body", [b"", b"{", b"[]", b"null", b"{}", b"\xff\xfe", rb'{"\ud800":1}'])
@pytest.mark.parametrize("route", ["players", "rooms"])
def test_a_body_that_is_not_the_right_object_is_refused(site, headers, route, body):
    refusal(site.http.post(f"/api/v1/{route}", content=body, headers=headers))


@pytest.mark.parametrize("chunked", [False, True])
def test_an_oversized_body_is_refused(site, chunked):
    body = b" " * 70_000
    content = iter([body]) if chunked else body
    response = site.http.post("/api/v1/players", content=content, headers=JSON)
    assert (response.status_code, refusal(response)["reason"]) == (413, "too-large")


@pytest.mark.parametrize(
    ("game", "settings", "hint"),
    [
        ("acuity", {"rounds": 0}, "rounds"),
        ("acuity", {"pile": 35}, "34"),
        ("acuity", {"challenge": 5}, "challenge"),
        ("acuity", {"show_s": "6"}, "show_s"),
        ("speed-painting", {"penalty": "none"}, "per-error"),
        ("speed-painting", {"grids": "lots"}, "3x3"),
        ("speed-painting", {"grids": "9x9:1"}, "9×9"),
        ("speed-painting", {"grids": "3x3:999999"}, "at most"),
    ],
)
def test_a_bad_setting_is_refused_with_a_hint(site, headers, game, settings, hint):
    body = {"game": game, "settings": settings}
    answer = refusal(site.http.post("/api/v1/rooms", json=body, headers=headers))
    assert answer["reason"] == "bad-setting"
    assert hint in answer["message"]


@pytest.mark.parametrize(
    ("path", "reason"),
    [
        ("rooms/BBBBB", "unknown-room"),
        ("rooms/%00%ff", "unknown-room"),
        ("players/abc/results", "unknown-player"),
        ("players/%00/results.csv", "unknown-player"),
        ("rankings/chess", "unknown-game"),
        ("rankings/relax-painting", "no-rankings"),
        ("rankings/acuity?page=0", "bad-request"),
        ("rankings/acuity?page=two", "bad-request"),
        ("rankings/acuity?page=" + "9" * 30, "bad-request"),
        ("players", "method-not-allowed"),
        ("nowhere", "not-found"),
    ],
)
def test_a_bad_address_is_refused(site, headers, path, reason):
    assert refusal(site.http.get(f"/api/v1/{path}", headers=headers))["reason"] == reason


@pytest.mark.parametrize(
    "request_parts",
    [
        {"data": {"name": "\0"}},
        {"files": {"name": ("name.txt", b"Ada")}},
        {"content": b"junk", "headers": {"Content-Type": "multipart/form-data"}},
        {"content": b"junk", "headers": {"Content-Type": "multipart/form-data; boundary=b"}},
    ],
)
def test_a_broken_form_gets_a_page(browser, request_parts):
    page = browser.post("/host/acuity", **request_parts)
    assert 400 <= page.status_code < 500
    assert page.headers["content-type"].startswith("text/html")
