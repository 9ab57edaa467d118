"""Groups that have played, each with what it would not want told and who may be told it."""

from dataclasses import dataclass, field

from server.clubs.members.changes import remove
from tests.support.clubs import WEEK_S, Club, win
from tests.support.playing import fill_grid, go_home
from tests.support.repairs import Repairs
from tests.support.short_games import guests_of, seated
from tests.web.browsers import Browser
from tests.web.test_history import clear_the_pile

CLUB_NAME = "Quillfeathers"
EVERYONE = frozenset({"organizer", "member", "visitor", "removed", "stranger", "nobody"})
MEMBERS = frozenset({"organizer", "member"})


@dataclass
class Scene:
    site: object
    viewers: dict
    ids: dict = field(default_factory=lambda: {"club": [], "night": [], "code": [], "game_id": []})
    readers: dict = field(default_factory=dict)
    """For each kind of secret and its value, the roles that are shown it. No other may be."""
    names: dict = field(default_factory=dict)
    """Of the players whose ids are walked."""
    keys: list = field(default_factory=list)
    """What lets people into the club, which some member is shown and nobody else."""

    def note(self, kind, value, readers):
        self.ids.setdefault(kind, []).append(value)
        self.readers[kind, str(value)] = set(readers)

    def note_night(self, seat, game_ids, readers):
        self.note("night", seat.view["night"]["id"], readers)
        self.note("code", seat.code, readers)
        for game_id in game_ids:
            self.note("game_id", game_id, readers)

    def note_player(self, guest, readers):
        self.note("player", guest.id, readers)
        self.note("name", guest.name, readers)
        self.names[guest.id] = guest.name

    def note_club(self, club_id, readers):
        self.note("club", club_id, readers)
        self.note("name", CLUB_NAME, readers)
        self.keys += self.site.sql("SELECT invitation, address FROM clubs")[0]


class _FoundedOnNight(Club):
    def __init__(self, host):
        self.site, self.organizer = host.guest.site, host.guest
        with Browser(self.site, host.guest) as browser:
            browser.submit(f"/clubs/new?night={host.view['night']['id']}", title=CLUB_NAME)
        ((self.id,),) = self.site.sql("SELECT id FROM clubs")


def _gather(site):
    """The organizer has a public life too, so that strangers have pages of hers to read."""
    roles = "organizer", "member", "visitor", "removed", "stranger"
    guests = guests_of(site, "Orla", "Mabel", "Vince", "Remy", "Stan")
    scene = Scene(site, {**dict(zip(roles, guests, strict=True)), "nobody": None})
    in_public = seated([guests[0], guests[-1]])
    scene.note_night(in_public[0], [win(*in_public)], EVERYONE)
    scene.note_player(guests[0], EVERYONE)
    _pass_a_week(in_public)
    return scene, *guests[:-1]


def _pass_a_week(seats, *, end_night=True):
    if end_night:
        seats[0].do("end_night")
    go_home(*seats)
    seats[0].guest.site.clock.advance(WEEK_S)


def _relax(host):
    host.do("configure", game="relax-painting", settings={"magazine": "first-strokes"})
    host.do("start")
    fill_grid(host)
    host.do("finish")
    return host.catch_up()["summary"]["game_id"]


def _set_a_record(seat):
    return clear_the_pile(seat, 3)["summary"]["game_id"]


def _two_nights(site, *, public):
    scene, orla, mabel, vince, remy = _gather(site)
    nestor = site.guest("Nestor")
    club = Club(orla, mabel, remy, nestor, name=CLUB_NAME, public=public)
    members, with_visitor = (EVERYONE, EVERYONE) if public else (MEMBERS, MEMBERS | {"visitor"})

    first = club.night(orla, mabel, remy, nestor)
    scene.note_night(first[0], [win(first[0], first[3]), _relax(first[0])], members)
    _pass_a_week(first, end_night=False)
    alone = club.night(nestor, variation="solitaire", pile=None)
    scene.note_night(alone[0], [_set_a_record(alone[0])], members)
    _pass_a_week(alone)
    second = club.night(orla, mabel, remy, vince)
    scene.note_night(second[0], [win(*second[:2])], with_visitor)
    _pass_a_week(second)
    scene.note("game_id", Repairs(club).paper(nestor, orla), MEMBERS)
    Repairs(club).do(remove, remy.id)

    scene.note_player(nestor, members)
    scene.note_player(mabel, with_visitor)
    scene.note_club(club.id, with_visitor)
    return scene


def private_club(site):
    return _two_nights(site, public=False)


def public_club(site):
    return _two_nights(site, public=True)


def players_only_room(site):
    """The member walks out before its end."""
    scene, orla, mabel, _, _ = _gather(site)
    del scene.viewers["visitor"], scene.viewers["removed"]  # Without a club, they are strangers.
    nestor = site.guest("Nestor")
    seats = seated([orla, mabel, nestor])
    seats[0].do("set_audience", audience="players")
    played = [win(seats[0], seats[2]), _relax(seats[0])]
    seats[1].do("leave")
    scene.note_night(seats[0], played, MEMBERS)
    scene.note_player(nestor, MEMBERS)
    _pass_a_week(seats)
    return scene


def founding_night(site):
    """A private club, whose first night stays public."""
    scene, orla, mabel, _, remy = _gather(site)
    nestor = site.guest("Nestor")
    first = seated([orla, mabel, remy])
    scene.note_night(first[0], [win(*first[:2])], EVERYONE)
    club = _FoundedOnNight(first[0])
    _pass_a_week(first)
    second = club.night(orla, remy, nestor)
    scene.note_night(second[0], [win(second[0], second[2])], MEMBERS)
    _pass_a_week(second)
    Repairs(club).do(remove, remy.id)
    scene.note_player(mabel, EVERYONE)
    scene.note_player(nestor, MEMBERS)
    scene.note_club(club.id, MEMBERS)
    return scene
