"""All that the app mounts for the coach."""

from fastapi import APIRouter

from server.coach import page

router = APIRouter()
router.include_router(page.router, include_in_schema=False)
