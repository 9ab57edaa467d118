"""Browsers that keep nothing, are too old, or would go to sleep."""

from playwright.sync_api import expect

from tests.support.browsing import race

BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
FILL_STORAGE = """() => {
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try { localStorage.setItem(size, "x".repeat(size)); } catch {}
  }
}"""
# A browser with no screen grants no locks.
GRANT_WAKE_LOCKS = """window.locks = new Set();
navigator.wakeLock = {
  async request() {
    const lock = new EventTarget();
    lock.release = async () => locks.delete(lock) && lock.dispatchEvent(new Event("release"));
    locks.add(lock);
    return lock;
  },
};"""
SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_with_storage_blocked_a_player_still_paints_and_undoes(person):
    ada, ben = person("Ada"), person("Ben", "phone")
    ben.page.add_init_script(BLOCK_STORAGE)
    race(ada, ben)
    ben.paint([{"row": 0, "column": 0, "number": 2, "color": "red"}])
    square = ben.button("Row 1, column 1:")
    painted = ben.button("Row 1, column 1: 2").and_(ben.button("red"))
    expect(painted).to_be_visible()
    ben.press("Undo")
    expect(painted).to_have_count(0)
    expect(square).to_be_visible()
    for path in ("/magazines", "/?signed-out=1"):
        ben.page.goto(path)


def test_with_storage_full_the_editor_warns_and_asks_until_the_work_is_saved(person):
    ada, asked = person("Ada"), []
    ada.page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    ada.page.goto("/magazines/new")
    ada.page.evaluate(FILL_STORAGE)
    ada.press("3×3")
    ada.page.keyboard.type("4g6-po-poox35")
    ada.sees("This browser cannot keep your draft")
    with ada.page.expect_event("dialog"):
        ada.page.evaluate("setTimeout(() => location.reload())")
    ada.sees("One solution")
    with ada.page.expect_navigation():
        ada.press("Save the magazine")
    assert asked == ["beforeunload"]


def test_a_browser_that_is_too_old_is_told_so_in_its_language(person, server):
    code = server.guest("Ada").open_room("acuity")
    tv = person("TV", "tv", locale="fr")
    tv.page.goto(f"/rooms/{code}/screen")
    expect(tv.page.locator(".bar")).to_be_visible()
    expect(tv.page.locator("#old-browser")).to_be_hidden()

    tv.page.add_init_script("delete window.BigInt64Array")
    tv.page.reload()
    expect(tv.page.locator("#old-browser")).to_contain_text("trop ancien", use_inner_text=True)
    expect(tv.page.locator("#old-browser")).to_be_in_viewport()
    expect(tv.page.locator("#room")).to_be_hidden()


def test_screens_stay_awake_while_they_are_shown_until_the_night_is_over(person, server):
    host = server.guest("Ada")
    ada = host.join(host.open_room("acuity"))
    tv, phone = person("TV", "tv", plays_media=True), person("Ada", "phone")
    phone.page.add_init_script(GRANT_WAKE_LOCKS)
    phone.sits_at(ada)
    tv.page.goto(f"/rooms/{ada.code}/screen")
    video = tv.page.locator("video")

    def are_awake(awake):
        expect(video).to_have_js_property("paused", not awake)
        assert phone.page.evaluate("locks.size") == awake

    are_awake(True)
    expect(video).to_have_js_property("readyState", 4)
    expect(video).to_have_js_property("muted", True)
    assert video.bounding_box() == {"x": 0, "y": 0, "width": 1920, "height": 1080}
    video.evaluate("(video) => { video.currentTime = video.duration - 2; }")
    tv.page.wait_for_function("() => document.querySelector('video').currentTime < 2")
    expect(phone.page.locator("video")).to_have_count(0)

    for hidden in (True, False):
        for one in (tv, phone):
            one.page.evaluate(SET_HIDDEN, hidden)
        are_awake(not hidden)

    ada.do("end_night")
    expect(video).to_have_js_property("paused", True)
    phone.page.wait_for_function("() => locks.size === 0")
