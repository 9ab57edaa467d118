"""A season's table as one night has moved it, in the shape that static/clubs/season.js reads."""

from collections.abc import Sequence

from server.clubs.pages.story import Story, lead_story
from server.clubs.show.faces import face
from server.clubs.tables.night import ClubNight
from server.clubs.tables.reading import ClubHistory
from server.clubs.tables.season import MovedStanding
from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.i18n.language import Language
from server.storage.clubs.clubs import Season


def moved_season(
    history: ClubHistory, season: Season, night: ClubNight, viewer: PlayerId | None, words: Language
) -> Json | None:
    """Rows go by their positions, since a player's id would lead a guest to their public page."""
    table = history.movement(season, night.id)
    story = lead_story(table, is_over=season != history.seasons[-1])
    if story is None:
        return None
    own = history.roster.member_ids.get(viewer) if viewer else None
    kind, newsmakers = _news(story)
    rows = [
        face(history.roster.members[row.member], words)
        | {
            "id": str(position),
            "rank": row.rank,
            "points": row.points,
            "was": row.rank_before and {"rank": row.rank_before, "points": row.points_before},
            "played": row.member in night.scores,
            "is_own": row.member == own,
            "is_news": row in newsmakers,
        }
        for position, row in enumerate(table)
    ]
    return {"title": words.text(season.title), "rows": rows, "news": kind}


def _news(story: Story) -> tuple[str, Sequence[MovedStanding]]:
    """A screen has room for one short line: a change at the top, or else the biggest climb."""
    kind, heroes, _ = story.headline
    if kind == "title":
        return kind, heroes
    if len(story.leaders) > 1:
        return "level", story.leaders
    if kind == "early-lead":
        return kind, heroes
    if kind in ("takes-lead", "breaks-tie"):
        return "takes-lead", heroes
    if len(story.climbers) == 1:
        return "climb", story.climbers
    return (kind, heroes) if len(heroes) == 1 else ("stays", story.leaders)
