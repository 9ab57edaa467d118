"""One short run, and then damage to copies of its database, which each audit must find."""

import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from dataclasses import replace

import pytest

from benchmarks.faults import audit_derived as derived
from benchmarks.faults import audit_told as told
from benchmarks.faults.audit import KINDS, faults_in
from benchmarks.faults.database import transact
from benchmarks.faults.ledger import CHAT_MARK, Ledger
from benchmarks.faults.run import run_seed
from server.storage.tables import metadata

RATED = "rating_after IS NOT NULL"

DAMAGE = [
    (told.commands, "UPDATE journal SET command_id = NULL WHERE seq < 10"),
    (
        told.commands,
        "INSERT INTO journal SELECT room_code, game_number, seq + 1000000, at_ms, player_id,"
        " command_id, event FROM journal",
    ),
    (told.requests, "DELETE FROM clubs"),
    (told.requests, "UPDATE roster SET role = 'visitor'"),
    (told.requests, "UPDATE roster SET merged_into = NULL"),
    (told.requests, "UPDATE players SET merged_into = NULL"),
    (told.requests, "UPDATE games SET season_id = NULL"),
    (told.requests, "UPDATE games SET source_id = NULL"),
    (told.requests, "UPDATE games SET voided_by_club = 0"),
    (told.requests, "UPDATE games SET voided_by_club = 1"),
    (told.requests, "UPDATE games SET voided_by_operator = 0"),
    (told.requests, "UPDATE games SET voided_by_operator = 1"),
    (told.requests, "DELETE FROM daily_attempts"),
    (told.chat, f"""UPDATE journal SET event = '"{CHAT_MARK}"' WHERE seq = 3"""),
    (told.placings, "DELETE FROM results WHERE game_id = (SELECT max(game_id) FROM results)"),
    (told.rated_games, "UPDATE ratings SET games = games + 1"),
    (told.club_tables, "UPDATE games SET voided_by_club = 1"),
    (told.club_tables, "UPDATE games SET unrated = 'help-on'"),
    (derived.replays, "UPDATE results SET wrong_answers = wrong_answers + 1"),
    (derived.replays, "UPDATE daily_attempts SET took_ms = took_ms - 1"),
    (derived.rated_once, f"UPDATE results SET rated_number = rated_number + 1 WHERE {RATED}"),
    (derived.totals, f"UPDATE results SET rating_after = rating_after + 1 WHERE {RATED}"),
    (derived.totals, "UPDATE ratings SET mu = mu + 0.001 WHERE period != 'all'"),
    (derived.totals, "UPDATE careers SET wins = wins + 1"),
    (derived.totals, "UPDATE rivalries SET losses = losses + 1"),
    (derived.totals, "DELETE FROM records"),
    (derived.totals, "UPDATE corrections SET is_rebuild_due = 1"),
    (derived.nights, "UPDATE night_tallies SET players = '[]'"),
    (derived.nights, "UPDATE night_tallies SET feats = NULL"),
    (derived.snapshots, "UPDATE results SET counted = 0"),
    (derived.sittings, "UPDATE sittings SET work = '[]'"),
    (derived.one_attempt_each, "UPDATE rooms SET opener_id = 'one'"),
    (derived.daily_tables, "UPDATE daily_attempts SET counts = NOT counts"),
    (derived.daily_tables, "UPDATE daily_attempts SET is_listed = NOT is_listed"),
]

PRIMARY = """attendees club_log clubs corrections dailies dare_tries dares drill_runs drill_tries
    early_accuracies games host_invitations journal leases magazines match_tickets members players
    rooms roster seasons seats servers time_zones tokens"""


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    return tmp_path_factory.mktemp("faults") / "kept.sqlite3"


@pytest.fixture(scope="module")
def ledger(database):
    return run_seed(3, kills=5, keep=database)


def test_five_kills_under_play_lose_nothing_and_double_nothing(ledger):
    assert faults_in([ledger]) == []
    assert ledger.counts["stops by SIGKILL"]
    assert ledger.counts["stops by SIGTERM"]
    assert ledger.counts["requests to host declined"]


@pytest.mark.parametrize(("audit", "damage"), DAMAGE)
def test_an_audit_finds_damage(ledger, database, tmp_path, audit, damage):
    copy = shutil.copy(database, tmp_path)
    with closing(sqlite3.connect(copy)) as db, db:
        db.execute(damage)
    against = [ledger] if audit in told.AUDITS else []
    assert transact(f"sqlite:///{copy}", lambda db: list(audit(db, *against)))


def test_a_line_that_is_heard_twice_is_a_fault(ledger, database):
    echoed = replace(ledger, heard=ledger.heard + ledger.heard)
    assert transact(f"sqlite:///{database}", lambda db: list(told.chat(db, echoed)))


def test_a_kind_that_never_happened_is_a_fault():
    assert faults_in([Ledger(Counter(KINDS[:-1]))]) == [f"never happened: {KINDS[-1]}"]


def test_no_audit_goes_untried_and_no_derived_table_unaudited():
    assert {audit for audit, _ in DAMAGE} == {*told.AUDITS, *derived.AUDITS}
    unaudited = metadata.tables.keys() - {table.name for table in derived.DERIVED}
    assert unaudited == set(PRIMARY.split())
