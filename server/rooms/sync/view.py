"""A room as its viewers see it: one part that all share, and a small part for each.

A view is built up from what its viewer may know, and is never cut down from the state, so a new
field of the state stays secret until it is put here. The room's fields and its game's lie side by
side in one object. During a pause the game's are left out, but for the scores.

Views are compared after every move, so they hold values that stay equal while nothing happens: a
`Timer` for a running clock, a `Lazy` for a large part, and a `Message` for words. patches.py spells
those out as a frame is encoded.
"""

from collections.abc import Collection, Sequence
from operator import or_
from typing import cast

from server.games.kit.contract import Json, Settings
from server.games.kit.lazy import Lazy
from server.games.kit.results import Result, Unrated
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms, Timer
from server.games.kit.views import SharedView
from server.i18n.message import message
from server.rankings.ratings import unrated_at_start
from server.rooms.model import chat, learning, succession
from server.rooms.model.play import Play, unrated_for
from server.rooms.model.privacy import club_known_to
from server.rooms.model.state import Cheer, Planned, RoomState
from server.rooms.model.switches import Switches
from server.rooms.sync.host_view import host_view
from server.rooms.sync.plan_view import plan_view
from server.rooms.sync.policy_view import policy_view
from server.rooms.sync.roster import Roster
from server.rooms.sync.summary_view import summary_view
from server.rooms.sync.view_types import (
    CheerView,
    DealingView,
    FinalFields,
    GameFields,
    HostRequestView,
    LobbyFields,
    LobbyPlayerView,
    OwnFields,
    PersonView,
    PlannedView,
    RoomFields,
    SharedFields,
    UnratedView,
)


def shared_view(
    room: RoomState,
    roster: Roster,
    now: Ms,
    dealing: DealingView | None = None,
    *,
    has_big_screen: bool = False,
) -> SharedFields:
    common: RoomFields = {
        "code": room.code,
        "game": room.game.name,
        "game_number": room.game_number,
        "host": room.host,
        "policy": policy_view(room),
        "host_request": _host_request(room, now),
        "stands_in_for": succession.awaited_organizer(room),
        "is_run_from_screen": succession.is_run_from_screen(room),
        "time_added": room.time_added,
        "ends_in_ms": None,
        "settings": Lazy(Settings.model_dump, room.play.settings if room.play else room.settings),
        "locked": room.locked,
        "listed": room.listed,
        "audience": room.audience,
        "revision": room.revision,
        "lineup": Lazy(_lineup, room.lineup),
        "cheers": Lazy(_cheers, room.cheers),
        "night": None if room.running else roster.night(room),
        "dealing": dealing,
        "has_big_screen": has_big_screen,
        "spectators": roster.spectators(room),
        "options": Lazy(Switches.model_dump, room.options),
        "muted": sorted(room.muted),
        "chat_for": chat.open_to(room, None),
    }
    people = roster.people(room)
    return _game(room, room.play, common, people) if room.play else _lobby(room, common, people)


def own_view(room: RoomState, viewer: PlayerId | None) -> OwnFields:
    return cast(OwnFields, {"you": viewer, **private_view(room, viewer, viewer)})


def private_view(room: RoomState, seat: PlayerId | None, player: PlayerId | None) -> Json:
    """An own view but for `you`, so that several viewers may have it in common.

    A big screen has no seat, though it has a player if someone is signed in on its browser.
    """
    play = room.play
    in_game = play.rules.own_view(play.state, seat) if play and play.paused_at is None else {}
    club = club_known_to(room, seat or player)
    view: Json = {**in_game, "club": {"id": club.id, "name": club.name} if club else None}
    if player and player == room.host:
        return {**view, "hosting": host_view(room, is_big_screen=seat is None)}
    if room.applicants and seat and room.applicant(seat):
        return {**view, "awaits_approval": True}
    return view


def after_quiet_events(
    shared: SharedFields, play: Play, players: Collection[PlayerId]
) -> SharedFields:
    """The same as building it again, when these players have only made quiet moves since."""
    entries = [
        one | play.rules.quiet_fields(play.state, one["id"]) if one["id"] in players else one
        for one in cast("list[Json]", shared["players"])
    ]
    return cast(SharedFields, {**shared, "players": entries})


