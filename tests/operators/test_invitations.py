"""A server on which only invited people open rooms."""

import re

import pytest

from tests.support.clubs import Club
from tests.support.short_games import guests_of
from tests.web.browsers import problem, reason, words

pytestmark = pytest.mark.sqlite_only

DAY_S = 24 * 3600


@pytest.fixture(autouse=True)
def invited_only(server):
    server.set_up(invited_only=True)


def invitation(operator):
    return re.search(r"/invited/\w+", operator.submit("/operator/invitations").text)[0]


def test_a_stranger_is_told_why_before_being_asked_for_a_name_and_can_still_join(
    server, operator, browse
):
    stranger = browse(server)
    for path in ("/host/acuity", "/alone/solitaire", "/magazines/first-strokes/relax", "/clubs"):
        answer = stranger.submit(path)
        assert (answer.status_code, "Only invited" in words(answer.text)) == (403, True), path
    assert stranger.token is None
    ada = server.guest("Ada")
    for path, body in (("rooms", {"game": "acuity"}), ("clubs", {"name": "Ours"})):
        answer = server.http.post(f"/api/v1/{path}", json=body, headers=ada.headers)
        assert reason(answer) == (403, "not-invited")
    assert ada.join(operator.guest.open_room("acuity")).entry()["name"] == "Ada"


def test_an_invitation_is_used_up_only_by_the_one_who_accepts_it(server, operator, browse):
    link, ada, ben = invitation(operator), browse(server), browse(server)
    assert ben.get(link).is_success
    assert operator.submit(link).is_success
    assert problem(ada.submit(link, name=" "))[0] == 422
    for _ in range(2):
        assert ada.submit(link, name="Ada").is_success
    assert ada.guest.open_room("acuity")
    assert (ben.submit(link, name="Ben").status_code, ben.token) == (404, None)


def test_an_invitation_lasts_two_weeks(server, operator, browse):
    link, ada = invitation(operator), browse(server)
    server.clock.advance(14 * DAY_S - 1)
    assert ada.get(link).is_success
    server.clock.advance(1)
    assert "more than 14 days old" in ada.get(link).text


def test_an_invitation_can_be_taken_back_and_a_clubs_members_need_none(server, operator, browse):
    ada, ben = guests_of(server, "Ada", "Ben")
    operator.submit(f"/operator/players/{ada.id}/invited", invited=True)
    assert Club(ada, ben).night(ben)
    operator.submit(f"/operator/players/{ada.id}/invited", invited=False)
    assert browse(server, ada).submit("/host/acuity").status_code == 403
