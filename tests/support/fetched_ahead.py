"""What a room's page fetches in the background once its game has begun."""

from tests.support.browsing import STATIC
from tests.support.waiting import eventually

_ENDINGS = "async (files) => !!(await import(`${files}room/endings/endings-loader.js`)).endings()"
_REVIEW = "async (files) => (await import(`${files}games/acrylogic/review.js`)).styled"


def wait_for_later_code(person, *, is_race=False):
    """For a test that is about to stop the server, since a refused fetch is logged as an error."""
    files = person.page.evaluate(STATIC)
    eventually(lambda: person.page.evaluate(_ENDINGS, files))
    if is_race:
        person.page.evaluate(_REVIEW, files)
