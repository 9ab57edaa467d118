"""Printing figures as Markdown."""

from collections.abc import Iterable, Sequence
from statistics import median, quantiles


def print_table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"| {' | '.join(heads)} |")
    print("|---" * len(heads) + "|")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |")
    print()


def share(outcomes: Sequence[bool]) -> str:
    return f"{sum(outcomes):,} of {len(outcomes):,} ({sum(outcomes) / len(outcomes):.1%})"


def median_and_p99(values: Sequence[float]) -> str:
    return f"{median(values):.0f}, {quantiles(values, n=100, method='inclusive')[-1]:.0f}"
