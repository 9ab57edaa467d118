import json
import subprocess
import sys
from pathlib import Path

from server import resources

# It needs a process of its own, since the other tests fill the same caches.
WARM_UP = """
import json, sys
from server.app import create_app
from server.settings import ServerSettings
from server.warm_up import page_steps, warm_up_rooms

app, opened = create_app(ServerSettings.model_construct()), []
sys.addaudithook(lambda event, given: event == "open" and opened.append(str(given[0])))
warm_up_rooms(app)
print(json.dumps(opened))
for step in page_steps(app):
    step()
print(json.dumps(opened))
"""


def test_a_server_listens_before_it_loads_its_pages_and_then_loads_them_all():
    root = Path(resources.__file__).parents[1]
    printed = subprocess.check_output([sys.executable, "-c", WARM_UP], cwd=root)
    at_first, in_the_end = (set(map(Path, json.loads(line))) for line in printed.splitlines())
    templates = set(resources.TEMPLATES.rglob("*.html"))
    assert at_first >= set(resources.LOCALES.glob("en/*/*.ftl"))
    assert not at_first & (templates | set(resources.LOCALES.glob("fr/server/*.ftl")))
    assert in_the_end >= templates | set(resources.LOCALES.rglob("*.ftl"))
