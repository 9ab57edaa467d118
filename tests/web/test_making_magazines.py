"""New magazines: generated, imported, or drawn in the editor."""

import json
import re

import pytest

from server.games.acrylogic.titles import READY_MADE
from server.magazines.file_format import MAX_BYTES, MAX_GRIDS
from tests.support.short_games import GRID, store_magazine, upload
from tests.web.browsers import links, problem, reason

ASKS_FOR_JSON = {"Accept": "application/json"}
BAD_MARK = GRID.replace("x3", "pink")
BLANK = ". - . - .\n- - -\n. - . - .\n- - -\n. - . - .\n"


@pytest.fixture
def ada(site):
    return site.guest("Ada")


@pytest.fixture
def owner(site, browse, ada):
    return browse(site, ada)


def own(browser):
    summaries = browser.get("/api/v1/magazines").json()["magazines"]
    return [summary for summary in summaries if summary["id"] not in READY_MADE]


def draft(browser, magazine):
    page = browser.page(f"/magazines/{magazine}/edit")
    return json.loads(re.search("data-draft='(.*?)'", page)[1])


def send(browser, action, body):
    return browser.post(f"/magazines/{action}", json=body, headers=ASKS_FOR_JSON)


def test_generating_shows_each_grids_progress_and_needs_no_name(browser):
    page = browser.submit("/magazines/generate", title="Ours", small=5, medium=1, level="easy")
    assert re.findall(r"(\d) of 6 grids", page.text) == list("0123456")
    assert "content-length" not in page.headers
    assert page.headers["content-encoding"] != "gzip"  # It would hold the progress back.
    (summary,) = own(browser)
    assert f"/magazines/{summary['id']}" in links(page.text, r"/magazines/\w+")
    assert summary["title"] == "Ours"
    assert summary["grids"] == [{"size": size, "level": "easy"} for size in (3, 3, 3, 3, 3, 4)]
    assert len({json.dumps(grid) for grid in draft(browser, summary["id"])["grids"]}) == 6


@pytest.mark.parametrize(
    ("form", "why"),
    [({}, "at least one"), ({"small": 31}, "at most 30"), ({"small": 1, "title": "x" * 81}, "80")],
)
def test_a_magazine_that_cannot_be_generated_is_refused_beforehand(owner, form, why):
    status, message = problem(owner.submit("/magazines/generate", **form))
    assert (status, why in message, own(owner)) == (422, True, [])


def test_a_full_library_says_so_however_a_magazine_is_added(server, browse):
    server.limit(magazines_a_player=1)
    owner = browse(server, ada := server.guest("Ada"))
    store_magazine(ada)
    assert reason(upload(ada, GRID)) == (422, "shelf-full")
    assert "Delete one first" in problem(owner.submit("/magazines/generate", small=1))[1]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_an_uploaded_file_takes_its_title_from_its_name(owner, encoding):
    content = GRID.replace("\n", "\r\n").replace("x3", "×3").encode(encoding)
    page = owner.post("/magazines/import", files={"file": ("Café night.txt", content)})
    assert owner.get(f"{page.url.path}/export").text == f"title: Café night\n\n{GRID}"


def test_text_can_be_pasted_where_no_file_is_chosen(browser):
    form = {"data": {"text": f"title: Pasted\n{GRID}"}, "files": {"file": ("", b"")}}
    assert browser.post("/magazines/import", **form).status_code == 200
    assert [summary["title"] for summary in own(browser)] == ["Pasted"]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (f"{GRID}\n{BAD_MARK}", "^Line 11, column 9: .*pink"),
        (f"{GRID}\n{BLANK}", "(?i)grid 2.* solution"),
        (GRID + "\n" + GRID.replace(" 4 ", " 2 "), "(?i)grid 2.* no solution"),
        ("", "no grid"),
        (f"{GRID}\n" * (MAX_GRIDS + 1), "200 grids"),
        (GRID + "#" * MAX_BYTES, "1 MB"),
    ],
    ids=["bad mark", "several solutions", "no solution", "empty", "too many", "too large"],
)
def test_a_bad_file_is_refused_whole_and_with_its_cause(ada, owner, text, why):
    answer = upload(ada, text)
    assert reason(answer) == (422, "bad-magazine")
    assert re.search(why, answer.json()["message"])
    page = owner.post("/magazines/import", files={"file": ("bad.txt", text)})
    assert problem(page) == (422, answer.json()["message"])
    assert own(owner) == []


def test_the_encoding_of_pasted_text_is_not_guessed(owner):
    text = "title: Ours\n" + "# .,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,\n" * 40 + GRID
    for ending in ("", " "):  # Only an even length could pass for UTF-16.
        owner.submit("/magazines/import", text=text + ending)
    assert [summary["title"] for summary in own(owner)] == ["Ours", "Ours"]


def test_pasted_text_that_is_refused_stays_in_the_form(owner):
    assert f">{BAD_MARK}</textarea>" in owner.submit("/magazines/import", text=BAD_MARK).text


