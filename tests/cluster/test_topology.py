"""What the Compose files describe, and the same arrangements as plain processes."""

import json
import os
import re
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
import yaml

from server.web.http_server import KEEP_ALIVE_S
from tests.support.answers import solve, spoiled
from tests.support.clients import Site
from tests.support.needs import program
from tests.support.programs import Caddy, GameNight, Postgres
from tests.support.reconnecting import ReconnectingSeat
from tests.support.server import Server
from tests.web.browsers import Browser, links

ROOT = Path(__file__).parents[2]
OWN_SETTINGS = {"PUBLIC_URL": "https://games.example.org", "POSTGRES_PASSWORD": "ours"}
ONE_CONTAINER = "docker-compose.sqlite.yml"


def compose_config(*options, **settings):
    how = "This test needs Compose, but no engine (on Debian: apt-get install docker-compose)."
    command = program("docker-compose", how=how), *options, "config"
    environment = {"PATH": os.environ["PATH"], **OWN_SETTINGS, **settings}
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)


def compose_services(*options, **settings):
    done = compose_config(*options, **settings)
    assert done.returncode == 0, done.stderr
    return yaml.safe_load(done.stdout.replace("$$", "$"))["services"]


class ComposedCaddy(Caddy):
    def serve_as_composed(self, public_url, servers):
        """By the command and the Caddyfile that its container has."""
        service = compose_services(PUBLIC_URL=public_url)["caddy"]
        (self.folder / "Caddyfile").write_text((ROOT / "Caddyfile").read_text())
        upstreams = " ".join(f"127.0.0.1:{server.port}" for server in servers)
        folders = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))
        here = {"SERVERS": upstreams, "LISTEN": "127.0.0.1", **folders}
        self.launch(*service["command"], **service["environment"] | here)
        self.until_ready()


def adapted(public_url):
    """The configuration that the container would run, without listening on its ports."""
    service = compose_services(PUBLIC_URL=public_url)["caddy"]
    *shell, script = service["command"]
    program("caddy", how="The proxy tests need Caddy (on Debian: apt-get install caddy).")
    command = *shell, script.replace("caddy run", "caddy adapt")
    environment = {"PATH": os.environ["PATH"], **service["environment"]}
    return subprocess.check_output(command, cwd=ROOT, env=environment, text=True)


def test_the_compose_file_is_valid_checks_everything_and_publishes_only_the_proxy():
    services = compose_services()
    assert set(services) == {"server-1", "server-2", "postgres", "valkey", "caddy"}
    assert [name for name, service in services.items() if "ports" in service] == ["caddy"]
    assert all("healthcheck" in service for service in services.values())


def test_the_compose_file_has_no_default_password():
    done = compose_config(POSTGRES_PASSWORD="")
    assert done.returncode != 0
    assert "POSTGRES_PASSWORD" in done.stderr


@pytest.mark.parametrize(
    ("written", "plainly"),
    [
        ("https://games.example.org/", "https://games.example.org"),
        ("HTTPS://Games.Example.ORG:443/", "https://games.example.org"),
        ("http://192.168.1.20:80//", "http://192.168.1.20"),
        ("https://Example.org:443/Games/", "https://example.org/Games"),
    ],
)
def test_the_proxy_is_the_same_however_its_address_is_written(written, plainly):
    assert json.loads(adapted(written)) == json.loads(adapted(plainly))


@pytest.mark.parametrize(("path", "base"), [("/", ""), ("/Our/games/", "/Our/games")])
def test_pages_forms_and_sockets_work_at_the_public_url(tmp_path, clock, path, base):
    with ComposedCaddy() as caddy:
        origin, public = f"http://localhost:{caddy.port}", f"HTTP://LocalHost:{caddy.port}{path}"
        server = Server(f"sqlite:///{tmp_path / 'night.sqlite3'}", clock, public_url=public)
        with closing(server), closing(Site(origin + base)) as site, Browser(site) as browser:
            caddy.serve_as_composed(public, [server])
            for typed in (origin, origin + base):
                home = browser.get(typed)
                assert (home.url.path, "Acuity" in home.text) == (f"{base}/", True)
            assert "{" in browser.get(origin + links(home.text, r'[^"]*\.css')[0]).text
            room = browser.post("/host/acuity", data={"name": "Ada"}, headers={"Origin": origin})
            code = room.url.path.removeprefix(f"{base}/rooms/")
            assert f"{origin}{base}/rooms/{code}" in room.text
            assert site.guest("Ben").join(code).view["code"] == code


