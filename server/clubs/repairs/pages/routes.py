"""All the repair pages, for the app to mount."""

from fastapi import APIRouter

from server.clubs.repairs.pages import games, log, member, paper

router = APIRouter(include_in_schema=False)
for page in (log, games, member, paper):
    router.include_router(page.router)
