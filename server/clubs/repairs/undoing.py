"""Undoing a repair by its number in the log. The entry stays, and another tells of the undoing."""

from collections.abc import Callable

from sqlalchemy import Connection

from server.clubs.changing import require_organizer
from server.clubs.repairs.changes import note_repair, set_on_roster, set_voided, void_game
from server.clubs.repairs.unmerging import unmerge
from server.errors import Refusal
from server.i18n.message import message
from server.names import DELETED_NAME
from server.storage.clubs.log import Act, Entry, amend, find_entries, find_entry, standing
from server.storage.clubs.roster import read_roster
from server.storage.people.players import find_players
from server.storage.tables import club_log


def undo(db: Connection, act: Act, number: int) -> int | None:
    """Gives the number of the new entry, or None if that one was undone already."""
    require_organizer(db, act)
    entry = find_entry(db, act.club_id, number)
    if entry is None:
        raise Refusal("not-found", message("refused-undo-unknown"))
    if entry.kind not in UNDOABLE:
        raise Refusal("bad-request", message("refused-undo-kind"))
    if entry.is_undone:
        return None
    if entry.kind == "entered":  # It is voided and not deleted, so that it can be restored.
        return void_game(db, act, entry.details["game"])
    _REVERSALS[entry.kind](db, act, entry)
    amend(db, entry, is_undone=True)
    return note_repair(db, act, "undone", entry=number)


def restore_game(db: Connection, act: Act, game_id: int) -> int | None:
    """Undoes whichever entry voided it."""
    is_of_game = club_log.c.details["game"].as_integer() == game_id
    voids = find_entries(db, act.club_id, standing("voided"), is_of_game)
    return undo(db, act, voids[-1].number) if voids else None


def _unvoid(db: Connection, act: Act, void: Entry) -> None:
    set_voided(db, act.club_id, void.details["game"], is_voided=False)


def _unrename(db: Connection, act: Act, rename: Entry) -> None:
    player = rename.details["player"]
    member = read_roster(db, act.club_id).member(player)
    if not member or member.is_deleted or find_players(db, [player])[player].name == DELETED_NAME:
        raise Refusal("bad-request", message("refused-undo-deleted"))
    is_later = club_log.c.number > rename.number
    is_theirs = club_log.c.details["player"].as_string() == player
    if find_entries(db, act.club_id, standing("renamed"), is_later, is_theirs):
        raise Refusal("bad-request", message("refused-undo-renamed-since"))
    set_on_roster(db, act.club_id, player, name=rename.details["before"])


_REVERSALS: dict[str, Callable[[Connection, Act, Entry], None]] = {
    "merged": unmerge,
    "renamed": _unrename,
    "voided": _unvoid,
}
UNDOABLE = {*_REVERSALS, "entered"}
