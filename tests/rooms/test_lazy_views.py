"""The parts of a view that are drawn only when they change."""

from server.games.kit.lazy import Each, Lazy
from server.rooms.sync.patches import as_sent, patch


def test_only_the_items_that_differ_are_drawn_for_a_patch():
    drawn = []

    def parity(number):
        drawn.append(number)
        return {"is_odd": number % 2 == 1}

    rows = Each(Each(parity))
    before, after = Lazy(rows, ((1, 2), (3, 4))), Lazy(rows, ((1, 2), (5, 7)))
    assert patch({"rows": before}, {"rows": after}) == [
        {"op": "replace", "path": "/rows/1/1/is_odd", "value": True}
    ]
    assert drawn == [3, 5, 4, 7]


def test_a_list_of_another_length_or_drawn_another_way_is_replaced():
    texts = Each(str)
    before = {"items": Lazy(texts, (1, 2))}
    assert as_sent(before) == {"items": ["1", "2"]}
    assert patch(before, {"items": Lazy(texts, (1, 2, 3))}) == [
        {"op": "replace", "path": "/items", "value": ["1", "2", "3"]}
    ]
    assert patch(before, {"items": Lazy(len, (1, 2))}) == [
        {"op": "replace", "path": "/items", "value": 2}
    ]
