"""Everyone with a socket open on a room, and what each was last sent.

A socket's first frame is a whole view, and so is any that follows a change in which fields the view
has. Every other is a patch from what that socket was last sent. The shared part is compared once
for the whole room, and viewers whose own parts are equal get the very same bytes.
"""

from collections import deque
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import NamedTuple, Protocol

from server.errors import Refusal
from server.games.kit.contract import MAX_SEATS, Json
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms
from server.i18n.message import message
from server.rooms.model.state import RoomState
from server.rooms.sync.frames import PatchFrame, PatchOperation, said
from server.rooms.sync.host_view import follows_players
from server.rooms.sync.latency import Latency
from server.rooms.sync.patches import Encoder, encode, patch
from server.rooms.sync.round_trip import ping_number
from server.rooms.sync.view import private_view
from server.rooms.sync.view_types import SharedFields
from server.storage.people.players import Player

MAX_WATCHERS = 200

_VIEWS_COMPARED = 8
"""Where more differ than this, few are likely to be the same."""
_UNCHANGED = 0, 0


class Viewer(Protocol):
    """One socket."""

    @property
    def player(self) -> Player | None: ...

    @property
    def seat(self) -> PlayerId | None:
        """Whose secrets it is sent and whose presence it stands for. None only watches."""

    @property
    def language(self) -> str: ...

    @property
    def latency(self) -> Latency: ...

    @property
    def send(self) -> Callable[[bytes], None]: ...

    def greet(self, first_view: bytes) -> None: ...

    def ping(self, number: int) -> None: ...

    def ask_about(self, moment: Ms) -> None:
        """Pings until the client reports that its player had not acted by then."""

    def dismiss(self, refusal: Refusal | None) -> None: ...


class ChatLine(NamedTuple):
    sender: Viewer
    player: PlayerId
    text: str


class Viewers:
    def __init__(self) -> None:
        self._shared: Mapping[str, object] = {}
        self._own: dict[Viewer, Json | None] = {}
        self._arriving: list[Viewer] = []
        self._watching: set[Viewer] = set()

    def __bool__(self) -> bool:
        return bool(self._own or self._arriving)

    def __iter__(self) -> Iterator[Viewer]:
        return iter((*self._own, *self._arriving))

    @property
    def has_big_screen(self) -> bool:
        """Whether any socket asked only to watch, which of our pages only a big screen does."""
        return bool(self._watching)

    def require_space(self, room: RoomState, player: PlayerId | None) -> None:
        """For a socket that shows this player's presence, or nobody's. A host always gets in."""
        members = {member.id for member in room.members}
        could_sit = player is not None and len(members) < MAX_SEATS
        has_place = could_sit or player in members or player in room.hosts
        if not has_place and sum(viewer.seat not in members for viewer in self) >= MAX_WATCHERS:
            raise Refusal("room-full", message("refused-room-full"))

    def add(self, viewer: Viewer) -> None:
        self._arriving.append(viewer)
        if viewer.seat is None:
            self._watching.add(viewer)

    def admit(self) -> bool:
        """Called as a step begins, so that a newcomer's first view already has their seat.

        It gives whether there were any.
        """
        newcomers, self._arriving = self._arriving, []
        self._own |= dict.fromkeys(newcomers)
        return bool(newcomers)

    def remove(self, viewer: Viewer) -> None:
        self._own.pop(viewer, None)
        self._watching.discard(viewer)
        if viewer in self._arriving:
            self._arriving.remove(viewer)

    def ping(self) -> None:
        number = ping_number()
        for viewer, own in self._own.items():
            if own is not None:  # A socket's first frame is its view.
                viewer.ping(number)

    def pass_on(self, line: ChatLine) -> None:
        """To every socket but the one that it came from, so its player's other tabs get it too."""
        frame = said(line.player, line.text)
        for viewer in self._own.copy():
            if viewer is not line.sender:
                viewer.send(frame)

    def send_whole_next(self) -> None:
        """A patch leaves out a timer that has not changed, even if the clock has stood still."""
        self._shared = {}

    def publish(
        self,
        room: RoomState,
        shared: SharedFields,
        seq: int,
        now: Ms,
        touched: Collection[PlayerId] | None,
    ) -> None:
        """Sends each viewer what has changed for them. What many get is encoded once.

        Only the `touched` can see a change in their own part of the view. None is everyone.
        """
        common = patch(self._shared, shared) if shared.keys() == self._shared.keys() else None
        self._shared, whole = shared, Encoder(shared, now)
        views: deque[Json] = deque(maxlen=_VIEWS_COMPARED)
        frames: dict[tuple[int, int], Encoder | None] = {}
        if touched is not None and follows_players(room):
            touched = {*touched, *room.hosts[-1:]}
        # The copy keeps each earlier view alive, so that no other takes its id meanwhile.
        for viewer, before in self._own.copy().items():
            own = before
            if own is None or touched is None or viewer.seat in touched:
                player = viewer.player.id if viewer.player else None
                latest = private_view(room, viewer.seat, player)
                own = self._own[viewer] = _shared_with_equals(latest, views)
            if (
                common is None
                or before is None
                or not (own is before or own.keys() == before.keys())
            ):
                own_part = encode({"you": viewer.seat, **own}, now, viewer.language)
                send = viewer.greet if before is None else viewer.send
                send(_view_frame(seq, whole.encode(viewer.language), own_part))
                continue
            change = _UNCHANGED if own is before else (id(before), id(own))
            if change not in frames:
                changes = common if own is before else common + patch(before, own)
                frames[change] = _patch_frame(seq, changes, now) if changes else None
            if frame := frames[change]:
                viewer.send(frame.encode(viewer.language))


def _shared_with_equals(view: Json, views: deque[Json]) -> Json:
    """Viewers who see the same hold the same object, by which their next change is told apart."""
    for other in views:
        if other == view:
            return other
    views.appendleft(view)
    return view


def _view_frame(seq: int, shared: bytes, own: bytes) -> bytes:
    """A `ViewFrame` with the fields of both objects. A long night makes the shared one large."""
    return b'{"type":"view","seq":%d,"view":%b,%b}' % (seq, shared[:-1], own[1:])


def _patch_frame(seq: int, changes: list[PatchOperation], now: Ms) -> Encoder:
    frame: PatchFrame = {"type": "patch", "seq": seq, "patch": changes}
    return Encoder(frame, now)
