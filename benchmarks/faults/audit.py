"""The end of a run: every audit, and an account of what was done."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from sqlalchemy import Connection, func, select

from benchmarks.faults import audit_derived, audit_told
from benchmarks.faults.ledger import Ledger
from benchmarks.faults.modes import MODES
from benchmarks.serving import Server

KINDS = (
    *(f"games finished: {mode.name}" for mode in MODES),
    *(f"games finished: {it}" for it in ("a club's night", "a match", "against ghosts")),
    "games finished: the daily speed-painting",
    *(f"games rated: {game}" for game in ("speed-painting", "acuity")),
    *(f"clubs: {it}" for it in ("founded", "joined", "seasons begun", "merges undone")),
    *(
        f"{who}: {it}"
        for who in ("clubs", "operator")
        for it in ("merges", "voids", "voids undone")
    ),
    *(f"chat: lines {it}" for it in ("said", "heard")),
    *(f"rows audited: {table.name}" for table in audit_derived.DERIVED),
)
"""A run fails unless each of these has happened."""

_LOG_ENTRY = re.compile(r"\n(?=\d{4}-\d\d-\d\d )")


def audit(db: Connection, ledger: Ledger, servers: Iterable[Server]) -> None:
    if db.dialect.name == "sqlite":
        found = db.exec_driver_sql("PRAGMA integrity_check").scalars()
        ledger.faults += [f"SQLite's check: {one}" for one in found if one != "ok"]
    for against_ledger in audit_told.AUDITS:
        ledger.faults += against_ledger(db, ledger)
    for against_rebuild in audit_derived.AUDITS:
        ledger.faults += against_rebuild(db)
    for table in audit_derived.DERIVED:
        rows = db.execute(select(func.count()).select_from(table)).scalar_one()
        ledger.counts[f"rows audited: {table.name}"] = rows
    for server in servers:
        entries = _LOG_ENTRY.split(server.log.read_text())
        ledger.faults += [f"in a server's log: {one}" for one in entries if "Traceback" in one]


def faults_in(ledgers: Sequence[Ledger]) -> list[str]:
    never = [kind for kind in KINDS if not any(one.counts[kind] for one in ledgers)]
    found = [fault for one in ledgers for fault in one.faults]
    return [*found, *(f"never happened: {kind}" for kind in never)]


def print_account(ledgers: Sequence[Ledger]) -> bool:
    """Whether all is well."""
    in_all = sum((one.counts for one in ledgers), Counter[str]())
    amid_stops = sum((one.counts_at_last_stop for one in ledgers), Counter[str]())
    print(f"{'In all':>9}  Until the last stop")
    for what, count in sorted(in_all.items()):
        print(f"{count:9,}  {amid_stops[what]:9,}  {what}")
    faults = faults_in(ledgers)
    print(*faults, f"{len(faults)} faults", sep="\n")
    return not faults
