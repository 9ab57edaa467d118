"""A club's nights, with everyone under the name that the club knows them by."""

from collections.abc import Sequence
from typing import NamedTuple

from fastapi import Response

from server.clubs.pages.context import ClubContext
from server.clubs.pages.shortlist import shortlist
from server.clubs.tables.night import ClubNight
from server.games.kit.seats import PlayerId
from server.rankings.awards import Award
from server.rankings.feats import TAKING_PART
from server.rankings.night import NightStanding
from server.storage.engine.paging import Page
from server.storage.history.past_nights import night_by_id
from server.storage.people.players import Player, find_players

_NIGHTS_A_PAGE = 20
_AWARDS_SHOWN = 3


class NamedNight(NamedTuple):
    night: ClubNight
    players: list[Player]
    standings: list[tuple[Player, NightStanding]]

    @property
    def winners(self) -> list[Player]:
        return [player for player, row in self.standings if row.rank == 1]


class Recap(NamedTuple):
    named: NamedNight
    awards: list[Award]
    awarded: dict[PlayerId, Player]
    """By the id under which each sat in the room."""


def nights_page(context: ClubContext, page: int) -> Response:
    from_here = context.history.all_nights[::-1][(page - 1) * _NIGHTS_A_PAGE :]
    shown = _named(context, from_here[:_NIGHTS_A_PAGE])
    return context.page(
        "clubs/nights.html",
        page=Page(shown, page, len(from_here) > _NIGHTS_A_PAGE),
        newest=len(from_here),
        tonight=context.tonight(),
    )


def recap_of(context: ClubContext, night: ClubNight) -> Recap:
    (named,), roster = _named(context, [night]), context.history.roster
    in_room = night_by_id(context.db, context.render.scope, night.id)
    if in_room is None:
        return Recap(named, [], {})
    awarded = {seat: roster.member(seat) or one for seat, one in in_room.players.items()}
    # The night's own page thanks everyone who came. Here that would crowd out the news.
    feats = [award for award in in_room.awards if award.kind != TAKING_PART.name]
    awards = shortlist(feats, _AWARDS_SHOWN, lambda it: awarded[it.player].id == context.me)
    return Recap(named, awards.rows, awarded)


def _named(context: ClubContext, nights: Sequence[ClubNight]) -> list[NamedNight]:
    """A bot has results, but no place on the roster."""
    members = context.history.roster.members
    others = {one for night in nights for one in night.scores} - members.keys()
    known: dict[PlayerId, Player] = {**find_players(context.db, others), **members}
    return [
        NamedNight(
            night,
            [known[one] for one in night.scores],
            [(known[row.player], row) for row in night.standings],
        )
        for night in nights
    ]
