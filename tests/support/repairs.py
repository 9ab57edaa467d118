"""A club's repairs, made on its database as a route would make them."""

import pytest

from server.clubs.repairs.paper import PaperGame, enter_paper_game
from server.errors import Refusal
from server.storage.clubs.log import Act, find_entry
from server.storage.clubs.roster import add_visitors, role_in
from server.storage.engine.connections import lock_for_writing, open_engine


class Repairs:
    def __init__(self, club):
        self.club, self.site = club, club.site

    def run(self, job, *args):
        engine = open_engine(self.site.settings.database, writing=True)
        try:
            with engine.begin() as db:
                lock_for_writing(db)
                return job(db, *args)
        finally:
            engine.dispose()

    def do(self, change, *args, by=None):
        """By the club's founder, unless another guest is named."""
        act = Act(self.club.id, (by or self.club.organizer).id, self.site.clock.date())
        return self.run(change, act, *args)

    def refused(self, change, *args, by=None):
        """Gives the key of the message, having checked that nothing was stored."""
        before = self.site.every_row()
        with pytest.raises(Refusal) as caught:
            self.do(change, *args, by=by)
        assert self.site.every_row() == before
        return caught.value.message.key

    def visitors(self, *names):
        guests = [self.site.guest(name) for name in names]
        self.run(add_visitors, self.club.id, [one.id for one in guests], self.site.clock.date())
        return guests

    def roles(self, *guests):
        return self.run(lambda db: [role_in(db, self.club.id, one.id) for one in guests])

    def paper(self, *best_first, when=None):
        """Enters a game of Acuity, and gives its id."""
        places = {one.id: place for place, one in enumerate(best_first, 1)}
        paper = PaperGame("acuity", places, when or self.site.clock.date().date())
        return self.run(find_entry, self.club.id, self.do(enter_paper_game, paper)).details["game"]
