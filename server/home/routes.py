"""All that the app mounts for the home page."""

from fastapi import APIRouter

from server.home import page, ways_in

router = APIRouter(include_in_schema=False)
router.include_router(page.router)
router.include_router(ways_in.router)
