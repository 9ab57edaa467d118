"""The rules of each game, with its lesson."""

from fastapi import APIRouter, HTTPException, Response

from server.games.catalog import games_by_rules_page
from server.web.pages.context import PageContext

router = APIRouter()


@router.get("/rules")
async def first_rules(context: PageContext) -> Response:
    return context.redirect(f"/rules/{next(iter(games_by_rules_page()))}")


@router.get("/rules/{name}")
async def rules_page(context: PageContext, name: str) -> Response:
    game = games_by_rules_page().get(name)
    if game is None:
        raise HTTPException(404)
    return context.page(
        f"rules/{name}.html", rules_page=game.rules_page, usual=game.settings_type()
    )
