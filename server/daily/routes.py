"""All that the app mounts for the daily."""

from fastapi import APIRouter

from server.daily import api, outcome, starting

router = APIRouter()
router.include_router(api.router)
for pages in (outcome, starting):
    router.include_router(pages.router, include_in_schema=False)
