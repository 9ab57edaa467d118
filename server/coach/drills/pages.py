"""The list of drills, and each one's page, which shows wherever its visitor has got to."""

import secrets
from math import inf
from random import Random
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Response
from fastapi.responses import RedirectResponse
from sqlalchemy import Connection

from server.coach.drills.course import DrillOfGame, find_drill, suggested
from server.coach.drills.queries import find_run, store_run, take_step
from server.coach.drills.run import DrillRun
from server.games.catalog import GAMES
from server.limits import DRILLS_A_PLAYER, DRILLS_AN_ADDRESS
from server.storage.people.drill_tries import drill_progress
from server.web.lookups import require_invited
from server.web.offloading import SMALL
from server.web.pages.context import PageContext, Text
from server.web.pages.rendering import Render
from server.web.security.rate_limits import address_of

router = APIRouter()


async def _named_drill(drill_name: str) -> DrillOfGame:
    return find_drill(drill_name)


NamedDrill = Annotated[DrillOfGame, Depends(_named_drill)]


@router.get("/drills")
async def list_drills(context: PageContext) -> Response:
    return await context.offload(SMALL, _list_page)


@router.post("/drills/{drill_name}")
async def start_drill(context: PageContext, named: NamedDrill) -> Response:
    site, drill = context.site, named.drill
    await require_invited(site, context.player)  # Before a stranger is made a guest.
    player = await context.someone()
    await site.rates.spend(DRILLS_A_PLAYER, player.id)
    await site.rates.spend(DRILLS_AN_ADDRESS, address_of(context.request))
    waiting = await site.database.read(find_run, player.id, drill)
    if waiting is None or waiting.has_begun:
        size = inf if drill.is_slow_to_make else SMALL
        run = await site.offloader.run(context.request, size, _new_run, drill.name)
        await site.database.write(store_run, player.id, drill, run)
    return context.redirect(f"/drills/{drill.name}")


@router.get("/drills/{drill_name}")
async def show_drill(context: PageContext, named: NamedDrill) -> Response:
    return await context.offload(SMALL, _drill_page, named.drill.name)


@router.post("/drills/{drill_name}/steps")
async def step_on(
    context: PageContext, named: NamedDrill, step: Text = "", choice: Text = ""
) -> Response:
    """With no choice, it gives the question up, or goes on from an explanation."""
    site, drill = context.site, named.drill
    if player := context.player:
        now = site.clock.date()
        await site.database.write(take_step, player.id, drill, step, choice or None, now)
    return context.redirect(f"/drills/{drill.name}")


def _new_run(_db: Connection, name: str) -> DrillRun[Any]:
    example, *questions = find_drill(name).drill.make(Random())
    return DrillRun(secrets.token_hex(4), example, tuple(questions))


def _list_page(db: Connection, render: Render) -> Response:
    progress = drill_progress(db, render.visitor.id) if render.visitor else {}
    courses = [(game, suggested(game, progress)) for game in GAMES.values() if game.drills]
    return render("drills/list.html", courses=courses, progress=progress)


def _drill_page(db: Connection, render: Render, name: str) -> Response:
    named = find_drill(name)
    if player := render.visitor:
        if run := find_run(db, player.id, named.drill):
            return render("drills/step.html", run=run, **named._asdict())
        if progress := drill_progress(db, player.id).get(name):
            values = {"progress": progress, "following": named.following, **named._asdict()}
            return render("drills/end.html", **values)
    return RedirectResponse(f"{render.base}/drills#{name}", status_code=303)
