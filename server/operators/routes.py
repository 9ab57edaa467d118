"""All that the app mounts for operators, and for those whom they invite."""

from fastapi import APIRouter, Depends

from server.operators import invitation, pages, player_pages
from server.operators.lookups import require_operator

router = APIRouter(include_in_schema=False)
router.include_router(invitation.router)
for guarded in (pages, player_pages):
    router.include_router(guarded.router, dependencies=[Depends(require_operator)])
