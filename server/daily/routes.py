"""All that the app mounts for the daily."""

from fastapi import APIRouter

from server.daily import api, outcome, pages, starting

router = APIRouter()
router.include_router(api.router)
# The pages come before starting, or "name" would be taken for a game.
for routes in (outcome, pages, starting):
    router.include_router(routes.router, include_in_schema=False)
