"""The log and the repair forms, in a browser without scripts."""

import html
import re

import pytest

from server.clubs.members.changes import MAX_MEMBERS, add_organizer, admit, remove, step_down
from server.clubs.repairs.changes import rename_member
from server.storage.clubs.log import note
from server.storage.engine.paging import PAGE_SIZE
from server.storage.people.accounts import delete_player
from tests.support.clubs import WEEK_S, win
from tests.support.repairs import Repairs
from tests.web.browsers import Browser, links, problem, words


@pytest.fixture
def organizer(server, club):
    with Browser(server, club.organizer) as browser:
        yield browser


def undo_offered(page):
    return re.findall(r'name="undo" value="(\d+)"', page)


def filled_in(page):
    """What a browser would send of the page's inputs, without the empty ones."""
    inputs = re.findall(r'<input([^>]*) name="([^"]+)"[^>]* value="([^"]+)"([^>]*)>', page)
    return {
        name: html.unescape(value)
        for kind, name, value, rest in inputs
        if "radio" not in kind or "checked" in rest
    }


def test_every_member_reads_who_did_what_and_only_organizers_can_undo(
    server, people, club, organizer
):
    (ada, ben, cy), repairs = people, Repairs(club)
    (di,) = repairs.visitors("<i>Di")
    club.begin_season(name="Spring")
    for change, whom in ((admit, di), (add_organizer, cy), (step_down, cy), (remove, cy)):
        repairs.do(change, whom.id)
    repairs.do(lambda db, act: note(db, act._replace(actor=None), "from-a-later-release", game=[]))
    game = repairs.paper(ada, ben)
    with Browser(server, ben) as member:
        page = member.page(f"{club.page}/log")
    told = [words(one) for one in re.findall(r'<p id="entry-\d+">(.*?)</p>', page)]
    assert [one.replace(" .", ".") for one in told] == [
        "Ada entered a game of Acuity, played on paper on Jan 1, 2030.",
        "The server’s operator made a change to the club.",
        "Ada removed Cy from the club.",
        "Ada made Cy an ordinary member again.",
        "Ada made Cy an organizer.",
        "Ada admitted <i>Di to the club.",
        "Ada began a new season, Spring.",
        "Cy joined the club.",
        "Ben joined the club.",
        "Ada founded the club.",
    ]
    assert links(page, r"/games/\d+") == [f"/games/{game}"]
    assert (undo_offered(page), undo_offered(organizer.page(f"{club.page}/log"))) == ([], ["10"])


def test_the_log_is_paged_and_tells_an_undoing_of_an_entry_on_another_page(people, club, organizer):
    repairs = Repairs(club)
    renamed = repairs.do(rename_member, people[1].id, "Benny")
    repairs.do(lambda db, act: [note(db, act, "invitation-replaced") for _ in range(PAGE_SIZE)])
    first = words(organizer.submit(f"{club.page}/log", undo=renamed).text)
    assert "Ada changed the name Benny back to Ben." in first
    assert "renamed" not in first
    assert "Undone" in organizer.read(f"{club.page}/log?page=2")


def test_a_name_is_changed_or_comes_back_as_typed_and_goes_with_its_player(
    clock, people, club, organizer
):
    ben = people[1]
    form = f"{club.page}/members/{ben.id}/name"
    for wrong in ("B" * 33, "B\0n", "Deleted player"):
        refused = organizer.submit(form, name=wrong)
        assert (refused.status_code, filled_in(refused.text)["name"]) == (422, wrong)
    done = organizer.submit(form, name=" Big  Ben ").text
    assert "Ada renamed Ben to Big Ben" in words(done)
    Repairs(club).run(delete_player, ben.id, clock.date())
    log = organizer.page(f"{club.page}/log")
    assert ("Ben" in words(log), undo_offered(log)) == (False, [])
    refused = organizer.submit(f"{club.page}/log", undo=undo_offered(done)[0])
    assert problem(refused) == (422, "That player has been deleted, and their names with them.")


