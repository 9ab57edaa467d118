"""Which color and emblem a player starts with, and what becomes of them."""

from datetime import UTC, datetime

from server.avatars import BLANK_AVATAR, BOT_AVATAR, COLORS, EMBLEMS, Avatar, nth_avatar
from server.storage.people import accounts
from server.storage.people.merges import merge_players
from server.storage.people.players import add_player, find_players, new_bot

NOW = datetime(2026, 1, 1, tzinfo=UTC)
TEAL_LEAF, PINK_SUN = Avatar("teal", "leaf"), Avatar("pink", "sun")


def guests(db, count):
    return [accounts.add_guest(db, "Sam", NOW)[0] for _ in range(count)]


def stored(db, *people):
    found = find_players(db, [one.id for one in people])
    return [Avatar(found[one.id].color, found[one.id].emblem) for one in people]


def test_a_pair_comes_again_only_after_all_the_others():
    pairs = len(COLORS) * len(EMBLEMS)
    assert len({nth_avatar(number) for number in range(7, 7 + pairs)}) == pairs


def test_ten_friends_in_a_row_share_no_color_and_no_emblem(db):
    guests(db, 3)
    colors, emblems = zip(*stored(db, *guests(db, 10)), strict=True)
    assert len(set(colors)) == len(set(emblems)) == 10


def test_a_bot_looks_like_no_person(db):
    add_player(db, bot := new_bot("Botticelli", "easy"), NOW)
    assert stored(db, bot) == [BOT_AVATAR]
    assert BOT_AVATAR.color not in COLORS
    assert BOT_AVATAR.emblem not in EMBLEMS


def test_merged_players_look_like_the_account_until_it_is_deleted(db):
    first, second, account, other = guests(db, 4)
    others_own = stored(db, other)
    accounts.set_avatar(db, account.id, TEAL_LEAF)
    merge_players(db, first.id, second.id)
    merge_players(db, second.id, account.id)
    assert stored(db, first, second, account) == [TEAL_LEAF] * 3
    accounts.set_avatar(db, account.id, PINK_SUN)
    assert stored(db, first, second, account) == [PINK_SUN] * 3
    accounts.delete_player(db, account.id, NOW)
    assert stored(db, first, second, account, other) == [BLANK_AVATAR] * 3 + others_own


def test_a_new_avatar_does_not_hide_a_sign_out_that_a_server_has_yet_to_hear_of(db):
    ada, token = accounts.add_guest(db, "Ada", NOW)
    before = accounts.latest_revision(db)
    accounts.revoke_token(db, ada.id, token)
    signed_out = accounts.latest_revision(db)
    accounts.set_avatar(db, ada.id, TEAL_LEAF)
    assert [one.is_only_avatar for one in accounts.changed_since(db, before)] == [False]
    assert [one.is_only_avatar for one in accounts.changed_since(db, signed_out)] == [True]
