"""When the collector may stop everything."""

import pytest

from server.garbage import is_time_to_collect

MILLION = 1_000_000


@pytest.mark.parametrize(
    ("kept", "now", "rooms", "is_time"),
    [
        (MILLION, MILLION + 10, 0, False),
        (MILLION, 2 * MILLION, 0, True),
        (MILLION, 5 * MILLION, 1, False),
        (MILLION, 7 * MILLION, 1, True),
        (20 * MILLION, 39 * MILLION, 1, False),
        (20 * MILLION, 41 * MILLION, 1, True),
    ],
)
def test_rooms_are_stopped_only_when_a_large_heap_has_doubled(kept, now, rooms, is_time):
    assert is_time_to_collect(kept, now, rooms) == is_time
