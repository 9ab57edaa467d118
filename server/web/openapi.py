"""The description of the API, which is worked out once, when it is first asked for."""

from functools import lru_cache

import orjson
from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.responses import JSONResponse

from server.web.offloading import SMALL
from server.web.site import ThisSite

router = APIRouter()


@router.api_route("/openapi.json", methods=["GET", "HEAD"], include_in_schema=False)
async def describe_api(site: ThisSite, request: Request) -> Response:
    body = await site.offloader.run(request, SMALL, lambda _: _described(request.app))
    return Response(body, media_type=JSONResponse.media_type)


@lru_cache(maxsize=1)
def _described(app: FastAPI) -> bytes:
    return orjson.dumps(app.openapi(), option=orjson.OPT_NON_STR_KEYS)
