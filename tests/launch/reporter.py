"""Stands in for `gamenight` and for pytest, and says how it was started."""

import json
import os
import sys
from pathlib import Path

EXIT_CODE = 7


def report():
    started = {"arguments": sys.argv[1:], "in": str(Path.cwd()), "from": __file__}
    print(json.dumps(started | {"parent": os.getppid()}))
    sys.exit(EXIT_CODE)


if __name__ == "__main__":
    report()
