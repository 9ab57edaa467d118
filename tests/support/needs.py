"""Programs that some tests need. Without one, those tests are skipped and say how to get it."""

import shutil

import pytest


def program(*names, how):
    found = next(filter(None, map(shutil.which, names)), None)
    if found is None:
        pytest.skip(how)
    return found
