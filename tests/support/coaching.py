"""Games for the coach to go over, and players of Acuity with a known eye."""

from datetime import UTC, datetime
from functools import cache
from random import Random
from types import SimpleNamespace

from server.games.acuity.board import kind_of, lay
from server.games.acuity.coaching.looks import Look
from server.games.acuity.settings import AcuitySettings
from server.games.acuity.sprint.dealing import deal
from server.games.kit.coaching import Moment
from server.games.kit.seats import Seats
from server.storage.people.players import Player
from server.web.pages.rendering import Render
from tests.support.answers import right_matches, wrong_match
from tests.support.playing import fill_grid
from tests.support.short_games import game_page, seated, store_magazine
from tests.web.browsers import words

TILE_S = 30


def advice_for(game, harness, player="ada", part=0):
    if harness.result is None:
        harness.abandon()
    coach = game.coach(harness.settings)
    return coach.advise(coach.observe(_moments(harness), player), [], part)


def pages_for(game, settings, advice, players):
    """What is said of that advice, in each language."""
    setup = SimpleNamespace(game=game.name, settings=settings)
    named = {one: Player(one, one.title()) for one in players}
    finished = SimpleNamespace(id=1, setup=setup, players=named, finished_at=datetime.now(UTC))
    template = game.coach(game.load_settings(settings)).template
    renders = (
        Render("", "/static", code, "/", None, False, (), False, False) for code in ("en", "fr")
    )
    return [words(render.text(template, game=finished, advice=advice)) for render in renders]


def said(game, harness, player="ada"):
    """In English. Wording it in French too finds any message that lacks a value."""
    advice = advice_for(game, harness, player)
    return pages_for(game, harness.settings.model_dump(), advice, harness.players)[0]


def _moments(harness):
    seats = Seats(harness.players, host=harness.players[0], bots=harness.state.seats.bots)
    state = harness.rules.start(harness.settings, harness.deal, seats, 0)
    for at, event in harness.events:
        before, state = state, harness.rules.apply(state, event, at)
        yield Moment(at, event, before, state)


def eventful_race(loser, winner):
    """The page of a 3×3 on which the loser slips, goes wrong and is stuck, with a pause in that."""
    host, rival = seated([loser, winner], "speed-painting", magazine=store_magazine(loser))
    host.do("start")
    for seconds, row, column, contents in (
        (4, 0, 0, {"number": 3, "color": "blue"}),
        (2, 1, 0, {"number": 3, "color": "blue"}),
        (1, 1, 0, {"color": "red"}),
        (3, 0, 1, {"color": "yellow"}),
        (5, 0, 1, {"number": 2}),
    ):
        host.wait(seconds)
        host.do("paint", round=1, row=row, column=column, **contents)
    host.do("pause")
    host.wait(100)
    host.do("resume")
    host.wait(35)
    fill_grid(rival)
    rival.do("announce", round=1)
    for seat in (host, rival):
        seat.do("ready", round=1)
    return game_page(host)


def sprint_alone(guest, finds):
    """The page of a sprint. Each tile is found or else, after a wrong claim, passed."""
    [seat] = seated([guest], variation="sprint", pile=len(finds))
    seat.do("start")
    for number, is_found in enumerate(finds, 1):
        view = seat.wait(3)
        seat.do(
            "show", tile_number=number, **right_matches(view)[0] if is_found else wrong_match(view)
        )
        if not is_found:
            seat.do("pass", tile_number=number)
    return game_page(seat)


@cache
def dealt_tiles():
    """The tiles of thirty sprints, each as a look that has yet to end."""
    settings, rng = AcuitySettings(variation="sprint"), Random(1)
    layouts = (deal(settings, rng)[0] for _ in range(30))
    return [
        Look(tile_number=1, tile=tile, board=lay(one.board)) for one in layouts for tile in one.pile
    ]


def scanning(**harder_by):
    """Each match may catch the eye at any moment, so a weak kind is also found less often."""

    def look(matches, rng):
        times = (2 + rng.expovariate(1 / 35) * harder_by.get(kind_of(one), 1) for one in matches)
        return min(zip(times, matches, strict=True), key=lambda pair: pair[0])

    return look


def lingering(weak=None, by=1):
    """Takes any match, or more readily one with no turn, and is longer over a weak kind."""

    def look(matches, rng):
        [match] = rng.choices(matches, [1 if one.turn else 3 for one in matches])
        return rng.lognormvariate(1.7, 0.5) * (by if kind_of(match) == weak else 1), match

    return look


def simulated_looks(eye, tiles, rng):
    return [_ended(look, *eye(look.matches, rng)) for look in rng.sample(dealt_tiles(), tiles)]


def _ended(look, seconds, match):
    how = (
        {"found": match, "took": int(1000 * seconds)} if seconds < TILE_S else {"surrender": "time"}
    )
    return Look(tile_number=look.tile_number, tile=look.tile, board=look.board, **how)
