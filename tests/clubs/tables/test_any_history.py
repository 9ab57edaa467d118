"""After any run of games, reads and repairs, a club's figures are as if made from nothing."""

from collections import Counter
from contextlib import suppress
from datetime import timedelta
from itertools import permutations
from random import Random

import pytest
from sqlalchemy import select

from server.clubs.members.changes import admit, remove
from server.clubs.repairs.changes import merge_members, rename_member, void_game
from server.clubs.repairs.paper import PaperGame, enter_paper_game
from server.clubs.repairs.undoing import undo
from server.clubs.tables.snapshots import renew, store
from server.clubs.tables.stored_games import games_of_club
from server.clubs.tables.totals import ClubTotals
from server.errors import Refusal
from server.games.kit.results import RecordAttempt
from server.storage.clubs.log import find_entry
from server.storage.history import corrections
from server.storage.people.accounts import delete_player
from server.storage.people.merges import merge_players
from server.storage.tables import games
from tests.clubs.tables.oracle import Oracle, Played

STEPS = 150


class Life:
    """Each method named in `ODDS` is a thing that may happen next."""

    ODDS = (
        *(("play", 14), ("read", 8), ("store_late", 2), ("next_night", 3), ("next_season", 1)),
        *(("newcomer", 3), ("admit", 2), ("remove", 1), ("repair", 5), ("undo", 3)),
        *(("repair_and_undo", 4), ("void_as_operator", 1), ("sign_in", 1), ("delete", 1)),
    )

    def __init__(self, club, rng):
        self.club, self.db, self.rng = club, club.db, rng
        self.played, self.entries, self.renewals = {}, [], []
        self.voided_by_club, self.voided_by_operator = set(), set()
        self.done = Counter()
        self.play()

    def step(self):
        (name,) = self.rng.choices(*zip(*self.ODDS, strict=True))
        with suppress(Refusal), self.db.begin_nested():
            getattr(self, name)()
            self.done[name] += 1

    def play(self):
        seated = self.rng.sample([*self.club.people, self.club.bot], self.rng.randint(1, 5))
        scores = {one: self.rng.randrange(3) for one in seated}
        unrated = self.rng.choice([None, None, None, "short-clock", "no-rivals"])
        attempt = RecordAttempt("solitaire-6x6", self.rng.randrange(99))
        about = {"unrated": unrated, "attempt": attempt if unrated == "no-rivals" else None}
        self._remember(self.club.score(scores, **about), scores, unrated)

    def read(self):
        self.renewals.append(renew(self.db, self.club.past()))
        store(self.db, self.renewals[-1])
        assert self.club.behind() == 0

    def store_late(self):
        """As a slow worker or another server may, long after the past has changed."""
        if self.renewals:
            store(self.db, self.rng.choice(self.renewals))

    def next_night(self):
        self.club.next_night()

    def next_season(self):
        self.club.next_season(self.rng.choice([None, 1, 2]))

    def newcomer(self):
        self.club.people.append(self.club.visitor(f"Guest {len(self.club.people)}"))

    def admit(self):
        self.club.do(admit, self._anyone())

    def remove(self):
        self.club.do(remove, self._anyone())

    def repair(self):
        match self.rng.choice(["merge", "rename", "void", "paper"]):
            case "merge":
                number = self.club.do(merge_members, self._anyone(), self._anyone())
            case "rename":
                number = self.club.do(rename_member, self._anyone(), f"Name {self.rng.random()}")
            case "void":
                number = self.club.do(void_game, game := self.rng.choice(list(self.played)))
                self.voided_by_club.add(game)
            case _:
                number = self._enter_paper_game()
        self.entries += [number] if number else []
        return number

    def undo(self, number=None):
        if self.entries:
            number = number or self.rng.choice(self.entries)
            entry = find_entry(self.db, self.club.club.id, number)
            if self.club.do(undo, number) and "game" in entry.details:
                voided = self.voided_by_club
                (voided.add if entry.kind == "entered" else voided.discard)(entry.details["game"])

    def repair_and_undo(self):
        before = self.club.history()
        if number := self.repair():
            self.read()
            self.undo(number)
            after = self.club.history()
            assert (after.totals, _shown(after)) == (before.totals, _shown(before))

    def void_as_operator(self):
        game = self.rng.choice(list(self.played))
        corrections.void_game(self.db, game, voided=game not in self.voided_by_operator)
        self.voided_by_operator ^= {game}

    def sign_in(self):
        merge_players(self.db, self._anyone(), self._anyone())

    def delete(self):
        delete_player(self.db, self._anyone(), self.club.now)

    def oracle(self, member_ids):
        voided = self.voided_by_club | self.voided_by_operator
        counted = [game for number, game in self.played.items() if number not in voided]
        return Oracle(counted, member_ids, self.club.bot)

    def _anyone(self):
        return self.rng.choice(self.club.people[1:])

    def _enter_paper_game(self):
        members = [one for one in self.club.people if one in self.club.history().roster.admitted]
        places = {one: self.rng.randint(1, 3) for one in members[-3:]}
        day = (self.club.now - timedelta(days=self.rng.randrange(10))).date()
        number = self.club.do(enter_paper_game, PaperGame("acuity", places, day))
        game = find_entry(self.db, self.club.club.id, number).details["game"]
        self._remember(game, {one: -place for one, place in places.items()}, None)
        return number

    def _remember(self, game_id, scores, unrated):
        where = select(games.c.room_code, games.c.season_id, games.c.finished_at)
        row = self.db.execute(where.where(games.c.id == game_id)).one()
        self.played[game_id] = Played(*row, scores, unrated)


def _shown(history):
    names = {one.id: one.name for one in history.roster.admitted.values()}
    return names, [history.table(season) for season in history.seasons], history.ladder("acuity")


def _check_against_a_fold_from_nothing(club, history):
    totals = ClubTotals()
    for game in games_of_club(club.db, club.club.id):
        if not game.is_voided:
            totals.add(game, history.roster.member_ids)
    assert history.totals == totals


def _check_against_the_oracle(oracle, history):
    admitted = history.roster.admitted
    ever = [one.id for one in history.roster.members.values() if one.role != "visitor"]
    for season in history.seasons:
        table = {member: tuple(rest) for member, *rest in history.table(season)}
        assert table == oracle.table(season, admitted if season == history.seasons[-1] else ever)
    came = {row.member: row.nights for row in history.attendance()}
    assert came == {member: oracle.nights_of(member) for member in admitted}
    for one, rival in permutations(admitted, 2):
        assert history.head_to_head(one, rival).wins == oracle.ahead[one, rival]
    rated = {key[2]: it.mu for key, it in oracle.ladders.ratings.items() if key[1] == "all"}
    ladder = {one.player.id: one.skill.mu for one in history.ladder("acuity")}
    assert ladder == pytest.approx({one: mu for one, mu in rated.items() if one in admitted})


@pytest.mark.parametrize("seed", range(2))
def test_what_is_served_is_what_a_rebuild_and_an_oracle_give(club, seed):
    club.people += [club.member(name) for name in ("Ed", "Flo", "Gus")]
    life = Life(club, Random(seed))
    for _ in range(STEPS):
        life.step()
        history = club.history()
        _check_against_a_fold_from_nothing(club, history)
        _check_against_the_oracle(life.oracle(history.roster.member_ids), history)
    assert min(life.done[name] for name in ("play", "read", "repair", "repair_and_undo")) > 3
