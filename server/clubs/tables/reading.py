"""All that a club's pages show. Members are given by their ids in `roster.members`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from sqlalchemy import Connection

from server.clubs.tables.attendance import Attendance, attendance
from server.clubs.tables.ladder import club_ladder
from server.clubs.tables.night import ClubNight
from server.clubs.tables.records import HouseRecord, contest_board, house_records
from server.clubs.tables.rivals import HeadToHead
from server.clubs.tables.season import (
    MovedStanding,
    SeasonStanding,
    moved,
    running_points,
    season_table,
)
from server.clubs.tables.snapshots import read_past, read_totals
from server.clubs.tables.totals import ClubRecord, ClubTotals
from server.errors import Refusal
from server.games.catalog import all_contests
from server.games.kit.seats import PlayerId
from server.i18n.message import message
from server.storage.clubs.clubs import Season, seasons_of
from server.storage.clubs.roster import Member, Roster, read_roster
from server.storage.history.leaderboards import Ranked
from server.web.lookups import Membership


class Title(NamedTuple):
    season: Season
    champions: list[SeasonStanding]
    """Those who tie share it."""


@dataclass(frozen=True)
class ClubHistory:
    roster: Roster
    seasons: list[Season]
    """Oldest first."""
    totals: ClubTotals

    def season(self, season_id: str | None) -> Season:
        """The current one, unless one is named."""
        for season in reversed(self.seasons):
            if season_id in (None, season.id):
                return season
        raise Refusal("not-found", message("refused-unknown-season"))

    def nights(self, season: Season) -> list[ClubNight]:
        """Oldest first, each with the games that belong to this season. One person is no night."""
        nights = self.totals.nights.get(season.id, {}).values()
        return _oldest_first(night for night in nights if len(night.scores) > 1)

    @cached_property
    def all_nights(self) -> list[ClubNight]:
        """Oldest first, and each whole, even if a season ended during it."""
        whole: dict[str, ClubNight] = {}
        for part in (night for season in self.seasons for night in self.nights(season)):
            if earlier := whole.get(part.id):
                whole[part.id] = ClubNight(part.id, min(earlier.began_at, part.began_at))
                for one in (earlier, part):
                    whole[part.id].add(one.totals, one.games)
            else:
                whole[part.id] = part
        return _oldest_first(whole.values())

    def table(self, season: Season, nights: int | None = None) -> list[SeasonStanding]:
        """Best first, as it stood after so many nights."""
        return season_table(self.nights(season)[:nights], season.best_nights, self._listed(season))

    def movement(self, season: Season, night_id: str | None = None) -> list[MovedStanding]:
        """The table as it stands, beside what it would be without that night, or the last."""
        nights = self.nights(season)
        others = [it for it in nights if it.id != night_id] if night_id else nights[:-1]
        before = season_table(others, season.best_nights, self._listed(season))
        return moved(before, self.table(season))

    def race(self, season: Season, members: Iterable[PlayerId]) -> dict[PlayerId, list[float]]:
        """Their points after each of the season's nights."""
        nights = self.nights(season)
        return {member: running_points(nights, season.best_nights, member) for member in members}

    def titles(self) -> Iterator[Title]:
        """Of the seasons that have ended with anyone in their table, newest first."""
        for season in reversed(self.seasons[:-1]):
            if rows := self.table(season):
                yield Title(season, [row for row in rows if row.rank == 1])

    def ladder(self, game: str) -> list[Ranked]:
        """The ranked and then the provisional, each best first."""
        return club_ladder(self.totals.ratings.get(game, {}), self._admitted)

    def house_records(self) -> list[HouseRecord]:
        return house_records(self.all_nights, self.totals.careers, self._admitted)

    def contests(self) -> dict[str, list[ClubRecord]]:
        """Each team's best, best first, in the contests that have any."""
        boards = {
            name: contest_board(self.totals.records.get(name, {}).values(), self._admitted)
            for name in all_contests()
        }
        return {name: board for name, board in boards.items() if board}

    def head_to_head(self, member: PlayerId, rival: PlayerId) -> HeadToHead:
        return self.totals.rivalries.between(member, rival)

    def rivals(self, member: PlayerId) -> list[HeadToHead]:
        """The members whom they have played, most often first."""
        everyone = (self.head_to_head(member, rival) for rival in self._admitted)
        return sorted((it for it in everyone if it.games), key=lambda it: -it.games)

    def attendance(self, season: Season | None = None) -> list[Attendance]:
        """In that season, or ever."""
        if season is None:
            return attendance(self.all_nights, self._admitted)
        return attendance(self.nights(season), self._listed(season))

    @cached_property
    def _admitted(self) -> dict[PlayerId, Member]:
        return self.roster.admitted

    def _listed(self, season: Season) -> list[PlayerId]:
        """A past season keeps those who have gone since, so that its title never changes hands."""
        if season == self.seasons[-1]:
            return list(self._admitted)
        return [one.id for one in self.roster.members.values() if one.role != "visitor"]


def read_history(db: Connection, viewer: Membership) -> ClubHistory:
    """Only a member has a `Membership`, and a member sees all of a club."""
    club_id = viewer.club.id
    roster = read_roster(db, club_id)
    totals = read_totals(db, read_past(db, club_id, roster.member_ids))
    return ClubHistory(roster, seasons_of(db, club_id), totals)


def _oldest_first(nights: Iterable[ClubNight]) -> list[ClubNight]:
    return sorted(nights, key=lambda night: night.began_at)
