"""A time trial's recap and replay speak of time, and not of points."""

from tests.support.playing import fill_grid
from tests.support.short_games import game_page


def test_the_recap_and_the_replay_tell_of_the_time_and_its_penalty(site, browse):
    (ada,) = site.seat_players("speed-painting", ["Ada"], grids="3x3:2", time_trial=True)
    for errors in (1, 0):
        fill_grid(ada, errors)
        ada.do("announce", round=1)
    ada.do("ready")
    ada.do("give_up", round=2)
    browser, page = browse(site), game_page(ada)

    recap = browser.read(page)
    assert "Speed Painting: Time trial" in recap
    assert "Solved in 0:30, with 30 s for a wrong announcement." in " ".join(recap.split())
    assert "This grid was given up." in recap
    assert "Score" not in recap

    steps = " ".join(browser.read(f"{page}/replay?bare=1&step={n}") for n in range(9, 24))
    assert "announces a wrong grid, which adds 30" in steps
    assert "The grid is right." in steps
    assert "point" not in steps
