"""An organizer's answer to a visitor's card."""

from typing import Literal

from sqlalchemy import Connection

from server.clubs.changing import require_organizer
from server.clubs.members.changes import admit, let_visit, on_roster
from server.clubs.repairs.changes import merge_members
from server.errors import Refusal
from server.games.kit.contract import Input
from server.games.kit.seats import PlayerId
from server.i18n.message import message
from server.storage.clubs.log import Act
from server.storage.clubs.roster import read_roster


class Answer(Input):
    """A visitor who is `known` is the `member` that the answer names."""

    visitor: PlayerId
    answer: Literal["known", "new", "visiting"]
    member: PlayerId = ""


def answer_visitor(db: Connection, act: Act, given: Answer) -> None:
    """Two organizers may answer one card, and the second must not merge two members by it."""
    require_organizer(db, act)
    known = read_roster(db, act.club_id)
    visitor = on_roster(known, given.visitor)
    member = on_roster(known, given.member) if given.answer == "known" else visitor
    if visitor.role != "visitor":
        is_agreed = visitor.is_admitted and member == visitor and given.answer != "visiting"
        if not is_agreed:
            raise Refusal("already-answered", message("refused-visitor-answered"))
    elif given.answer == "visiting":
        let_visit(db, act, visitor.id)
    elif given.answer == "new":
        admit(db, act, visitor.id)
    elif member.is_admitted:
        merge_members(db, act, visitor.id, member.id)
    else:
        raise Refusal("unknown-player", message("refused-not-on-roster"))
