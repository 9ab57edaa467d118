from contextlib import ExitStack

import pytest

from tests.web.browsers import Browser


@pytest.fixture
def browse(server):
    with ExitStack() as opened:
        yield lambda guest=None: opened.enter_context(Browser(server, guest))


@pytest.fixture
def operator(server, browse):
    return browse(server.operator("Olga"))
