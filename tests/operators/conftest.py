import pytest

from tests.web.conftest import browse

__all__ = ["browse"]


@pytest.fixture
def operator(server, browse):
    return browse(server, server.operator("Olga"))
