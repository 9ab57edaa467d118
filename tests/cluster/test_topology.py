"""What docker-compose.yml describes, and the same arrangement as plain processes."""

import os
import subprocess
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
import yaml

from tests.support.answers import solve, spoiled
from tests.support.clients import Site
from tests.support.needs import program
from tests.support.programs import Caddy, Postgres
from tests.support.reconnecting import ReconnectingSeat

ROOT = Path(__file__).parents[2]
OWN_SETTINGS = {"PUBLIC_URL": "https://games.example.org", "POSTGRES_PASSWORD": "ours"}


def compose_config(**settings):
    how = "This test needs Compose, but no engine (on Debian: apt-get install docker-compose)."
    command = program("docker-compose", how=how), "config"
    environment = {"PATH": os.environ["PATH"], **OWN_SETTINGS, **settings}
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)


def test_the_compose_file_is_valid_checks_everything_and_publishes_only_the_proxy():
    done = compose_config()
    assert done.returncode == 0, done.stderr
    services = yaml.safe_load(done.stdout)["services"]
    assert set(services) == {"server-1", "server-2", "postgres", "valkey", "caddy"}
    assert [name for name, service in services.items() if "ports" in service] == ["caddy"]
    assert all("healthcheck" in service for service in services.values())


def test_the_compose_file_has_no_default_password():
    done = compose_config(POSTGRES_PASSWORD="")
    assert done.returncode != 0
    assert "POSTGRES_PASSWORD" in done.stderr


@pytest.fixture(scope="module")
def postgres():
    """Its own, since it is restarted."""
    with Postgres() as running:
        yield running


def test_a_game_behind_the_proxy_outlives_a_restart_of_every_part(postgres, redis, processes):
    database_url = postgres.new_database(migrated=False)
    with Caddy() as caddy, closing(Site(f"http://127.0.0.1:{caddy.port}")) as site:
        servers = processes(database_url, "--public-url", site.url, "--trusted-proxies", "*")
        assert sum(server.log.count("Migrated") for server in servers) == 1
        upstreams = " ".join(f"127.0.0.1:{server.port}" for server in servers)
        caddyfile = (ROOT / "Caddyfile").read_text()
        caddy.serve(caddyfile, PUBLIC_URL=site.url, SERVERS=upstreams, LISTEN="127.0.0.1")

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