def _host_request(room: RoomState, now: Ms) -> HostRequestView | None:
    request = room.host_request
    if request is None or request.is_declined:
        return None
    # Timers are read by the game's clock, but this one runs on through a pause.
    ends_at = room.game_time(now) + request.ends_at - now
    return {"player": request.player, "ends_in_ms": Timer(ends_at)}


def _lineup(lineup: Sequence[Planned]) -> list[PlannedView]:
    return [{"game": one.game.name, "settings": one.settings.model_dump()} for one in lineup]


def _cheers(cheers: Sequence[Cheer]) -> tuple[CheerView, ...]:
    """A tuple is sent whole, which is shorter than moving each one along."""
    return tuple({"number": it.number, "player": it.player, "emoji": it.emoji} for it in cheers)


def _lobby(room: RoomState, common: RoomFields, people: list[PersonView]) -> LobbyFields:
    return {
        **common,
        "phase": "night-over" if room.ended else "lobby",
        "unrated": _unrated_in_lobby(room),
        "seats": {"least": room.seats[0], "most": room.seats[-1], "bots": bool(room.rules.bot)},
        "plan": plan_view(room),
        "has_practice": room.settings.for_practice() is not None,
        "is_audience_fixed": room.has_played or room.club is not None,
        "players": _lobby_players(room, people),
    }


def _lobby_players(room: RoomState, people: list[PersonView]) -> list[LobbyPlayerView]:
    return [
        {
            **person,
            "score": 0,
            "rank": 1,
            "is_new": learning.is_new(room, member),
            "readiness": learning.readiness(room, member),
        }
        for person, member in zip(people, room.members, strict=True)
    ]


def _unrated_in_lobby(room: RoomState) -> UnratedView | None:
    if not room.can_be_rated:
        return _why(room, "players-only")
    present = tuple(member for member in room.members if member.id not in room.away)
    unrated = unrated_for(room.rules, room.settings, present)
    if unrated == "too-few-people" and sum(not member.bot for member in room.members) >= 2:
        return {"reason": unrated, "message": message("unrated-too-few-here")}
    return _why(room, unrated)


def _game(room: RoomState, play: Play, common: RoomFields, people: list[PersonView]) -> GameFields:
    shared: SharedView = play.rules.shared_view(play.state)
    chat_for = chat.open_to(room, shared["phase"])
    if play.paused_at is not None:
        shared = _paused(shared)
    view: GameFields = {
        **common,
        **shared,
        "unrated": _unrated_in_game(room, play),
        "has_rounds": play.rules.end_round is not None,
        "can_add_time": play.result is None and play.rules.more_time(play.state) is not None,
        "chat_for": chat_for,
        "has_open_seats": play.rules.open_seats,
        "has_begun": play.participation.has_begun,
        "is_practice": play.is_practice,
        "summary": summary_view(room, play),
        "players": list(map(or_, people, shared["players"])),
        "waiting": people[len(shared["players"]) :],
    }
    return _with_final_players(room, play.result, people, view) if play.result else view


def _unrated_in_game(room: RoomState, play: Play) -> UnratedView | None:
    if play.is_practice:
        return {"reason": "practice", "message": message("unrated-practice")}
    unrated = play.summary.unrated if play.summary else play.unrated
    if room.policy and play.result is None:  # A seat may be kept for someone who never comes.
        unrated = unrated_at_start(unrated, people=len(play.people))
    return _why(room, unrated or (None if room.can_be_rated else "players-only"))


def _paused(shared: SharedView) -> SharedView:
    """Only the scores show, so that nobody can go on thinking while the clocks are stopped."""
    players = shared["players"]
    return {
        "phase": "paused",
        "players": [{"id": it["id"], "score": it["score"], "rank": it["rank"]} for it in players],
    }


def _with_final_players(
    room: RoomState, result: Result, people: list[PersonView], view: GameFields
) -> FinalFields:
    """Whoever never came is ranked with nobody, and waits for the next game like a latecomer."""
    rank = {one.player: one.rank for one in result.standings}
    if not rank:
        return {**view, "absent": []}
    return {
        **view,
        "players": [
            {**one, "rank": rank[one["id"]]} for one in view["players"] if one["id"] in rank
        ],
        "waiting": [one for one in people if one["id"] not in rank and room.member(one["id"])],
        "absent": [one["name"] for one in view["players"] if one["id"] not in rank],
    }


def _why(room: RoomState, unrated: Unrated | None) -> UnratedView | None:
    return {"reason": unrated, "message": room.game.why_unrated(unrated)} if unrated else None
