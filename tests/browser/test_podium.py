"""What the screen after a game says of how it ended."""

from tests.support.answers import right_matches
from tests.support.playing import vanish
from tests.support.short_games import guests_of, seated


def test_a_cooperative_clear_by_one_person_says_why_it_is_no_record(person, server):
    host, ben = seated(guests_of(server, "Ada", "Ben"), variation="cooperative")
    vanish(ben, host)
    host.do("start")
    host.do("show", tile_number=1, **right_matches(host.view)[0])
    ada = person("Ada", "phone")
    ada.sits_at(host)
    ada.sees("A full clear")
    ada.sees("A cooperative record needs at least two people")
    ada.looks_at("cooperative-alone")
