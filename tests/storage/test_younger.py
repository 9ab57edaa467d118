"""What becomes of the mark of a younger player."""

from datetime import UTC, datetime

from server.storage.people.accounts import add_guest, delete_player
from server.storage.people.merges import merge_players
from server.storage.people.younger import set_younger, younger_among

NOW = datetime(2026, 1, 1, tzinfo=UTC)


def guests(db, count):
    return [add_guest(db, "Sam", NOW)[0].id for _ in range(count)]


def test_a_guest_brings_the_mark_along_to_an_account_and_either_id_can_drop_it(db):
    everyone = guest, account, _ = guests(db, 3)
    set_younger(db, guest, younger=True)
    merge_players(db, guest, account)
    assert younger_among(db, everyone) == {guest, account}
    set_younger(db, account, younger=False)
    assert younger_among(db, everyone) == set()


def test_deleting_a_player_erases_the_mark(db):
    (player,) = guests(db, 1)
    set_younger(db, player, younger=True)
    delete_player(db, player, NOW)
    assert younger_among(db, [player]) == set()
