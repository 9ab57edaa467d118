"""The browser's Back button never ends on an error page."""

from playwright.sync_api import expect


def test_back_past_a_refused_name_leads_home(person):
    ada = person("Ada", "phone")
    ada.page.goto("/")
    ada.press("Host Acuity")
    for name in ("A" * 40, "Ada"):
        ada.page.get_by_label("Your name").fill(name)
        with ada.page.expect_navigation():
            ada.press("Open the room")
    expect(ada.page.locator("#room main")).to_be_visible()  # Only now is she in it.
    ada.page.go_back()
    expect(ada.page.get_by_role("link", name="Back to")).to_be_visible()
    assert ["422" in error for error in ada.errors] == [True]
    ada.errors.clear()
