"""The one place where the parts are wired together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from random import Random, SystemRandom

import uvicorn
from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from server import resources
from server.rooms.clock import Clock
from server.rooms.dealer import Dealer
from server.rooms.house import House
from server.rooms.room import Services
from server.settings import ServerSettings
from server.storage.database import Database
from server.web import api, errors, socket
from server.web.assets import Assets
from server.web.guard import Guard
from server.web.pages import entrance, history, rules
from server.web.site import Address, Site
from server.web.templating import load_templates


def create_app(
    settings: ServerSettings, clock: Clock | None = None, rng: Random | None = None
) -> FastAPI:
    """The database must be migrated already."""
    clock, rng = clock or Clock(), rng or SystemRandom()
    address = Address(str(settings.public_url) if settings.public_url else None)
    assets = Assets(resources.STATIC)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        database = Database(settings.database)
        house = House(Services(database, Dealer(rng), clock, rng))
        templates = load_templates(resources.TEMPLATES, address.base, assets.path)
        app.state.site = Site(database, house, clock, address, templates)
        yield
        await house.close()
        await database.close()

    app = FastAPI(
        title="Game Night",
        version=version("gamenight"),
        lifespan=lifespan,
        docs_url=None,  # Both of these load from a CDN, and a game night may have no internet.
        redoc_url=None,
        exception_handlers=errors.HANDLERS,
    )
    app.add_middleware(GZipMiddleware)
    app.add_middleware(Guard, address=address)
    app.mount(assets.path, assets)
    for router in (api.health, api.router, socket.router):
        app.include_router(router)
    for router in (entrance.router, history.router, rules.router):
        app.include_router(router, include_in_schema=False)
    return app


def create_server(app: FastAPI) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        workers=1,  # Rooms live in one process, whatever WEB_CONCURRENCY says.
        ws_max_size=socket.MAX_FRAME_BYTES,
        ws_per_message_deflate=False,  # Frames are tiny; it would only cost CPU and memory.
        timeout_graceful_shutdown=3,  # A client that never reads would hold it up for ever.
        log_config=None,
        access_log=False,
        server_header=False,
    )
    return uvicorn.Server(config)
