"""A club whose games are stored directly, so that a test can have any result at once."""

from datetime import UTC, datetime, timedelta

from benchmarks.clubs.filling import add_game, add_night
from server.clubs.members.founding import found_club
from server.clubs.tables.reading import read_history
from server.clubs.tables.snapshots import read_past, renew, results_to_fold, store
from server.storage.clubs.clubs import add_season
from server.storage.clubs.log import Act
from server.storage.clubs.roster import add_visitors, read_roster, set_role
from server.storage.people.accounts import add_guest
from server.storage.people.players import add_player, new_bot
from server.web.lookups import Membership


class StoredClub:
    def __init__(self, db, *names):
        self.db, self.now = db, datetime(2030, 1, 3, 20, tzinfo=UTC)
        self.founder, self.token = add_guest(db, names[0], self.now)
        self.club = found_club(db, "Thursdays", self.founder.id, self.now)
        self.people = [self.founder.id, *map(self.member, names[1:])]
        self.bot = (bot := new_bot("Robot", "medium")).id
        add_player(db, bot, self.now)
        self.next_night()

    def visitor(self, name):
        player = add_guest(self.db, name, self.now)[0].id
        add_visitors(self.db, self.club.id, [player], self.now)
        return player

    def member(self, name):
        set_role(self.db, self.club.id, [player := self.visitor(name)], "member", self.now)
        return player

    def next_night(self):
        self.now += timedelta(weeks=1)
        self.code = add_night(self.db, self.club, self.founder.id, self.now)

    def next_season(self, best_nights=None):
        self.now += timedelta(minutes=1)
        return add_season(self.db, self.club.id, None, best_nights, self.now)

    def play(self, *best_first, **about):
        """Those in a tuple tie. Gives the game's id."""
        groups = [it if isinstance(it, tuple) else (it,) for it in best_first]
        return self.score({one: -n for n, tied in enumerate(groups) for one in tied}, **about)

    def score(self, scores, **about):
        self.now += timedelta(minutes=1)
        return add_game(self.db, self.code, scores, self.now, bots=[self.bot], **about)

    def do(self, change, *args):
        """As the server's operator, who cannot lose the right to."""
        return change(self.db, Act(self.club.id, None, self.now), *args)

    def history(self):
        return read_history(self.db, Membership(self.club, self.founder, is_organizer=True))

    def table(self, season=None):
        """Each row as its name, rank, points and nights."""
        history = self.history()
        rows = history.table(season or history.seasons[-1])
        return [(history.roster.members[member].name, *rest) for member, *rest in rows]

    def past(self):
        return read_past(self.db, self.club.id, read_roster(self.db, self.club.id).member_ids)

    def snapshot(self):
        store(self.db, renew(self.db, self.past()))

    def behind(self):
        """How many results the next reader would have to fold."""
        return results_to_fold(self.db, self.past())
