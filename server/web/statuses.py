"""The HTTP status that goes with each reason for a refusal."""

from server.errors import Refusal

_STATUS = {
    "unauthenticated": 401,
    "bad-origin": 403,
    "not-invited": 403,
    "not-organizer": 403,
    "not-owner": 403,
    "removed": 403,
    "room-locked": 403,
    "unknown-club": 404,
    "unknown-magazine": 404,
    "no-rankings": 404,
    "unknown-game": 404,
    "not-found": 404,
    "unknown-player": 404,
    "unknown-room": 404,
    "too-large": 413,
    "room-broken": 410,
    "busy": 429,
    "dare-full": 429,
    "flooding": 429,
    "rate-limited": 429,
    "room-full": 429,
    "server-full": 429,
    "too-many-sockets": 429,
    "room-unreachable": 503,
    "storage-unavailable": 503,
}


def status_of(refusal: Refusal) -> int:
    return _STATUS.get(refusal.reason, 422)
