"""Reading a club's games, and with them all that its pages show."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from sqlalchemy import Connection, select

from server.clubs.tables.season import SeasonStanding, season_table
from server.clubs.tables.totals import ClubGame, ClubNight, ClubTotals, Placed
from server.games.kit.results import RecordAttempt
from server.rankings.ratings import Skill
from server.storage.clubs.clubs import Season, seasons_of
from server.storage.clubs.roster import Roster, read_roster
from server.storage.history.past_games import Ranked
from server.storage.history.scope import IS_VOIDED
from server.storage.people.players import SEAT_ID, Listed
from server.storage.tables import games, results, rooms, seasons
from server.web.lookups import Membership


@dataclass(frozen=True, slots=True)
class ClubHistory:
    roster: Roster
    seasons: list[Season]
    """Oldest first."""
    totals: ClubTotals

    def nights(self, season: Season) -> list[ClubNight]:
        """Oldest first."""
        return sorted(self.totals.nights.get(season.id, {}).values(), key=lambda it: it.began_at)

    def table(self, season: Season, nights: int | None = None) -> list[SeasonStanding]:
        """As it stood after so many nights. A past season keeps those who have gone since."""
        members = self.roster.members.values()
        is_past = season != self.seasons[-1]
        listed = {it.id for it in members if it.is_admitted or (is_past and it.role == "removed")}
        return season_table(self.nights(season)[:nights], season.best_nights, listed)

    def ladder(self, game: str) -> list[Ranked]:
        admitted = self.roster.admitted
        rated = [
            (Skill(total.mu, total.sigma, total.games), total.wins, admitted[member])
            for (of_game, _, member), total in self.totals.ladders.ratings.items()
            if of_game == game and member in admitted
        ]
        rated.sort(key=lambda one: (one[0].mu, one[2].id), reverse=True)
        shown = [skill.rating for skill, _, _ in rated]
        return [
            Ranked(
                shown.index(skill.rating) + 1,
                Listed(one.id, one.name, None, one.color, one.emblem),
                skill,
                wins,
            )
            for skill, wins, one in rated
        ]


def read_history(db: Connection, viewer: Membership) -> ClubHistory:
    """Only a member has a `Membership`, and a member sees all of a club."""
    club_id = viewer.club.id
    roster, totals = read_roster(db, club_id), ClubTotals()
    for game in games_of_club(db, club_id):
        totals.add(game, roster.member_ids)
    return ClubHistory(roster, seasons_of(db, club_id), totals)


def games_of_club(db: Connection, club_id: str) -> Iterator[ClubGame]:
    """Those that are finished and not voided, in the order in which they ended."""
    about = games.c.id, rooms.c.night_id, games.c.season_id, games.c.game, games.c.finished_at
    rows = db.execute(
        select(*about, games.c.unrated, games.c.length, games.c.attempt)
        .add_columns(SEAT_ID, results.c.rank, results.c.counted)
        .select_from(games.join(rooms).join(results))
        .where(games.c.season_id.in_(select(seasons.c.id).where(seasons.c.club_id == club_id)))
        .where(~IS_VOIDED)
        .order_by(games.c.closing_number, results.c.rank, SEAT_ID)
    )
    for _, group in groupby(rows, key=lambda row: row.id):
        first, *_ = of_game = list(group)
        attempt = first.attempt and RecordAttempt(**first.attempt)
        placed = [Placed(*row[-3:]) for row in of_game]
        yield ClubGame._make((*first[:7], attempt, placed))
