"""The rules of a season's table, and the other figures that a club's pages show."""

from server.clubs.members.changes import admit, remove
from server.clubs.repairs.changes import merge_members
from server.clubs.tables.totals import RECENT_GAMES
from server.games.kit.results import RecordAttempt
from server.storage.people.accounts import delete_player


def test_exact_sums_tie_though_their_rounded_parts_would_not(club):
    ada, ben, cy, di = club.people
    for order in ([cy, di, ada, ben], [cy, di, ada, ben], [cy, ben, di, ada]):
        club.play(*order)
        club.next_night()
    assert club.table()[:2] == [("Cy", 1, 300, 3), ("Di", 2, 167, 3)]
    assert sorted(club.table()[2:]) == [("Ada", 3, 67, 3), ("Ben", 3, 67, 3)]


def test_sums_that_only_look_equal_do_not_tie(club):
    ada, ben, cy, di = club.people
    for winner, loser, games in ((ada, cy, 15), (ben, di, 14)):
        for number in range(games):
            club.play(*((loser, winner) if number else (winner, loser)))
    assert club.table()[2:] == [("Ben", 3, 7, 1), ("Ada", 4, 7, 1)]


def test_only_the_best_nights_count_in_the_table_its_movement_and_the_race(club):
    ada, ben, cy, _ = club.people
    season = club.next_season(best_nights=2)
    for order in ([ada, ben], [(ada, ben)], [ben, ada], [ben, cy, ada]):
        club.next_night()
        club.play(*order)
    history = club.history()
    assert club.table() == [("Ben", 1, 200, 4), ("Ada", 2, 150, 4), ("Cy", 3, 50, 1)]
    moves = [(row.rank_before, row.gain) for row in history.movement(season)]
    assert moves == [(1, 50), (1, 0), (None, 50)]
    assert history.race(season, [ben, cy]) == {ben: [0, 50, 150, 200], cy: [0, 0, 0, 50]}
    first = history.nights(season)[0].id
    assert [row.gain for row in history.movement(season, first)] == [0, 100, 0]


def test_a_night_across_two_seasons_counts_in_each_and_is_attended_once(club):
    ada, ben, *_ = club.people
    club.play(ada, ben)
    club.next_season()
    club.play(ben, ada)
    history = club.history()
    assert club.table(history.seasons[0]) == [("Ada", 1, 100, 1), ("Ben", 2, 0, 1)]
    assert club.table() == [("Ben", 1, 100, 1), ("Ada", 2, 0, 1)]
    (night,) = history.all_nights
    assert [(it.rank, it.points, it.games) for it in night.standings] == [(1, 100, 2)] * 2
    assert sorted(row.nights for row in history.attendance()) == [0, 0, 1, 1]


def test_bots_and_visitors_are_rivals_but_are_not_listed(club):
    ada, visitor = club.people[0], club.visitor("Vi")
    club.play(visitor, ada, club.bot)
    assert club.table() == [("Ada", 1, 50, 1)]
    assert [one.player.id for one in club.history().ladder("acuity")] == [ada]
    club.do(admit, visitor)
    assert club.table() == [("Vi", 1, 100, 1), ("Ada", 2, 50, 1)]
    assert club.history().rivals(ada) == [(visitor, 0, 1, 0)]


def test_a_game_played_together_is_attendance_and_a_record_but_no_points(club):
    ada, ben, *_ = club.people
    for team, value in (((ada, ben), 90), ((ada, ben), 70), ((ada, ben), 80), ((ada,), 75)):
        club.play(team, unrated="no-rivals", attempt=RecordAttempt("solitaire-6x6", value))
    history = club.history()
    assert club.table() == history.ladder("acuity") == history.house_records() == []
    assert {row.member for row in history.attendance() if row.nights} == {ada, ben}
    board = history.contests()["solitaire-6x6"]
    assert [(set(it.team), it.attempt.value) for it in board] == [({ada, ben}, 70), ({ada}, 75)]


def test_playing_alone_can_set_a_record_but_is_no_night_that_the_others_missed(club):
    ada, ben, *_ = club.people
    club.play(ada, ben)
    club.next_night()
    club.play(ada, unrated="no-rivals", attempt=RecordAttempt("solitaire-6x6", 90))
    history = club.history()
    assert (len(history.all_nights), list(history.contests())) == (1, ["solitaire-6x6"])


def test_a_member_with_two_seats_keeps_the_better_and_is_not_their_own_rival(club):
    (ada, ben, cy, _), phone = club.people, club.visitor("Ben's phone")
    club.play(ada, phone, cy, ben)
    club.play(ben, phone)
    club.play((ben, phone), unrated="no-rivals", attempt=RecordAttempt("solitaire-6x6", 1))
    club.do(merge_members, phone, ben)
    assert club.table() == [("Ada", 1, 100, 1), ("Ben", 2, 50, 1), ("Cy", 3, 0, 1)]
    assert club.history().contests() == {}


def test_a_title_is_shared_by_a_tie_and_kept_by_whoever_has_gone(club):
    ada, ben, cy, _ = club.people
    club.play((ben, cy), ada)
    club.next_season()
    club.next_season()
    club.play(ben, cy, ada)
    club.do(remove, ben)
    delete_player(club.db, cy, club.now)
    (title,) = club.history().titles()
    assert (title.season.number, {row.member for row in title.champions}) == (1, {ben, cy})
    assert club.table() == [("Ada", 1, 0, 1)]


def test_four_people_have_records_and_streaks_after_a_few_nights(club):
    ada, ben, cy, di = club.people
    for games in ([[ada, ben], [ada, cy]], [[ada, cy], [cy, ada], [cy, ada]], [[ben, ada]]):
        club.next_night()
        for order in games:
            club.play(*order)
    history = club.history()
    assert [
        (it.kind, it.value, [h.member for h in it.holders]) for it in history.house_records()
    ] == [
        ("best-night", 200, [ada, cy]),
        ("most-wins-in-a-night", 2, [ada, cy]),
        ("winning-streak", 3, [ada]),
        ("most-wins", 3, [ada]),
    ]
    assert history.attendance() == [(ada, 3, 3, 3), (ben, 2, 1, 1), (cy, 2, 0, 2), (di, 0, 0, 0)]


def test_the_latest_games_keep_their_rating_changes_and_repeated_wins_count_for_less(club):
    ada, ben, *_ = club.people
    ids = [club.play(ada, ben) for _ in range(RECENT_GAMES - 1)]
    club.next_night()
    ids += [club.play(ada, ben) for _ in range(2)]
    history = club.history()
    changes = [it[ada] for it in history.totals.rating_changes.values()]
    assert list(history.totals.rating_changes) == ids[1:]
    assert [it.weight for it in (*changes[:3], *changes[-2:])] == [0.5, 0.25, 0, 1, 0.5]
    assert changes[-1].rating_after == history.ladder("acuity")[0].skill.rating
