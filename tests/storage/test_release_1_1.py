"""The database that release 1.1 wrote opens whole."""

import pytest

from server.storage.history.rebuild import Rebuilt, rebuild
from tests.recorded.databases import Released, finish_each
from tests.recorded.test_recorded import as_of
from tests.web.browsers import Browser

RELEASE = Released("0011")
ABOUT = RELEASE.about


@pytest.fixture(params=["sqlite", "postgresql"])
def upgraded(request):
    with RELEASE.upgraded(request) as server:
        yield server


def test_all_of_it_is_there_and_each_game_under_way_goes_on_to_its_end(upgraded):
    with Browser(upgraded) as browser:
        assert {browser.get(path).status_code for path in ABOUT["private_pages"]} == {404}
        browser.submit("/sign-in", name="Ada", password=ABOUT["password"])
        for path in ABOUT["pages"] + ABOUT["private_pages"]:
            assert browser.get(path).status_code == 200, path
        for path, answer in ABOUT["answers"].items():
            assert as_of(answer, browser.get(path).json()) == answer, path
    finish_each(RELEASE.resume(upgraded))
    with upgraded.transaction() as db:
        assert rebuild(db) == Rebuilt(results=0, totals=0)
