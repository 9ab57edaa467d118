"""What one room will need dealt next. It is made ahead of time, and dropped once it is unwanted."""

from collections.abc import Callable
from typing import Any

from server.games.kit.dealing import NotDealtYet, Order
from server.games.kit.timing import Ms
from server.rooms.model.state import RoomState
from server.rooms.runtime.dealer import Dealer, DealJob
from server.rooms.sync.view_types import DealingView

_QUICK: Ms = 3
"""So small a deal costs no more than storing it does, and need not wait for a worker's turn."""

_Wanted = tuple[int, Order[Any]]
"""The game's number, and the order. No two games may share a part."""


class NextDeal:
    def __init__(self, dealer: Dealer, wake: Callable[[], object]) -> None:
        self.dealer = dealer
        self._wake = wake
        self._wanted: _Wanted | None = None
        self._job: DealJob | None = None

    @property
    def progress(self) -> DealingView | None:
        job = self._job
        return {"attempts": job.attempts} if job and job.is_awaited and job.made is None else None

    def prepare(self, room: RoomState, *, is_start_waiting: bool) -> None:
        if (wanted := _wanted(room)) != self._wanted:
            self.discard()
            if wanted:
                self._wanted, self._job = wanted, DealJob(wanted[1], self._wake)
                self.dealer.add(self._job)
        if job := self._job:
            was_awaited, job.is_awaited = job.is_awaited, is_start_waiting or _is_due(room)
            if job.is_awaited and not was_awaited and job.made is not None:
                self._wake()

    async def opening(self, room: RoomState) -> Any:
        """What a game begins with. Raises NotDealtYet rather than keep the room waiting."""
        rules, settings = room.rules, room.settings
        if settings.content_id:
            team = {member.id for member in room.members}
            return await self.dealer.content.deal(room.game.name, settings.content_id, team)
        if rules.slow_deal is None:
            assert rules.deal
            return rules.deal(settings, self.dealer.new_rng())
        made, order = self._made_for(room), rules.slow_deal.first(settings)
        if made is None and order.effort <= _QUICK:
            made = order.attempt(self.dealer.new_rng())
        if made is None:
            raise NotDealtYet
        return made

    def due_event(self, room: RoomState) -> object | None:
        """The next part of a running game's deal, once it is both made and needed."""
        return self._made_for(room) if self._job and _is_due(room) else None

    def discard(self) -> None:
        if self._job:
            self.dealer.drop(self._job)
        self._wanted = self._job = None

    def _made_for(self, room: RoomState) -> Any:
        return self._job.made if self._job and self._wanted == _wanted(room) else None


def _wanted(room: RoomState) -> _Wanted | None:
    if play := room.running:
        order = play.rules.slow_deal and play.rules.slow_deal.following(play.state)
        return (room.game_number, order) if order else None
    slow_deal = room.rules.slow_deal
    if slow_deal is None or room.ended or room.settings.content_id:
        return None
    if room.policy and not room.policy.has_fresh_deal:
        return None
    return room.game_number + (room.play is not None), slow_deal.first(room.settings)


def _is_due(room: RoomState) -> bool:
    play = room.running
    return bool(play and play.rules.slow_deal and play.rules.slow_deal.is_due(play.state))
