"""All the pages of this folder."""

from fastapi import APIRouter

from server.clubs.members.pages import founding, links, people, settings

router = APIRouter(include_in_schema=False)
for pages in (founding, links, people, settings):
    router.include_router(pages.router)
