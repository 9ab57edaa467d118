"""The one place where the parts are wired together.

`create_app` builds the routes. Its lifespan opens the database, the workers and the rooms, and
closes them in the opposite order. Tests bring their own clock, randomness and limits. A feature
above `web/` adds only its router here, and any `AutoHost`, background job or service that it has.
"""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, aclosing, asynccontextmanager, closing
from functools import cache, partial
from importlib.metadata import version
from random import Random, SystemRandom

from fastapi import APIRouter, FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import BaseRoute, Mount

from server import resources
from server.background import running_in_background
from server.clubs import routes as club_routes
from server.coach import routes as coach_routes
from server.daily import auto_host as daily
from server.daily import routes as daily_routes
from server.daily.puzzles import Puzzles
from server.days import Days
from server.games.catalog import GAMES
from server.garbage import collect_when_harmless
from server.ghosts import rooms as ghost_rooms
from server.ghosts import routes as ghost_routes
from server.ghosts.dares import routes as dare_routes
from server.home import routes as home_routes
from server.lan import Lan
from server.limits import DEFAULT_LIMITS, Limits
from server.magazines import routes as magazine_routes
from server.magazines.jobs import MagazineJobs
from server.magazines.library import Library
from server.magazines.services import MagazineServices
from server.matches import routes as match_routes
from server.matches.auto_host import match_host
from server.matches.seating import KIND as MATCH
from server.operators import routes as operator_routes
from server.operators.backups import Backups
from server.rooms.runtime.auto_host import AutoHost
from server.rooms.runtime.clock import Clock
from server.rooms.runtime.dealer import Dealer
from server.rooms.runtime.ownership import SoleOwner
from server.rooms.runtime.registry import RoomRegistry
from server.rooms.runtime.services import RoomServices
from server.settings import ServerSettings
from server.stay_awake import stay_awake_while_in_use
from server.storage.engine.database import Database
from server.storage.history.changing_zone import adopt_zone
from server.web import api, errors, health, languages, openapi
from server.web.address import Address
from server.web.assets import Assets, compressed
from server.web.head_requests import HeadMiddleware
from server.web.offloading import GZIP_LEVEL, Offloader
from server.web.pacing import PacingMiddleware
from server.web.pages import (
    account,
    device,
    finished_game,
    history,
    install,
    invitation,
    room,
    rules,
    sign_in,
    tv,
)
from server.web.pages.templating import templates_for
from server.web.rebuilder import Rebuilder
from server.web.security.middleware import SecurityMiddleware
from server.web.security.passwords import Passwords
from server.web.security.rate_limits import RateLimiter
from server.web.site import Site
from server.web.socket import endpoint
from server.web.stopping import StoppingMiddleware

_OTHER_PAGES = install, invitation, tv, sign_in, account, device, rules


def create_app(
    settings: ServerSettings,
    clock: Clock | None = None,
    rng: Random | None = None,
    lan: Lan | None = None,
    limits: Limits = DEFAULT_LIMITS,
) -> FastAPI:
    """The database must be migrated already."""
    clock, rng = clock or Clock(), rng or SystemRandom()
    days = Days(clock.date, settings.time_zone)
    address = Address(str(settings.public_url) if settings.public_url else None, lan)
    assets = Assets(resources.STATIC, [game.package for game in GAMES.values() if game.package])

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with AsyncExitStack() as running:
            database = Database(settings.database, limits)
            running.push_async_callback(database.close)
            await adopt_zone(database, settings.history_zone)
            library = Library(database)
            dealer = await running.enter_async_context(aclosing(Dealer(rng, library)))
            magazine_jobs = await running.enter_async_context(aclosing(MagazineJobs(rng)))
            auto_hosts: dict[str, AutoHost] = {
                daily.KIND: daily.daily_host(days),
                ghost_rooms.KIND: ghost_rooms.AUTO_HOST,
                MATCH: match_host(clock),
            }
            services = RoomServices(database, dealer, clock, rng, limits, auto_hosts)
            if settings.redis_url:
                from server.cluster.joining import join  # Its drivers are an extra.

                joining = join(settings.redis_url, services)
                rooms, router, rates = await running.enter_async_context(joining)
            else:
                rooms = router = RoomRegistry(services, SoleOwner(database))
                rates = RateLimiter(limits)
                await running.enter_async_context(rooms.open())
            offloader = Offloader(database, limits)
            running.push_async_callback(offloader.aclose)
            rebuilder = Rebuilder(database)
            backups = await running.enter_async_context(aclosing(Backups(settings, clock)))
            puzzles = Puzzles(database, dealer, days, offloader.shared)
            jobs: list[Callable[[], Awaitable[None]]] = [
                rebuilder.keep_up,
                backups.keep_up,
                puzzles.keep_up,
                partial(collect_when_harmless, rooms),
            ]
            if settings.keeps_awake:
                jobs.append(partial(stay_awake_while_in_use, rooms))
            await running.enter_async_context(running_in_background(*jobs))
            app.state.site = Site(
                database,
                limits,
                rooms,
                router,
                library,
                rates,
                running.enter_context(closing(Passwords(limits))),
                clock,
                days,
                address,
                assets.path,
                offloader,
                rebuilder,
                settings.metrics_token,
                settings.invited_only,
            )
            app.state.magazines = MagazineServices(library, magazine_jobs)
            app.state.daily_puzzles = puzzles
            app.state.backups = backups
            yield

    app = FastAPI(
        title="Game Night",
        version=version("gamenight"),
        # One of the languages' paths is within the assets'.
        routes=[*languages.router.routes, Mount(assets.path, compressed(assets)), *_routes()],
        lifespan=lifespan,
        docs_url=None,  # Both of these load from a CDN, and a game night may have no internet.
        redoc_url=None,
        openapi_url=None,  # Its own route would work the description out on the event loop.
        redirect_slashes=False,  # It would build its redirects from the Host header.
        exception_handlers=errors.HANDLERS,
    )
    app.add_middleware(StoppingMiddleware)
    app.add_middleware(GZipMiddleware, compresslevel=GZIP_LEVEL)
    app.add_middleware(
        SecurityMiddleware, address=address, upload_bytes=magazine_routes.UPLOAD_BYTES
    )
    app.add_middleware(PacingMiddleware)
    app.add_middleware(HeadMiddleware)
    app.state.templates = partial(templates_for, address.base, assets.path)
    return app


@cache
def _routes() -> list[BaseRoute]:
    """Every app in a process has the same ones, so that FastAPI prepares them only once."""
    router = APIRouter()
    # A request tries each route in turn, so those that a crowd asks for come first.
    for routes in (health, api, endpoint, home_routes):
        router.include_router(routes.router)
    for pages in (room, finished_game, history):
        router.include_router(pages.router, include_in_schema=False)
    for routes in (daily_routes, openapi, magazine_routes, club_routes, operator_routes):
        router.include_router(routes.router)
    router.include_router(ghost_routes.router)
    router.include_router(coach_routes.router)
    router.include_router(match_routes.router)
    router.include_router(dare_routes.router)
    for pages in _OTHER_PAGES:
        router.include_router(pages.router, include_in_schema=False)
    return router.routes
