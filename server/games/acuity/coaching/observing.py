"""Reading a player's looks from the record of each variation that keeps them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import TypeVar

from server.games.acuity.board import is_match
from server.games.acuity.coaching.looks import Look, Surrender
from server.games.acuity.open_board import Matched, Missed
from server.games.acuity.solitaire import state as solitaire
from server.games.acuity.sprint import events as sprint_events
from server.games.acuity.sprint import state as sprint
from server.games.acuity.standard import state as standard
from server.games.acuity.standard.events import Challenged, TileWon, Woops
from server.games.acuity.standard.referee import tile_on_show
from server.games.kit.coaching import Moment
from server.games.kit.lifecycle import PlayBegan
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms

_StateT = TypeVar("_StateT", sprint.State, standard.State)


def in_sprint(moments: Iterable[Moment[sprint.State]], player: PlayerId) -> list[Look]:
    return [_sprint_look(hunt, player) for hunt in _hunts(moments)]


def in_standard(moments: Iterable[Moment[standard.State]], player: PlayerId) -> list[Look]:
    return [_standard_look(hunt, player) for hunt in _hunts(moments)]


def in_solitaire(moments: Iterable[Moment[solitaire.State]], player: PlayerId) -> list[Look]:
    """Only the face-up tile is timed. The record has no place for a wrong match."""
    looks: list[Look] = []
    unsettled: dict[int, Look] = {}
    since, was_there = 0, True
    for at, event, before, _ in moments:
        was_there = was_there and player in before.seats.connected
        if isinstance(event, Matched | Missed | solitaire.SetAside):
            number, laid = event.tile_number, before.open_board
            woopses = unsettled.pop(number).unplaced if number in unsettled else ()
            look = Look(
                tile_number=number, tile=laid.tile(number), board=laid.board, unplaced=woopses
            )
            if isinstance(event, Missed):
                unsettled[number] = replace(look, unplaced=(*woopses, "no-match"))
            elif isinstance(event, Matched):
                took = at - since if was_there and number in before.pile else None
                looks.append(replace(look, found=event.match, took=took))
            else:
                looks.append(replace(look, surrender="set-aside"))
        if isinstance(event, PlayBegan | Matched | solitaire.SetAside):
            since, was_there = at, True
    return [*looks, *unsettled.values()]


def _hunts(moments: Iterable[Moment[_StateT]]) -> Iterator[list[Moment[_StateT]]]:
    """For each tile, what happened while it lay face up, with the event that ended that."""
    looking = (moment for moment in moments if moment.before.hunt)
    return (list(hunt) for _, hunt in groupby(looking, lambda moment: moment.before.tile_number))


def _sprint_look(moments: Sequence[Moment[sprint.State]], player: PlayerId) -> Look:
    last = moments[-1].before
    hunt = moments[-1].after.past[-1]
    was_there = all(
        player in before.seats.connected
        for _, _, before, _ in moments
        if before.hunt and player not in before.hunt.finds
    )
    held_back = [one.at for one in moments if not one.before.sees_tile(player)]
    find = hunt.finds.get(player)
    surrender: Surrender | None = None
    if player in hunt.passed:
        surrender = "passed"
    elif hunt.ending == "time" and was_there and not find:
        surrender = "time"
    return Look(
        tile_number=hunt.tile_number,
        tile=hunt.tile,
        board=last.board,
        helps=last.settings.helps_of(player),
        found=find.match if find else None,
        took=find.took - _wait(hunt.flipped_at, held_back) if find and was_there else None,
        surrender=surrender,
        wrong_claims=tuple(
            one.event.claim
            for one in moments
            if isinstance(one.event, sprint_events.Missed) and one.event.player == player
        ),
    )


def _standard_look(moments: Sequence[Moment[standard.State]], player: PlayerId) -> Look:
    """A right match counts as found even if an earlier caller took the tile with theirs."""
    last, ending = moments[-1].before, moments[-1].event
    assert last.hunt
    tile, caller = last.pile[0], last.hunt.caller(player)
    was_there = all(player in one.before.seats.connected for one in moments)
    held_back = [one.at for one in moments if tile_on_show(one.before, player) is None]
    found = took = None
    if caller and caller.claim and is_match(last.board, tile, caller.claim):
        found, flipped_at = caller.claim, last.hunt.flipped_at
        took = caller.called_at - flipped_at - _wait(flipped_at, held_back) if was_there else None
    surrender: Surrender | None = None
    if any(isinstance(one.event, Challenged) and one.event.player == player for one in moments):
        surrender = "challenged"
    elif isinstance(ending, TileWon) and not ending.match and was_there:
        surrender = None if player in last.hunt.sitting_out else "unanswered"
    return Look(
        tile_number=len(last.outcomes) + len(last.unwon) + 1,
        tile=tile,
        board=last.board,
        helps=last.settings.helps_of(player),
        found=found,
        took=took,
        surrender=None if found else surrender,
        wrong_claims=tuple(
            floor.claim
            for _, event, before, _ in moments
            if isinstance(event, Woops) and event.player == player and before.hunt
            if (floor := before.hunt.caller(player)) and floor.claim
        ),
        unplaced=tuple(
            one.why for one in last.hunt.woopses if (one.player, one.why) == (player, "too-slow")
        ),
    )


def _wait(flipped_at: Ms, held_back: Sequence[Ms]) -> Ms:
    """For how long others had an early look, from the moments at which that still held."""
    return max(held_back, default=flipped_at) - flipped_at
