"""A Start that has to wait for its grid."""

from playwright.sync_api import expect


def test_everyone_sees_a_long_deal_get_on_and_the_host_can_cancel_it(workers, person):
    ada, ben = person("Ada", "phone"), person("Ben", "phone")
    ben.join(ada.host("Speed Painting"))
    ada.choose("Grids", "Three 4×4")
    ada.settle()
    workers.fail()  # This one was for the settings before.
    ada.press("Start the game")
    ben.sees("Attempt 1.")
    workers.fail()
    ben.sees("Attempt 2.")
    expect(ben.button("Cancel")).to_have_count(0)
    ada.looks_at("waiting-for-the-deal")
    ada.press("Cancel")
    ben.sees("to start.")
    ada.press("Start the game")
    ben.sees("Attempt 2.")
    workers.succeed()
    ben.sees("Grid 1 of")
