"""What a new process loads, on a core that it may share with the rooms."""

import subprocess
import sys
from importlib.metadata import entry_points


def modules_loaded_by(module):
    program = f"import sys, {module}; print(*sys.modules)"
    return subprocess.check_output([sys.executable, "-c", program], text=True).split()


def test_the_module_that_each_worker_runs_again_loads_no_command():
    (script,) = entry_points(group="console_scripts", name="gamenight")
    assert "server.cli" not in modules_loaded_by(script.module)


def test_only_serving_loads_the_web_framework():
    assert "fastapi" not in modules_loaded_by("server.cli")
