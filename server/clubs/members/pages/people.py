"""The page of a club's people, and what is decided about each of them."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Response
from sqlalchemy import Connection

from server.clubs.committing import commit
from server.clubs.lookups import Organizing
from server.clubs.members import changes
from server.clubs.nights.answers import Answer, answer_visitor
from server.errors import Refusal
from server.limits import CLUB_CHANGES_A_PLAYER
from server.names import alphabetical
from server.storage.clubs.clubs import seasons_of
from server.storage.clubs.log import Act
from server.storage.clubs.roster import read_roster
from server.storage.clubs.visitors import waiting_visitors
from server.web.invitations import share
from server.web.lookups import Membership, OwnClub
from server.web.offloading import SMALL
from server.web.pages.context import PageContext, Text
from server.web.pages.rendering import Render

router = APIRouter(prefix="/clubs/{club_id}")

Change = Literal["admit", "let-visit", "remove", "add-organizer", "step-down"]

_CHANGES = {
    "admit": changes.admit,
    "let-visit": changes.let_visit,
    "remove": changes.remove,
    "add-organizer": changes.add_organizer,
    "step-down": changes.step_down,
}


@router.get("/manage")
async def people_page(context: PageContext, viewer: OwnClub) -> Response:
    return await manage_page(context, viewer)


@router.get("/manage/people/{member_id}")
async def person_page(
    context: PageContext, viewer: OwnClub, _: Organizing, member_id: str
) -> Response:
    def page(db: Connection, render: Render) -> Response:
        known = read_roster(db, viewer.club.id)
        member = changes.on_roster(known, member_id)
        about = {
            "member": member,
            "is_you": member == known.member(viewer.player.id),
            "is_only_organizer": known.organizers == [member],
        }
        return render("clubs/members/person.html", viewer=viewer, **about)

    return await context.offload(SMALL, page)


@router.post("/manage/people/{member_id}")
async def change_person(
    context: PageContext, act: Organizing, member_id: str, change: Annotated[Change, Form()]
) -> Response:
    await commit(context.site, _CHANGES[change], act, member_id)
    return back_to_manage(context, act)


@router.post("/manage/people/{member_id}/recognize")
async def recognize(
    context: PageContext, act: Organizing, member_id: str, into: Text = ""
) -> Response:
    """A visitor is a member who has come on another device."""
    answer = Answer(visitor=member_id, answer="known", member=into)
    await commit(context.site, answer_visitor, act, answer)
    return back_to_manage(context, act)


@router.post("/leave")
async def leave(context: PageContext, viewer: OwnClub) -> Response:
    site, player = context.site, viewer.player.id
    await site.rates.spend(CLUB_CHANGES_A_PLAYER, player)
    act = Act(viewer.club.id, player, site.clock.date())
    await commit(context.site, changes.remove, act, player)
    return context.redirect("/clubs")


def back_to_manage(context: PageContext, act: Act, part: str = "") -> Response:
    return context.redirect(f"/clubs/{act.club_id}/manage#{part}".removesuffix("#"))


async def manage_page(
    context: PageContext, viewer: Membership, refusal: Refusal | None = None, **typed: str
) -> Response:
    """With a refusal, `typed` has the fields of the form that it answers."""
    club, request, address = viewer.club, context.request, context.site.address
    links = {
        "address": await share(club.address_path, request, address),
        "invitation": address.to_share(request, club.invitation_path),
    }

    def page(db: Connection, render: Render) -> Response:
        known = read_roster(db, club.id)
        people = [one for one in known.members.values() if not one.is_deleted]
        people.sort(key=lambda one: (one.role != "organizer", alphabetical(one.name)))
        you = known.member(viewer.player.id)
        return render(
            "clubs/members/manage.html",
            refusal,
            viewer=viewer,
            people=people,
            you=you,
            may_leave=known.organizers != [you] or len(known.admitted) == 1,
            waiting=waiting_visitors(db, known) if viewer.is_organizer else [],
            season=seasons_of(db, club.id)[-1],
            typed=typed,
            **links,
        )

    return await context.offload(SMALL, page)
