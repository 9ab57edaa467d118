"""Programs that some tests need. Without one they are skipped, except in CI, where they fail."""

import os
import shutil

import pytest


def program(*names, how):
    found = next(filter(None, map(shutil.which, names)), None)
    if found is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(how)
    return found
