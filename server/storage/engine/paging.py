"""One page of a long list."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, TypeVar

from sqlalchemy import CompoundSelect, Connection, Row, Select, bindparam

PAGE_SIZE = 50

T = TypeVar("T")
Query = Select[*tuple[Any, ...]] | CompoundSelect[*tuple[Any, ...]]


@dataclass(frozen=True, slots=True)
class Page(Generic[T]):
    items: Sequence[T]
    number: int
    has_more: bool


def shared_ranks(shown: Sequence[T], page: int, first_rank: int) -> list[int]:
    """The ranks on a page of ordered values. Equal ones share a rank, with earlier pages too."""
    offset = (page - 1) * PAGE_SIZE
    return [first_rank if value == shown[0] else offset + shown.index(value) + 1 for value in shown]


def fetch_page(
    db: Connection,
    query: Query,
    number: int,
    size: int = PAGE_SIZE,
    values: Mapping[str, object] | None = None,
) -> tuple[Sequence[Row[*tuple[Any, ...]]], bool]:
    """The page's rows, and whether more follow. One extra row is cheaper than a count."""
    span = {"page_offset": (number - 1) * size, "page_limit": size + 1}
    rows = db.execute(_paged(query), {**(values or {}), **span}).all()
    return rows[:size], len(rows) > size


@lru_cache(maxsize=64)
def _paged(query: Query) -> Query:
    """SQLAlchemy reads through a statement to find its SQL, unless it has met that very one."""
    return query.offset(bindparam("page_offset")).limit(bindparam("page_limit"))
