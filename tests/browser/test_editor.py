"""The editor's keys, its drafts, and what it says while the server is out of reach."""

import json

import pytest
from playwright.sync_api import expect

from server.i18n.catalog import language_codes
from tests.support.waiting import eventually

FRIDAY = "4g6-po-poox35"
FRIDAY_MARKS = "4, green, 6, -, purple, orange, -, purple, orange, orange, not 3, 5"


def marks(page):
    labels = page.locator(".border .unseen").all_text_contents()
    return ", ".join(label.split(": ")[1].replace("no mark", "-") for label in labels)


def selected(page):
    return page.locator(".border[aria-pressed=true] .unseen").text_content().split(":")[0]


def click(page, name):
    page.get_by_role("button", name=name).click()


def add_grid(page):
    click(page, "Add a grid")
    page.keyboard.type(FRIDAY)


def has_grids(page, count):
    tabs = page.get_by_role("group", name="Grids").get_by_role("button", name="Grid ")
    expect(tabs.filter(has_not_text="Add")).to_have_count(count)


def forgive(person, *statuses):
    """Takes out of the console's errors the refusals that the test has provoked."""
    person.errors[:] = [error for error in person.errors if not any(s in error for s in statuses)]


@pytest.fixture
def ada(person):
    ada = person("Ada")
    ada.page.goto("/magazines/new")
    ada.press("3×3")
    return ada


@pytest.fixture
def magazine(ada):
    """The address of a magazine of one grid, which Ada has open in the editor."""
    ada.page.keyboard.type(FRIDAY)
    ada.page.get_by_label("Title").fill("Friday")
    ada.press("Save the magazine")
    expect(ada.page.get_by_role("heading", name="Friday")).to_be_visible()
    address = ada.page.url
    ada.follow("Edit")
    ada.sees("One solution")
    return address


def test_a_conflict_is_told_in_words_and_the_focus_outlasts_a_button(ada):
    click(ada.page, "Add a grid")
    ada.page.keyboard.type("26")
    expect(ada.page.get_by_role("status")).to_contain_text(
        "cannot all be true. Between row 1, column 1 and row 1, column 2: 2."
    )
    ada.page.on("dialog", lambda question: question.accept())
    click(ada.page, "Remove this one")
    expect(ada.page.locator(".border[tabindex='0']")).to_be_focused()


def test_marks_are_typed_as_they_are_written_and_arrows_go_every_way(ada):
    page, keyboard = ada.page, ada.page.keyboard
    for typed, expected in [
        ("x3", "not 3, -"),
        ("4x", "not 4, -"),
        ("4x 5", "not 4, 5, -"),
        ("4 x5", "4, not 5, -"),
        ("x3x4Or", "not 3, not 4, orange, -"),
        (FRIDAY, FRIDAY_MARKS),
        ("x2", "not 2, green"),
        ("5x", "not 5, green"),
    ]:
        ada.press("Between row 1, column 1 and row 1, column 2")
        keyboard.type(typed)
        assert marks(page).startswith(expected), typed
    for key, first, second in [
        ("Up", (1, 2), (1, 3)),
        ("Down", (1, 2), (2, 2)),
        ("Down", (2, 2), (2, 3)),
        ("Left", (2, 1), (2, 2)),
        ("Up", (1, 1), (2, 1)),
    ]:
        keyboard.press(f"Arrow{key}")
        assert selected(page) == "Between row {}, column {} and row {}, column {}".format(
            *first, *second
        )


def test_edits_are_undone_and_redone_across_a_reload_and_a_draft_is_discarded(ada):
    page = ada.page
    page.keyboard.type(FRIDAY)
    page.once("dialog", lambda dialog: dialog.accept())
    ada.press("4×4")
    ada.press("Add a grid")
    page.reload()
    ada.press("Undo")
    has_grids(page, 1)
    ada.press("Undo")
    assert marks(page) == FRIDAY_MARKS
    page.keyboard.press("Control+z")
    page.keyboard.press("Control+z")
    assert marks(page).endswith("orange, orange, -, -")
    page.keyboard.press("Control+Shift+z")
    ada.press("Redo")
    assert marks(page) == FRIDAY_MARKS
    page.once("dialog", lambda dialog: dialog.dismiss())
    ada.press("Discard draft")
    assert marks(page) == FRIDAY_MARKS
    page.once("dialog", lambda dialog: dialog.accept())
    ada.press("Discard draft")
    expect(page.locator(".border .mark")).to_have_count(0)
    expect(ada.button("Undo")).to_be_disabled()


