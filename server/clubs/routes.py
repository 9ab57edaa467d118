"""All that the app mounts for clubs."""

from fastapi import APIRouter

from server.clubs.members import api as members_api
from server.clubs.members.pages import routes as member_pages
from server.clubs.nights import tonight, visitors
from server.clubs.pages import routes as pages
from server.clubs.repairs import api as repairs_api
from server.clubs.repairs.pages import routes as repair_pages
from server.clubs.show import club_screen, in_room
from server.clubs.tables import api as tables_api
from server.clubs.tables import exports

router = APIRouter()
# These come first, or the "new" of /clubs/new would be taken for a club's id.
router.include_router(member_pages.router)
for api in (members_api, tables_api, repairs_api):
    router.include_router(api.router)
router.include_router(tonight.router)
router.include_router(visitors.router)
router.include_router(exports.router)
router.include_router(pages.router)
router.include_router(repair_pages.router)
router.include_router(club_screen.router)
router.include_router(in_room.router)
