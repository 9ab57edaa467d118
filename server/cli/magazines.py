"""`gamenight solve` and `gamenight magazine`."""

import json
import sys
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from server.cli.options import fail, say
from server.games.acrylogic.magazine import LEVELS, Level
from server.games.acrylogic.solving.generator import generate_puzzles
from server.games.acrylogic.solving.plan import DEFAULT_GRIDS, PlanError, plan_magazine
from server.i18n.catalog import language
from server.magazines.file_format import (
    MAX_BYTES,
    MagazineError,
    Verdict,
    check,
    read_magazine,
    write_magazine,
)

_BAD_INPUT = 2


def solve(
    file: Annotated[Path, typer.Argument(help="A magazine as text, CSV or TSV.", readable=False)],
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Check, grade and solve each grid of a magazine file.

    Exits with 0 if each grid has one solution, 1 if not, and 2 if the file is unreadable.
    """
    try:
        with file.open("rb") as stream:
            verdicts = list(check(read_magazine(stream.read(MAX_BYTES + 1))))
    except OSError as error:
        fail(f"{file}: {error.strerror}.", _BAD_INPUT)
    except MagazineError as error:
        fail(f"{file}: {error}", _BAD_INPUT)
    if as_json:
        typer.echo(json.dumps([_as_json(verdict) for verdict in verdicts]))
    else:
        say("\n\n".join(map(_as_text, verdicts)))
    if any(verdict.solutions != 1 for verdict in verdicts):
        raise typer.Exit(1)


def magazine(
    grids: Annotated[str, typer.Option(help="Sizes and counts, in order.")] = DEFAULT_GRIDS,
    level: Annotated[
        str | None, typer.Option(help=f"One of {', '.join(LEVELS)}. Left out, the level climbs.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same grids.")] = None,
) -> None:
    """Print a new magazine."""
    try:
        plan = plan_magazine(grids, None if level is None else _level(level))
    except PlanError as error:
        fail(language().text(error.message), _BAD_INPUT)
    with typer.progressbar(
        generate_puzzles(plan, Random(seed)),
        length=len(plan),
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
    ) as puzzles:
        made = [puzzle.grid for puzzle in puzzles]
    typer.echo(write_magazine("Game Night", made), nl=False)


def _level(name: str) -> Level:
    level = next((level for level in LEVELS if level == name.strip().lower()), None)
    if level is None:
        fail(f'There is no level "{name}": the levels are {", ".join(LEVELS)}.', _BAD_INPUT)
    return level


def _as_json(verdict: Verdict) -> dict[str, object]:
    if verdict.puzzle is None:
        return {"solutions": verdict.solutions, "level": None}
    rows = [[paint._asdict() for paint in row] for row in verdict.puzzle.solution]
    return {"solutions": 1, "level": verdict.puzzle.level, "solution": rows}


def _as_text(verdict: Verdict) -> str:
    sentence = language().text(verdict.sentence)
    if verdict.puzzle is None:
        return sentence
    rows = (
        "".join(f"  {number} {color:<7}" for number, color in row).rstrip()
        for row in verdict.puzzle.solution
    )
    return "\n".join([f"{sentence} Level: {verdict.puzzle.level}.", *rows])
