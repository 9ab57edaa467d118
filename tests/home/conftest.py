from tests.web.conftest import browse

__all__ = ["browse"]
