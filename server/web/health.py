"""Routes for whoever runs the server."""

import secrets

from fastapi import APIRouter, HTTPException, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from sqlalchemy import select

from server import metrics
from server.errors import Refusal
from server.i18n.message import message
from server.web.site import ThisSite

router = APIRouter()


@router.get("/healthz")
async def healthz(site: ThisSite) -> dict[str, str]:
    """200 when ready to serve, and 503 while the database is away or its file is lost."""
    await site.database.read(lambda db: db.scalar(select(1)))
    return {"status": "ok"}


@router.get("/metrics", include_in_schema=False)
async def read_metrics(site: ThisSite, request: Request) -> Response:
    if site.metrics_token is None:
        raise HTTPException(404)
    given = request.headers.get("authorization", "").encode()
    if not secrets.compare_digest(given, f"Bearer {site.metrics_token}".encode()):
        raise Refusal("unauthenticated", message("refused-metrics"))
    metrics.ROOMS.set(len(site.rooms))
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