def test_a_file_at_both_limits_is_read(ada):
    text = f"{GRID}\n" * MAX_GRIDS
    assert len(upload(ada, text.ljust(MAX_BYTES, "#")).json()["grids"]) == MAX_GRIDS


def test_the_editor_is_told_of_one_solution_several_or_none(ada, owner):
    (grid,) = draft(owner, store_magazine(ada))["grids"]
    assert send(owner, "diagnose", grid).json()["solutions"] == 1
    several = send(owner, "diagnose", {"size": 5, "marks": []}).json()
    assert (several["solutions"], len(several["squares"]) >= 2) == (2, True)
    first, second = (
        {"between": [[0, column], [0, column + 1]], "value": total, "crossed": False}
        for column, total in enumerate((2, 6))
    )
    innocent = {"between": [[2, 0], [2, 1]], "value": "green", "crossed": False}
    none = send(owner, "diagnose", {"size": 3, "marks": [first, second, innocent]}).json()
    assert none == {"solutions": 0, "marks": [first, second]}


@pytest.mark.parametrize(
    "marks",
    [
        [{"between": [[0, 0], [1, 1]], "value": 3}],
        [{"between": [[0, 2], [0, 3]], "value": 3}],
        [{"between": [[0, 0], [0, 1]], "value": 7}],
        [{"between": [[0, 0], [0, 1]], "value": "black"}],
        [{"between": [[0, 0], [0, 1]], "value": 3}] * 2,
    ],
)
def test_a_mark_that_cannot_be_is_refused(owner, marks):
    grid = {"size": 3, "marks": [{"crossed": False, **mark} for mark in marks]}
    assert reason(send(owner, "diagnose", grid)) == (422, "bad-request")


def test_an_owner_saves_over_a_magazine_and_anyone_else_saves_a_copy(ada, owner, browser):
    magazine = store_magazine(ada)
    edited = draft(owner, magazine) | {"title": "Ada's <grids>"}
    edited["grids"] *= 2
    assert send(owner, "save", edited).url.path == f"/magazines/{magazine}"
    assert draft(owner, magazine) == edited
    assert reason(send(browser, "save", edited)) == (403, "not-owner")
    assert send(browser, "save", draft(browser, magazine)).status_code == 200
    assert own(browser)[0]["grids"] == own(owner)[0]["grids"]
    assert own(browser)[0]["id"] != magazine


def test_a_drawing_with_an_unfinished_grid_is_not_saved(ada, owner):
    before = draft(owner, magazine := store_magazine(ada))
    answer = send(owner, "save", before | {"grids": [*before["grids"], {"size": 4, "marks": []}]})
    assert re.search("(?i)grid 2.* solution", answer.json()["message"])
    assert draft(owner, magazine) == before


def test_a_newcomer_whose_drawing_is_refused_stays_the_same_guest(browser):
    unfinished = {"id": None, "title": "", "grids": [{"size": 4, "marks": []}]}
    assert reason(send(browser, "save", unfinished)) == (422, "bad-magazine")
    assert browser.token


def edited_since(opened, **changes):
    return opened | {"grids": opened["grids"] * 2, "started_from": opened} | changes


def test_of_two_editors_the_second_does_not_save_over_the_first(ada, owner):
    opened = draft(owner, magazine := store_magazine(ada))
    first, second = edited_since(opened), edited_since(opened, grids=opened["grids"] * 3)
    assert send(owner, "save", first).status_code == 200
    assert reason(send(owner, "save", second)) == (422, "magazine-changed")
    assert draft(owner, magazine)["grids"] == first["grids"]
    assert send(owner, "save", first).url.path == f"/magazines/{magazine}"
    assert send(owner, "save", second | {"id": None}).status_code == 200
    assert sorted(len(summary["grids"]) for summary in own(owner)) == [2, 3]


@pytest.mark.parametrize(("typed", "title"), [({}, "Renamed"), ({"title": "Typed"}, "Typed")])
def test_saving_keeps_a_new_name_unless_the_editor_gave_another(ada, owner, typed, title):
    opened = draft(owner, magazine := store_magazine(ada))
    owner.submit(f"/magazines/{magazine}/rename", title="Renamed")
    assert send(owner, "save", edited_since(opened, **typed)).status_code == 200
    assert [(summary["title"], len(summary["grids"])) for summary in own(owner)] == [(title, 2)]


def test_the_editor_of_a_deleted_magazine_still_opens_for_its_draft(ada, owner):
    opened = draft(owner, magazine := store_magazine(ada))
    owner.submit(f"/magazines/{magazine}/delete")
    assert reason(send(owner, "save", edited_since(opened))) == (404, "unknown-magazine")
    page = owner.get(f"/magazines/{magazine}/edit")
    assert (page.status_code, "data-missing" in page.text) == (404, True)


def test_work_is_not_given_to_a_new_guest_when_a_session_has_lapsed(ada, owner, browser):
    drawn = draft(owner, store_magazine(ada)) | {"id": None, "was_signed_in": True}
    assert reason(send(browser, "save", drawn)) == (401, "unauthenticated")
    assert not browser.token
