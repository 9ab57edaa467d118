"""Whatever is played, merged, voided, banned, deleted and undone, the totals are what the rules
make of the games that remain. The model here shares only the rating's arithmetic with the server.
"""

from collections import Counter, defaultdict
from dataclasses import replace
from datetime import timedelta
from itertools import permutations

import pytest
from sqlalchemy import select

from server.games.kit.results import RecordAttempt
from server.rankings.ratings import Skill, rate, weights
from server.storage.history.corrections import ban_player, void_game
from server.storage.history.rebuild import is_rebuild_due, rebuild
from server.storage.people.accounts import delete_player
from server.storage.people.merges import merge_players
from server.storage.tables import careers, ratings, records, results, rivalries
from tests.support.random_past import Past


class Model:
    def __init__(self):
        self.games, self.voided, self.banned, self.merged, self.deleted = (
            [],
            set(),
            set(),
            {},
            set(),
        )

    def end(self, game):
        holders = {one.player: one.player for one in game.closing.result.standings}
        for seat in holders:
            if seat in self.merged and self.merged[seat] not in holders.values():
                holders[seat] = self.merged[seat]
        self.games.append((game, holders, {one for one in holders if self.is_deleted(one)}))

    def merge(self, player, into):
        self.merged = {one: into if to == player else to for one, to in self.merged.items()}
        self.merged[player] = into
        if player in self.banned:
            self.banned.add(into)
        for _, holders, _ in self.games:
            if into not in holders.values():
                holders.update({seat: into for seat, one in holders.items() if one == player})

    def is_banned(self, player):
        return self.merged.get(player, player) in self.banned

    def is_deleted(self, player):
        return self.merged.get(player, player) in self.deleted

    def totals(self):
        sums = Sums()
        for game, holders, newcomers in self.games:
            if game.audience != "public" or game.id in self.voided:
                continue
            closing = game.closing
            if closing.result.attempt and not any(map(self.is_banned, holders)):
                sums.attempt(game, ",".join(sorted(holders.values())))
            if len(holders) > 1 and closing.unrated in (None, "short-clock"):
                people = [one for one in closing.people if not self.is_banned(one.player)]
                sums.forget_skills({holders[seat] for seat in newcomers})
                sums.contest(game, [replace(one, player=holders[one.player]) for one in people])
                sums.forget_skills(self.merged)
                sums.leads = _without(self.merged, sums.leads)
        gone = self.deleted | self.merged.keys()
        return {
            "results": sums.changes,
            "ratings": _without(gone, sums.skills),
            "careers": _without(gone, {key: +it for key, it in sums.careers.items()}),
            "rivalries": _without(self.merged, {key: +it for key, it in sums.rivalries.items()}),
            "records": _without(gone, sums.records),
        }


class Sums:
    def __init__(self):
        self.changes, self.skills, self.leads, self.records = {}, {}, {}, {}
        self.careers, self.rivalries = defaultdict(Counter), defaultdict(Counter)

    def forget_skills(self, players):
        self.skills = _without(players, self.skills)

    def attempt(self, game, team):
        attempt = game.closing.result.attempt
        new = attempt.value, game.id
        self.records[attempt.contest, team] = min(
            new, self.records.get((attempt.contest, team), new)
        )

    def contest(self, game, people):
        is_rated, leads = not game.closing.unrated and len(people) > 1, {}
        for one in people:
            career = self.careers[one.player, game.game]
            career.update(games=1, wins=int(one.rank == 1), right_answers=3, took_ms=900)
        for one, rival in permutations(people, 2):
            pair, won, lost = (
                (one.player, rival.player),
                one.rank < rival.rank,
                one.rank > rival.rank,
            )
            self.rivalries[pair].update(games=1, wins=int(won), losses=int(lost))
            lead, since = self.leads.get(pair, (0, game.at))
            if game.at - since >= timedelta(days=1):
                lead, since = 0, game.at
            leads[pair], self.leads[pair] = lead, (lead + is_rated * (won - lost), since)
        if is_rated:
            length = game.closing.result.length
            self._rate(
                game, people, {one: length * it for one, it in weights(people, leads).items()}
            )

    def _rate(self, game, people, weight):
        for period in (f"{game.at:%Y-%m}", f"{game.at:%Y}", "all"):
            before = {one: self.skills.get((game.game, period, one), Skill()) for one in weight}
            after = rate(people, before, weight)
            self.skills |= {(game.game, period, one): skill for one, skill in after.items()}
        for one, skill in after.items():
            self.changes[game.id, one] = before[one].rating, skill.rating, skill.games, weight[one]


def _without(players, by_key):
    return {key: it for key, it in by_key.items() if set(key).isdisjoint(players)}


def stored(db):
    def counted(table, *names):
        rows = db.execute(select(table))
        return {row[:2]: +Counter({name: getattr(row, name) for name in names}) for row in rows}

    rated = results.c["game_id", "player_id", "rating_before", "rating_after"]
    changes = db.execute(select(*rated, results.c.rated_number, results.c.weight))
    return {
        "results": {row[:2]: row[2:] for row in changes if set(row[2:]) != {None}},
        "ratings": {row[:3]: Skill(*row[3:6]) for row in db.execute(select(ratings))},
        "careers": counted(careers, "games", "wins", "right_answers", "took_ms"),
        "rivalries": counted(rivalries, "games", "wins", "losses"),
        "records": {row[:2]: (row.value, row.game_id) for row in db.execute(select(records))},
    }


def play(past, model):
    rng = past.rng
    while len(past.under_way) < 3:
        players = rng.sample(past.people, rng.choice([1, 1, 2, 2, 3, 4]))
        past.start(players, audience=rng.choice(["public"] * 4 + ["players", "club"]))
    attempt = RecordAttempt("contest", rng.randrange(4)) if rng.random() < 0.5 else None
    past.finish(rng.choice([None] * 5 + ["short-clock", "no-rivals"]), attempt)
    model.end(past.ended[-1])


def void_or_undo(past, model):
    game_id = past.rng.choice([*sorted(model.voided), past.rng.choice(past.ended).id])
    model.voided ^= {game_id}
    void_game(past.db, game_id, voided=game_id in model.voided)


def ban_or_undo(past, model):
    banned = [one for one in past.people if one.id in model.banned]
    player = past.rng.choice([*banned, past.rng.choice(past.people)]).id
    model.banned ^= {player}
    ban_player(past.db, player, banned=player in model.banned)


def merge(past, model):
    player, into = _take_one(past), past.rng.choice(past.people).id
    model.merge(player, into)
    merge_players(past.db, player, into, short_history=past.rng.choice([0, None]))


def delete(past, model):
    model.deleted.add(player := _take_one(past))
    delete_player(past.db, player, past.now)


def _take_one(past):
    return past.people.pop(past.rng.randrange(len(past.people))).id


@pytest.mark.parametrize("seed", range(4))
def test_the_totals_are_a_fold_of_what_counts_whenever_no_rebuild_is_due(db, seed):
    past, model = Past(db, seed, people=8), Model()
    steps = [play] * 45 + [void_or_undo] * 12 + [ban_or_undo] * 8 + [merge] * 3 + [delete]
    past.rng.shuffle(steps)
    for step in [play] * 5 + steps:
        step(past, model)
        if is_rebuild_due(db) and past.rng.random() < 0.5:
            rebuild(db)
        if not is_rebuild_due(db):
            assert stored(db) == model.totals(), step.__name__
    rebuild(db)
    assert stored(db) == model.totals()
    assert all(model.totals().values())
