"""The log's entries with all that their sentences name, as it is called today."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Connection, select

from server.clubs.repairs.listed_games import ListedGame, games_by_id
from server.clubs.repairs.undoing import UNDOABLE
from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.names import DELETED_NAME, distinct_names
from server.storage.clubs.clubs import Season, seasons_of
from server.storage.clubs.log import Entry, find_entries, find_entry
from server.storage.clubs.roster import Roster
from server.storage.people.players import Player, find_players
from server.storage.tables import club_log, roster

_KINDS = {
    *("founded", "club-renamed", "invitation-replaced", "season-begun", "season-changed"),
    *("joined", "admitted", "let-visit", "removed", "left", "organizer-added", "stepped-down"),
    *UNDOABLE,
}
"""Those that have a sentence. Any other is told only as a change, and its details are not read."""


@dataclass(frozen=True, slots=True)
class Line:
    entry: Entry
    wording: str
    """It ends the key of the sentence."""
    actor: Player | None
    player: Player | None = None
    into: Player | None = None
    name: str = ""
    before: str = ""
    game: ListedGame | None = None
    season: Season | None = None

    @property
    def can_be_undone(self) -> bool:
        return self.wording in UNDOABLE and not self.entry.is_undone


def lines_of(db: Connection, known: Roster, entries: Sequence[Entry]) -> list[Line]:
    """An undoing is told with the details of what it undid."""
    undid = {one.number: one.details["entry"] for one in entries if one.kind == "undone"}
    is_undone = club_log.c.number.in_(undid.values())
    earlier = {one.number: one for one in find_entries(db, known.club_id, is_undone)}
    subjects = [earlier[undid[one.number]] if one.number in undid else one for one in entries]
    teller = _Teller(db, known, [one for one in subjects if one.kind in _KINDS])
    return [teller.line(*pair) for pair in zip(entries, subjects, strict=True)]


def line_numbered(db: Connection, known: Roster, number: int) -> Line | None:
    entry = find_entry(db, known.club_id, number)
    return lines_of(db, known, [entry])[0] if entry else None


class _Teller:
    """Looks up at once whatever a page's entries refer to."""

    def __init__(self, db: Connection, known: Roster, subjects: Sequence[Entry]) -> None:
        def mentioned(*keys: str) -> set[Any]:
            return {one.details[key] for one in subjects for key in keys if key in one.details}

        self._known = known
        self._players = find_players(db, mentioned("player", "into"))
        self._games = games_by_id(db, known, mentioned("game"))
        self._seasons = {one.id: one for one in seasons_of(db, known.club_id)}
        self._given_names = given_names(db, known.club_id)

    def line(self, entry: Entry, subject: Entry) -> Line:
        actor = self._known.member(entry.actor) if entry.actor else None
        if subject.kind not in _KINDS:
            return Line(entry, "other", actor)
        line = self._about(Line(entry, subject.kind, actor), subject.details)
        return replace(line, wording=f"undid-{line.wording}") if subject is not entry else line

    def _about(self, line: Line, details: Json) -> Line:
        if line.wording == "merged":  # The roster would give one name for both.
            into, player = self._apart(details["into"]), self._apart(details["player"])
            _, name = distinct_names([into.name, player.name])
            return replace(line, player=player.called(name), into=into)
        member = self._known.member(details.get("player", ""))
        if line.wording == "renamed":
            own_name = self._players[details["player"]].name
            if member is None or DELETED_NAME in (member.name, own_name):
                return replace(line, wording="renamed-deleted")
            line = replace(line, before=details["before"] or own_name)
        if line.wording == "stepped-down" and member == line.actor:
            return replace(line, wording="resigned")
        return replace(
            line,
            player=member,
            name=details.get("name") or "",
            game=self._games.get(details.get("game", 0)),
            season=self._seasons.get(details.get("season", "")),
        )

    def _apart(self, player: PlayerId) -> Player:
        return self._players[player].called(self._given_names.get(player))


def given_names(db: Connection, club_id: str) -> dict[PlayerId, str]:
    """By roster row, for those whom an organizer has renamed."""
    named = roster.c.club_id == club_id, roster.c.name.is_not(None)
    rows = db.execute(select(roster.c.player_id, roster.c.name).where(*named))
    return {row.player_id: row.name for row in rows}
