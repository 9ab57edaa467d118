"""All that the app mounts for dares."""

from fastapi import APIRouter

from server.ghosts.dares import pages, sending

router = APIRouter(include_in_schema=False)
router.include_router(sending.router)
router.include_router(pages.router)
