"""What the lobby says when there are too few people for a rated game."""

from tests.support.playing import acuity, vanish


def test_it_tells_too_few_people_from_too_few_who_are_here(server):
    (ada,) = acuity(server, ["Ada"], start=False)
    ada.do("add_bot")
    assert ada.view["unrated"] == {
        "reason": "too-few-people",
        "message": "Ratings need at least two people, and bots are left out.",
    }
    vanish(server.guest("Ben").join(ada.code), ada)
    assert ada.catch_up()["unrated"] == {
        "reason": "too-few-people",
        "message": "Ratings need at least two people who are here. Bots are left out.",
    }
