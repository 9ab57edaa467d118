"""A night as one spreadsheet for its host, with a row for each person who came."""

from fastapi import Response
from sqlalchemy import Connection

from server.i18n.catalog import language
from server.i18n.message import message
from server.names import distinct_names, shown_name
from server.storage.history.night_scores import scored_games
from server.storage.history.nights import Night
from server.storage.history.time_zone import stored_zone
from server.storage.people.players import find_players
from server.web.exports import spreadsheet
from server.web.pages.rendering import Render
from server.web.pages.templating import game_title

_COLUMNS = (
    message("spreadsheet-name"),
    message("spreadsheet-own-name"),
    message("spreadsheet-rank"),
    message("spreadsheet-points"),
    message("spreadsheet-games"),
    message("spreadsheet-wins"),
    message("spreadsheet-award"),
)


def night_spreadsheet(db: Connection, render: Render, night: Night) -> Response:
    """It has the name that each typed too, or a teacher could not tell who "Brave Otter" was."""
    words, played = language(render.language), scored_games(db, render.scope, night.id)
    columns = list(_COLUMNS)
    for number, game in enumerate(played, start=1):
        title = game_title(game.game, game.settings)
        columns.append(message("spreadsheet-game-rank", number=number, game=title))
        columns.append(message("spreadsheet-game-score", number=number, game=title))

    people = find_players(db, night.players)
    own_names = distinct_names(people[one].name for one in night.players)
    typed = dict(zip(night.players, own_names, strict=True))
    standings = {row.player: row for row in night.tally.standings}
    awards = {award.player: words.text(award.title) for award in night.awards}
    # After the standings come those who played only in a team, and then guests who never played.
    guests = (one for one in night.players if not (render.visitor and one == render.visitor.id))
    ids = dict.fromkeys([*standings, *(player.id for player in night.played_by), *guests])
    rows = []
    for player in (night.players[one] for one in ids if not night.players[one].bot):
        row = standings.get(player.id)
        rows.append(
            [
                words.text(shown_name(player.name)),
                words.text(shown_name(typed[player.id])),
                row and row.rank,
                row and row.points,
                sum(player.id in game.placings for game in played),
                row and row.wins,
                awards.get(player.id),
                *(cell for game in played for cell in game.placings.get(player.id, (None, None))),
            ]
        )
    filename = f"game-night-{night.began_at.astimezone(stored_zone(db)):%Y-%m-%d}.csv"
    return spreadsheet(filename, list(map(words.text, columns)), rows)
