"""One cache of compiled SQL for all of a process's servers.

An engine compiles each statement once, and a test's server lives too briefly for that to pay.
"""

from sqlalchemy import Dialect


class CompiledSql(dict):
    """For SQLAlchemy's `compiled_cache`, whose keys name the very engine's dialect."""

    def get(self, key):
        return super().get(_for_any_engine(key))

    def __setitem__(self, key, compiled):
        super().__setitem__(_for_any_engine(key), compiled)


def _for_any_engine(key):
    return tuple(type(part) if isinstance(part, Dialect) else part for part in key)