def test_a_verdict_is_only_about_the_grid_as_it_is_and_comes_once_the_line_is_back(ada):
    page, held = ada.page, []
    page.keyboard.type(FRIDAY)
    ada.sees("One solution")
    page.route("**/diagnose", lambda route: held.append(route))
    with page.expect_request("**/diagnose"):
        page.keyboard.type("2")
    expect(page.locator(".verdict")).to_have_text("Checking…")
    page.context.set_offline(True)
    page.unroute("**/diagnose")
    ada.sees("The server cannot be reached")
    page.context.set_offline(False)
    ada.sees("No solution")
    forgive(ada, "ERR_INTERNET_DISCONNECTED")


def test_no_control_moves_when_a_verdict_arrives_in_any_language(person):
    page, held = person("Ada", "phone").page, []
    page.route("**/diagnose", lambda route: held.append(route))
    for language in language_codes():
        page.goto(f"/magazines/new?language={language}")
        assert len(places_under_each_verdict(page, held)) == 1, language
        page.evaluate("localStorage.clear()")


def places_under_each_verdict(page, held):
    verdict, tabs = page.locator(".verdict"), page.locator(".tabs").first
    page.evaluate("document.fonts.ready")
    places = {tabs.evaluate("(tabs) => tabs.offsetTop")}
    for answer in ({"solutions": 0}, {"solutions": 1, "level": "beginner"}, {"solutions": 2}, None):
        held.clear()
        page.keyboard.type("4")
        checking = verdict.inner_text()
        eventually(lambda: verdict.is_visible() and held)  # Routes are told only during a call.
        places.add(tabs.evaluate("(tabs) => tabs.offsetTop"))
        # An answer that cannot be read is taken for a server that is out of reach.
        held.pop().fulfill(body=json.dumps(answer) if answer else "")
        expect(verdict).not_to_have_text(checking)
        places.add(tabs.evaluate("(tabs) => tabs.offsetTop"))
    return places


def test_a_draft_outlives_a_new_name_and_is_shared_by_two_tabs(ada, magazine):
    add_grid(ada.page)
    other = ada.page.context.new_page()
    other.goto(magazine)
    other.get_by_text("Rename or delete").click()
    other.get_by_label("Title").fill("Saturday")
    click(other, "Rename")
    other.get_by_role("link", name="Edit").click()
    expect(other.get_by_label("Title")).to_have_value("Saturday")
    add_grid(other)
    has_grids(ada.page, 3)
    add_grid(ada.page)
    has_grids(other, 4)
    click(other, "Save the magazine")
    expect(other.get_by_text("4 of 3×3")).to_be_visible()
    ada.sees("saved or discarded in another tab")
    add_grid(ada.page)
    ada.press("Save the magazine")
    ada.sees("5 of 3×3")
    expect(ada.page.get_by_role("heading", name="Saturday")).to_be_visible()
    assert ada.page.url == magazine


def change_elsewhere(ada, magazine):
    drawn = json.loads(ada.page.locator("#editor").get_attribute("data-draft"))
    body = json.dumps(drawn | {"grids": drawn["grids"] * 3})
    post(ada, "/magazines/save", body=body, headers={"Content-Type": "application/json"})


def delete(ada, magazine):
    post(ada, f"{magazine}/delete")


def lapse(ada, magazine):
    ada.page.context.clear_cookies()


def lose_ownership(ada, magazine):
    lapse(ada, magazine)
    post(ada, "/magazines/import")  # Even an import that is refused makes a new guest.


def post(ada, url, **options):
    ada.page.evaluate(
        "([url, options]) => fetch(url, { method: 'POST', ...options })", [url, options]
    )


@pytest.mark.parametrize(
    ("mishap", "words"),
    [
        (change_elsewhere, "changed somewhere else"),
        (delete, "been deleted"),
        (lose_ownership, "not yours"),
        (lapse, "signed out"),
    ],
)
def test_work_that_cannot_go_into_its_magazine_is_saved_as_a_new_one(ada, magazine, mishap, words):
    add_grid(ada.page)
    mishap(ada, magazine)
    ada.press("Save the magazine")
    ada.sees(words)
    ada.page.goto("/magazines")
    ada.hit(ada.page.locator("#drafts").get_by_role("link", name="Friday"))
    ada.sees(words)
    ada.press("Save as a new magazine")
    ada.sees("2 of 3×3")
    assert ada.page.url != magazine
    assert not [key for key in ada.page.evaluate("Object.keys(localStorage)") if "magazines" in key]
    forgive(ada, "401", "403", "404", "422")


def test_a_draft_with_no_undo_history_opens(ada):
    mark = {"between": [[0, 0], [0, 1]], "value": 4, "crossed": True}
    blank = {"id": None, "title": "", "grids": []}
    kept = json.dumps([json.dumps(blank), blank | {"grids": [{"size": 3, "marks": [mark]}]}])
    ada.page.evaluate("localStorage.clear()")
    ada.page.evaluate("(kept) => localStorage.setItem('/magazines/new', kept)", kept)
    ada.page.reload()
    assert marks(ada.page).startswith("not 4, -")