def test_the_server_keeps_an_idle_connection_for_longer_than_the_proxy_and_the_manual_says_so():
    (nanoseconds,) = re.findall(r'"idle_timeout":(\d+)', adapted("https://games.example.org"))
    proxy_s = int(nanoseconds) // 10**9
    assert proxy_s < KEEP_ALIVE_S
    manual = " ".join((ROOT / "docs/deployment.md").read_text().split())
    assert f"for {KEEP_ALIVE_S} seconds" in manual
    assert f"after {proxy_s}" in manual


def test_one_container_needs_to_be_told_where_phones_find_it():
    done = compose_config("--file", ONE_CONTAINER, PUBLIC_URL="")
    assert done.returncode != 0
    assert "PUBLIC_URL" in done.stderr


def test_one_container_keeps_its_database_on_a_volume_that_its_user_owns():
    (service,) = yaml.safe_load((ROOT / ONE_CONTAINER).read_text())["services"].values()
    (folder,) = (volume.partition(":")[2] for volume in service["volumes"])
    assert service["environment"]["GAMENIGHT_DATABASE_URL"].startswith(f"sqlite:///{folder}/")
    dockerfile = (ROOT / "Dockerfile").read_text()
    (user,) = re.findall("^USER (.*)", dockerfile, re.MULTILINE)
    assert re.search(f"install --directory --owner {user} .* {folder}\n", dockerfile)


class Container(GameNight):
    """A service's settings and health check, with a folder for its volume and a free port."""

    def __init__(self, service, volume):
        self._service = service
        self._settings = {
            name: value.replace("/data/", f"{volume}/")
            for name, value in service["environment"].items()
        }
        super().__init__(self._settings["GAMENIGHT_DATABASE_URL"])
        self.until_ready()

    def launch(self, *command, **environment):
        super().launch(*command, **environment, **self._settings)

    def is_healthy(self):
        _, _, *arguments = self._service["healthcheck"]["test"]
        arguments = [one.replace(":8000", f":{self.port}") for one in arguments]
        return subprocess.run([sys.executable, *arguments], env={}).returncode == 0


def test_one_container_invites_phones_stops_cleanly_and_keeps_its_rooms(tmp_path):
    lan = "http://192.168.1.20:8000"
    (service,) = compose_services("--file", ONE_CONTAINER, PUBLIC_URL=f"{lan}/").values()
    with Container(service, tmp_path) as server, closing(Site(server.url)) as site:
        assert server.is_healthy()
        ada, _ = site.seat_players("acuity", ("Ada", "Ben"))
        assert f"{lan}/rooms/{ada.code}" in site.http.get(f"/rooms/{ada.code}/screen").text

        server.stop(signal.SIGTERM)
        assert not server.is_healthy()
        assert "Traceback" not in server.log
        assert {file.suffix for file in tmp_path.iterdir()} - {".lock"} == {".sqlite3"}

        server.start()
        assert ada.guest.join(ada.code).view["phase"] != "lobby"


@pytest.fixture(scope="module")
def postgres():
    """Its own, since it is restarted."""
    with Postgres() as running:
        yield running


def test_a_game_behind_the_proxy_outlives_a_restart_of_every_part(postgres, redis, processes):
    database_url = postgres.new_database(migrated=False)
    with ComposedCaddy() as caddy, closing(Site(f"http://127.0.0.1:{caddy.port}")) as site:
        servers = processes(database_url, "--public-url", site.url, "--trusted-proxies", "*")
        assert sum(server.log.count("Migrated") for server in servers) == 1
        caddy.serve_as_composed(site.url, servers)

        guests = [site.guest(name) for name in ("Ada", "Ben")]
        code = guests[0].open_room("speed-painting", grids="3x3:1", countdown_s=0)
        ada, ben = players = [ReconnectingSeat(guest, code) for guest in guests]
        ada.do("start")
        restarts = [redis, postgres, *servers]
        for square in spoiled(solve(ada.view), errors=1):  # Too fast and right would go unrated.
            for player in players:
                player.do("paint", round=1, **square)
            if restarts:
                part = restarts.pop(0)
                part.stop()
                part.start()
        ben.do("announce", round=1)
        ada.do("next")

        assert [one["errors"] for one in ada.view["review"]["verdicts"]] == [[[0, 0]]]
        rankings = site.http.get("/api/v1/rankings/speed-painting").json()["rankings"]
        assert [one["games"] for one in rankings] == [1, 1]
        assert not any("Traceback" in server.log for server in servers)
    with psycopg.connect(database_url) as db:
        stored = db.execute("SELECT command_id FROM journal WHERE command_id IS NOT NULL")
        assert sorted(one for (one,) in stored) == sorted(ada.acknowledged + ben.acknowledged)