def test_a_merge_is_previewed_keeps_the_member_and_is_undone_from_their_page(
    server, people, club, organizer
):
    (ada, ben, _), phone = people, server.guest("Benny")
    win(*club.night(ada, ben))
    seats = club.night(ada, phone, ben)
    win(seats[0], seats[1])
    before, page = club.table(), f"{club.page}/members/{ben.id}/repair"
    preview = organizer.page(f"{page}?same={phone.id}")
    for said in (
        "Benny Visitor 1 game",
        "Ben Member 2 games on 2 nights",
        "will all belong to Ben .",
        "so they may be two people",
        "Whoever plays as Benny will become a member",
    ):
        assert said in words(preview)
    action = re.search(r'action="([^"]+/merge[^"]+)"', preview)[1]
    assert "Ada merged Benny into Ben" in words(organizer.submit(action, into=ben.id).text)
    assert club.table() != before
    organizer.submit(action, into=ben.id)
    (merge,) = undo_offered(organizer.page(page))
    assert "two people again" in words(organizer.submit(f"{club.page}/log", undo=merge).text)
    assert (club.table(), undo_offered(organizer.page(page))) == (before, [])


def test_nobody_becomes_an_organizer_by_a_merge_that_did_not_say_so(people, club, organizer):
    ben, repairs = people[1], Repairs(club)
    (stranger,) = repairs.visitors("Eve")
    page = f"{club.page}/members/{stranger.id}"
    unwarned = filled_in(organizer.page(f"{page}/repair?same={ben.id}"))
    repairs.do(add_organizer, ben.id)
    warned = organizer.submit(f"{page}/merge", into=ben.id, **unwarned)
    assert (warned.status_code, repairs.roles(stranger)) == (422, ["visitor"])
    assert "Whoever plays as Eve will become an organizer" in words(warned.text)
    organizer.submit(f"{page}/merge", into=ben.id, **filled_in(warned.text))
    assert repairs.roles(stranger) == ["organizer"]


def test_a_game_is_voided_and_restored_from_the_list_that_the_log_leads_to(people, club, organizer):
    game = win(*club.night(*people[:2]))
    before, (listed,) = club.table(), links(organizer.page(f"{club.page}/log"), '[^"]*/games')
    assert "1st Ben 2nd Ada" in organizer.read(listed)
    voided = organizer.submit(f"{listed}/{game}/void").text
    assert "Ada voided a game of Acuity" in words(voided)
    assert (club.table(), len(undo_offered(voided))) == ([], 1)
    assert "Ada restored a game" in words(organizer.submit(f"{listed}/{game}/restore").text)
    assert club.table() == before


def test_a_form_sent_twice_enters_one_game_and_changed_it_enters_another(
    server, people, club, organizer
):
    (ada, ben, _), page = people, f"{club.page}/paper"
    form = filled_in(organizer.page(page)) | {f"place-{ada.id}": 1, f"place-{ben.id}": 2}
    answers = [organizer.submit(page, **form).text for _ in range(2)]
    assert [undo_offered(one) for one in answers] == [["4"], ["4"]]
    organizer.submit(page, **form | {f"place-{ada.id}": 3})
    organizer.submit(page, **form | filled_in(answers[0]))
    assert server.sql("SELECT count(*) FROM games") == [(3,)]


def test_a_refused_game_keeps_all_that_was_typed(clock, people, club, organizer):
    (ada, ben, _), page = people, f"{club.page}/paper"
    seats = club.night(ada, ben)
    win(*seats)
    clock.advance(WEEK_S)
    form = {"game": "acuity", "night": seats[0].view["night"]["id"]}
    form |= {f"place-{ada.id}": "1", f"place-{ben.id}": "2"}
    form |= {f"score-{ada.id}": "12", f"score-{ben.id}": "-3"}
    for wrong, why in (
        ({"day": "2031-01-01"}, "That day has not come yet."),
        ({"day": "soon"}, "Give the day"),
        ({f"place-{ada.id}": "first"}, "A place is a whole number"),
        ({f"score-{ada.id}": "9" * 5000}, "A score is a whole number"),
    ):
        refused = organizer.submit(page, **form | wrong)
        assert why in problem(refused)[1]
        assert filled_in(refused.text).items() > (form | wrong).items()
    assert filled_in(organizer.submit(page, **form).text)["night"] == form["night"]
    assert sorted(club.table()) == [("Ada", 1, 50, 1), ("Ben", 1, 50, 1)]


@pytest.mark.sqlite_only
def test_the_form_of_a_full_club_is_taken(people, club, organizer):
    ids = (f"{number:012}" for number in range(MAX_MEMBERS))
    empty = {f"{field}-{one}": "" for one in ids for field in ("place", "score")}
    places = {f"place-{one.id}": 1 for one in people}
    assert organizer.submit(f"{club.page}/paper", game="acuity", **empty, **places).is_success
    assert len(club.table()) == 3
