"""Entering a game that was played on paper."""

import secrets
from datetime import datetime
from urllib.parse import urlencode

from fastapi import APIRouter, Response
from sqlalchemy import Connection

from server.clubs.committing import commit
from server.clubs.lookups import Organizing
from server.clubs.repairs.listed_games import latest_games
from server.clubs.repairs.log_lines import line_numbered
from server.clubs.repairs.pages.common import Done, after_repair
from server.clubs.repairs.pages.paper_form import Typed, fingerprint, paper_game, typed_in
from server.clubs.repairs.paper import MOST_PLAYERS, enter_paper_game
from server.clubs.repairs.paper_nights import latest_day, nights_to_offer
from server.errors import Refusal
from server.names import alphabetical
from server.storage.clubs.roster import Member, Roster, read_roster
from server.web.lookups import Membership, OwnClub
from server.web.offloading import SMALL
from server.web.pages.context import PageContext
from server.web.pages.rendering import Render

router = APIRouter(prefix="/clubs/{club_id}/paper")

_SHOWN_AT_FIRST = 10
_KEPT_FOR_THE_NEXT = "game", "night", "day"
"""Several games of one evening tend to be entered in a row."""


@router.get("")
async def paper_page(
    context: PageContext, viewer: OwnClub, act: Organizing, done: Done = 0
) -> Response:
    typed = _kept(context.request.query_params)
    return await context.offload(SMALL, _paper_page, viewer, typed, act.at, done=done)


@router.post("")
async def enter(context: PageContext, viewer: OwnClub, act: Organizing) -> Response:
    typed = await typed_in(context.request)
    try:
        paper = paper_game(typed, act.at.date())
        done = await commit(context.site, enter_paper_game, act, paper, fingerprint(typed))
    except Refusal as refusal:
        return await context.offload(SMALL, _paper_page, viewer, typed, act.at, refusal=refusal)
    return context.redirect(f"{after_repair(viewer, 'paper', done)}&{urlencode(_kept(typed))}")


def _kept(fields: Typed) -> Typed:
    return {name: fields[name] for name in _KEPT_FOR_THE_NEXT if name in fields}


def _paper_page(
    db: Connection,
    render: Render,
    viewer: Membership,
    typed: Typed,
    now: datetime,
    *,
    done: int = 0,
    refusal: Refusal | None = None,
) -> Response:
    known = read_roster(db, viewer.club.id)
    likely, others = _likely_players_first(db, known)
    return render(
        "clubs/paper.html",
        refusal,
        viewer=viewer,
        roster=known,
        typed=typed,
        copy=secrets.token_hex(8),
        likely=likely,
        others=others,
        has_typed_others=any(
            f"{what}-{one.id}" in typed for one in others for what in ("place", "score")
        ),
        most_players=MOST_PLAYERS,
        nights=nights_to_offer(db, known.club_id, now),
        today=latest_day(now),
        done=line_numbered(db, known, done),
    )


def _likely_players_first(db: Connection, known: Roster) -> tuple[list[Member], list[Member]]:
    """Those who played last, and everyone else, each in the order of their names."""
    admitted = known.admitted
    lately = (one.id for game in latest_games(db, known, 1).items for _, one in game.placings)
    ordered = [admitted[one] for one in dict.fromkeys([*lately, *admitted]) if one in admitted]
    return _by_name(ordered[:_SHOWN_AT_FIRST]), _by_name(ordered[_SHOWN_AT_FIRST:])


def _by_name(members: list[Member]) -> list[Member]:
    return sorted(members, key=lambda one: alphabetical(one.name))
