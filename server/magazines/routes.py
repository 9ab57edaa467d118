"""All that the app mounts for magazines."""

from fastapi import APIRouter

from server.magazines import api
from server.magazines.file_format import MAX_BYTES
from server.magazines.pages import browse, create, reasoning

router = APIRouter()
router.include_router(api.router)
# Creating comes before browsing, or "new" would be taken for a magazine's id.
for pages in (create, browse, reasoning):
    router.include_router(pages.router, include_in_schema=False)

UPLOAD_BYTES = dict.fromkeys(
    ("/api/v1/magazines", "/magazines/import", "/magazines/save"), MAX_BYTES
)
"""By path, how much larger than usual a request's body may be."""
