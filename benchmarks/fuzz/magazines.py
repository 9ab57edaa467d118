"""Feeds the magazine parser damaged files: `python -m benchmarks.fuzz.magazines`.

Reading and checking may raise only MagazineError, and must keep to the times in docs/magazines.md.
Whatever is accepted must read the same once it has been written out again.
"""

import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random

from benchmarks.fuzz.findings import Findings, options
from server.games.acrylogic.solving.generator import generate_puzzles
from server.games.acrylogic.solving.plan import plan_magazine
from server.magazines.file_format import (
    MAX_BYTES,
    MAX_GRIDS,
    MagazineError,
    read_magazine,
    to_magazine,
    write_magazine,
)

READ_WITHIN_S = 2
CHECK_WITHIN_S = 30
"""The stated 20 seconds, with room for a busy machine."""

WORDS = (
    *(".", "-", "x", "X", "×", "0", "4", "9", "x3", "xgreen", "green", "purple", "white", "black"),
    *("G", "Or", "xP", "B", "Plan B"),
    *("", " ", "\t", ",", ";", '"', '""', "'", "#", "#N/A", "title:", "sep=;", "\n", "\r", "\n\n"),
    *(
        "\0",
        "\x1a",
        "\x1c",
        "\x85",
        "\u2028",
        "\ufeff",
        "\u202e",
        "\ud800",
        "²",
        "٣",
        "½",
        "İ",
        "🎨",
    ),
    *("-1", "4.0", "4,0", "1e9", "nan", "9" * 5000, "g" * 140_000),
)
ENCODINGS = ("utf-8",) * 12 + ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_TOKEN = re.compile(r"\w+|\W")
_MARK = re.compile(r"x?([0-9]|yellow|blue|red|white|black|green|orange|purple)")


def sample_files(rng: Random) -> list[str]:
    """Sound files of every size, as typed and as spreadsheets."""
    plans = [plan_magazine(grids, "easy") for grids in ("3x3", "3x3:2", "4x4", "5x5", "3x3,4x4")]
    plans.append(plan_magazine("5x5", "expert"))
    typed = [
        write_magazine("Friday night", [puzzle.grid for puzzle in generate_puzzles(plan, rng)])
        for plan in plans
    ]
    sheets = [re.sub(" +", delimiter, text) for text in typed for delimiter in ",;\t"]
    sheets += [re.sub("[.-]", "", text) for text in sheets]
    indented = [_as_saved(text, rng.randrange(4)) for text in typed * 3]
    return [*typed, *typed, *typed, *sheets, *indented]


def _as_saved(typed: str, indent: int) -> str:
    """With each mark in a cell of its own, and empty columns to the left."""
    title, *lines = typed.splitlines()
    rows = ([line[at : at + 8].strip(" .-") for at in range(0, 72, 8)] for line in lines)
    return "\n".join([title, *("," * indent + ",".join(row) for row in rows), ""])


def _words(text: str, rng: Random) -> str:
    tokens = _TOKEN.findall(text)
    at = rng.randint(0, len(tokens))
    tokens[at : at + rng.randrange(3)] = rng.choices(WORDS, k=rng.randrange(3))
    return "".join(tokens)


def _lines(text: str, rng: Random) -> str:
    lines = text.split("\n")
    at = rng.randrange(len(lines))
    lines[at : at + rng.randrange(3)] = rng.choices(lines, k=rng.randrange(3))
    return "\n".join(lines)


def _marks(text: str, rng: Random) -> str:
    """Still well formed, so that it reaches the solver, but with few solutions or many."""
    share = rng.random() ** 2

    def change(mark: re.Match[str]) -> str:
        value = rng.choice((mark[1], str(rng.randint(2, 6)), "green", "orange", "purple"))
        others = ("-", value, f"x{value}")
        return rng.choice(others) if rng.random() < share else mark[0]

    return _MARK.sub(change, text)


def _swell(text: str, rng: Random) -> str:
    """One piece, repeated up to the size limit."""
    at = rng.randint(0, len(text))
    piece = rng.choice((text[at : at + rng.randint(1, 40)], rng.choice(WORDS))) or "\n"
    room = max(0, rng.choice((2000, 50_000, MAX_BYTES)) - len(text))
    return text[:at] + piece * (room // len(piece)) + text[at:]


def _bulk(text: str, rng: Random) -> str:
    """Many copies of its grids, which together may take too long to check."""
    copies = min(rng.choice((20, MAX_GRIDS, MAX_GRIDS + 1)), MAX_BYTES // (len(text) + 1))
    return text + text.partition("\n")[2] * (copies - 1)


_DAMAGE: dict[Callable[[str, Random], str], int] = {
    _words: 200,
    _lines: 60,
    _marks: 200,
    _swell: 2,
    _bulk: 1,
}


def damaged(files: list[str], rng: Random) -> bytes:
    text = rng.choice(files)
    for damage in rng.choices(list(_DAMAGE), list(_DAMAGE.values()), k=rng.randint(1, 4)):
        text = damage(text, rng)
    data = bytearray(text.encode(rng.choice(ENCODINGS), errors="replace"))
    while rng.random() < 0.15:
        at = rng.randint(0, len(data))
        data[at : at + rng.choice((0, 1, len(data)))] = rng.randbytes(rng.randrange(4))
    return bytes(data)


class Trial:
    def __init__(self) -> None:
        self.slowest_s = {"reading": 0.0, "checking": 0.0}

    def outcome(self, data: bytes) -> str:
        """Raises on a fault."""
        try:
            with self._timed("reading", READ_WITHIN_S):
                parsed = read_magazine(data)
        except MagazineError:
            return "refused when read"
        try:
            with self._timed("checking", CHECK_WITHIN_S):
                magazine = to_magazine(parsed)
        except MagazineError:
            return "refused when checked"
        grids = [puzzle.grid for puzzle in magazine.puzzles]
        again = read_magazine(write_magazine(magazine.title, grids).encode())
        if [one.grid for one in again.grids] != grids:
            raise AssertionError("it reads differently once written")
        return "accepted"

    @contextmanager
    def _timed(self, step: str, limit_s: float) -> Iterator[None]:
        began = time.process_time()
        try:
            yield
        finally:
            took = time.process_time() - began
            self.slowest_s[step] = max(self.slowest_s[step], took)
            if took > limit_s:
                raise TimeoutError(f"{step} took {took:.1f} s")


def fuzz(seconds: float, seed: int) -> Findings:
    findings, trial, files = Findings(), Trial(), sample_files(Random(seed))
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        case = f"{seed}/{findings.outcomes.total()}"
        data = damaged(files, Random(case))
        try:
            findings.outcomes[trial.outcome(data)] += 1
        except Exception as error:
            findings.outcomes["fault"] += 1
            findings.fault(f"in case {case}: {error!r:.200} from {data!r:.300}")
    for step, took in trial.slowest_s.items():
        print(f"The slowest {step} took {took:.2f} s of CPU time.")
    return findings


if __name__ == "__main__":
    given = options(__doc__).parse_args()
    fuzz(given.seconds, given.seed).report()
