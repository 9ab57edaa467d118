"""All that the app mounts for the coach."""

from fastapi import APIRouter

from server.coach import page
from server.coach.drills import pages as drill_pages

router = APIRouter()
router.include_router(page.router, include_in_schema=False)
router.include_router(drill_pages.router, include_in_schema=False)
