"""What the coach says of a grid, in chosen cases and against the record of random play."""

from collections import Counter
from random import Random

import pytest

from server.games.acrylogic.canvas import right_squares
from server.games.acrylogic.coaching import stalls
from server.games.acrylogic.coaching.mistakes import LONGEST_SLIP
from server.games.acrylogic.games import SPEED_PAINTING
from server.games.acrylogic.paints import palette
from server.games.acrylogic.strokes import Painted
from server.games.kit.seats import PresenceChanged
from tests.games.acrylogic.sample_grids import generated
from tests.ghosts.test_races import race_against
from tests.support.coaching import advice_for, said
from tests.support.speed_painting import FIRST, LARGE, SpeedHarness


def advice(table, player="ada", part=0):
    return advice_for(SPEED_PAINTING, table, player, part)


def paint(table, row, column, player="ada", after_s=0, **contents):
    table.wait(after_s)
    table.do(player, "paint", row=row, column=column, **contents)


@pytest.mark.parametrize(
    ("strokes", "sign", "mark", "other"),
    [
        ([(0, 1, {"color": "red"})], "mark-alone", "green", None),
        ([(0, 0, {"number": 3}), (0, 1, {"number": 2})], "mark-and-neighbor", 4, (0, 0)),
        ([(0, 1, {"number": 2})], "mark-later", 4, (0, 0)),
        ([(0, 2, {"number": 2})], "none", None, None),
        (
            [(2, 0, {"number": 2, "color": "blue"}), (0, 2, {"number": 2, "color": "blue"})],
            *("pair-used", None, (2, 0)),
        ),
    ],
)
def test_an_error_comes_with_what_showed_it(strokes, sign, mark, other):
    table = SpeedHarness()
    for row, column, contents in strokes:
        paint(table, row, column, **contents)
    error = advice(table).shown.mistakes.error
    assert (error.square, error.stood_for) == (strokes[-1][:2], None)
    assert (error.clue.sign, error.clue.other) == (sign, other)
    assert (error.clue.mark and error.clue.mark.value) == mark
    assert ("It broke no mark" in said(SPEED_PAINTING, table)) != sign.startswith("mark-a")


def test_a_slip_is_told_from_an_error_that_was_mended_later():
    table = SpeedHarness()
    paint(table, 0, 0, number=1)
    paint(table, 0, 0, number=3, after_s=1)
    paint(table, 2, 2, number=1)
    paint(table, 2, 2, number=2, after_s=1)
    paint(table, 2, 2, number=None, after_s=19)
    slip, error = advice(table).shown.mistakes
    assert (slip.square, slip.stood_for) == ((0, 0), 1000)
    assert (error.square, error.stood_for) == ((2, 2), 20_000)
    assert "You mended it 20 s later." in said(SPEED_PAINTING, table)


def test_time_away_or_behind_a_head_start_is_no_stall():
    table = SpeedHarness(helps={"ben": ["head-start"]})
    paint(table, 0, 0, number=3, after_s=32)
    paint(table, 1, 0, number=3, after_s=9)
    table.drop("ada")
    table.wait(100)
    table.connect("ada")
    table.finish("ada")
    table.wait(100)
    told = advice(table)
    assert (told.shown.stall.lasted, told.shown.stall.is_opening) == (9000, False)
    assert told.pace.own.ended_at == 111_000


def test_checking_a_right_grid_is_no_stall():
    table = SpeedHarness()
    table.fill("ada")
    table.wait(60)
    table.do("ada", "announce")
    assert advice(table).shown.stall is None


def test_a_guess_is_never_passed_off_as_a_deduction(monkeypatch):
    monkeypatch.setattr(stalls, "_SOLVER_STEPS", 100)
    table = SpeedHarness(puzzles=(LARGE,))
    paint(table, 0, 0, number=1, after_s=10)
    assert advice(table).way_out.hint is None
    assert "no short way forward" in said(SPEED_PAINTING, table)


def test_pace_is_against_the_winner_and_for_the_winner_the_runner_up():
    table = SpeedHarness(("ada", "ben", "cy", "dee"))
    for player, errors in (("dee", 1), ("ben", 0), ("cy", 0)):
        table.wait(10)
        paint(table, 0, 0, number=3, color="blue")
        table.finish(player, errors=errors)
    rivals = {one: advice(table, one).pace.rival.player for one in table.players}
    assert rivals == {"ada": "ben", "ben": "cy", "cy": "ben", "dee": "ben"}
    pace = advice(table).pace
    assert (pace.rival.ended_at, pace.own.right_at(20_000)) == (20_000, 1)
    assert pace.line(pace.own)[-1] == (100, 88.9)
    assert "in 20 s, 10 s ahead of Cy" in said(SPEED_PAINTING, table, "ben")
    assert "in 30 s, 10 s behind Ben" in said(SPEED_PAINTING, table, "cy")


def test_a_bot_that_hurries_after_one_has_finished_is_not_said_to_be_close_behind():
    table = SpeedHarness(puzzles=(FIRST,), bots=["ben", "cy"])
    paint(table, 0, 0, "ben", after_s=20, number=3, color="blue")
    table.finish("ada", "ben")
    table.do("ada", "next")
    rival = advice(table).pace.rival
    assert (rival.player, rival.right, rival.is_solved) == ("ben", 1, False)


def test_a_time_trial_has_no_rival_and_its_time_includes_its_penalty():
    table = SpeedHarness(("ada",), (FIRST,), time_trial=True)
    table.finish("ada", errors=1)
    table.wait(10)
    table.finish("ada")
    pace = advice(table).pace
    assert (pace.rival, pace.own.is_solved, pace.own.ended_at) == (None, True, 40_000)
    assert pace.own.reached(9) == 40_000
    assert "includes 30 s for wrong announcements" in said(SPEED_PAINTING, table)


def test_a_ghost_that_is_beaten_keeps_the_pace_of_its_recording():
    recorded = SpeedHarness(("ada",), (FIRST,), time_trial=True)
    paint(recorded, 0, 0, after_s=20, number=3, color="blue")
    recorded.wait(40)
    recorded.finish("ada")
    race = race_against(recorded, "ada")
    race.wait(30)
    race.finish("me")
    rival = advice(race, "me").pace.rival
    assert (rival.right_at(30_000), rival.reached(9), rival.ended_at) == (1, 60_000, 60_000)


def test_the_grid_with_most_to_learn_comes_first_unless_another_is_asked_for():
    table = SpeedHarness(("ada", "ben"))
    table.finish("ada")
    for player in table.players:
        table.do(player, "ready")
    table.finish("ada", errors=1)
    assert [advice(table, part=part).shown.round.number for part in (0, 1, 2, 9)] == [2, 1, 2, 2]
    assert advice(table, "ben") is None


def played_at_random(puzzle, rng):
    """It is cut short at any point, so that stalls come at every stage of a grid."""
    table, size = SpeedHarness(("ada", "ben"), (puzzle,), round_limit_s=0), puzzle.grid.size
    for _ in range(rng.randint(8, 3 * size**2)):
        table.wait(rng.expovariate(1 / 3))
        row, column = rng.randrange(size), rng.randrange(size)
        chosen = puzzle.solution[row][column] if rng.random() < 0.85 else rng.choice(palette(size))
        parts = rng.choice([("number",), ("color",), ("number", "color")])
        stroke = {"type": "paint", "round": 1, "row": row, "column": column}
        stroke |= {part: getattr(chosen, part) for part in parts}
        table.send(rng.choice(["ada", "ada", "ben"]), stroke)
        if rng.random() < 0.05:
            table.drop("ada")
            table.wait(40)
            table.connect("ada")
    return table


def own_strokes(table):
    """Each with its time at work, and its canvas as a dictionary."""
    canvas, away, left_at = {}, 0, 0
    for at, event in table.events:
        if isinstance(event, PresenceChanged):
            away, left_at = away + (at - left_at) * (event.presence == "connected"), at
        elif isinstance(event, Painted) and event.player == "ada":
            square = event.row, event.column
            canvas = canvas | {square: (event.number, event.color)}
            yield at - away, square, canvas


def fitting(size, number, color):
    return [one for one in palette(size) if number in (None, one[0]) and color in (None, one[1])]


def check_mistake(mistake, puzzle, strokes):
    size, (row, column), (sign, mark, other) = puzzle.grid.size, mistake.square, mistake.clue

    def could_be(square):
        return fitting(size, *mistake.canvas[square[0]][square[1]][:2])

    def is_broken(mark, across):
        return not any(mark.allows(a, b) for a in could_be(mistake.square) for b in across)

    assert puzzle.solution[row][column] not in could_be(mistake.square)
    drawn = {
        (r, c): dab[:2] for r, cells in enumerate(mistake.canvas) for c, dab in enumerate(cells)
    }
    stood = {square: held for square, held in drawn.items() if held != (None, None)}
    assert (mistake.square, stood) in [(square, canvas) for _, square, canvas in strokes]
    assert mark is None or (mark in puzzle.grid.marks and mistake.square in mark.between)
    if sign == "mark-alone":
        assert is_broken(mark, palette(size))
    elif sign == "mark-and-neighbor":
        assert is_broken(mark, could_be(other))
    elif sign == "mark-later":
        assert is_broken(mark, [puzzle.solution[other[0]][other[1]]])
    elif sign == "pair-used":
        assert could_be(other) == could_be(mistake.square) == could_be(other)[:1]
    if sign not in ("mark-alone", "mark-and-neighbor"):
        around = (one for one in puzzle.grid.marks if mistake.square in one.between)
        for one in around:
            [across] = set(one.between) - {mistake.square}
            assert not is_broken(one, could_be(across))
            assert sign != "none" or not is_broken(one, [puzzle.solution[across[0]][across[1]]])


def check_way_out(stall, way_out, puzzle):
    for row, cells in enumerate(way_out.known):
        for column, dab in enumerate(cells):
            had, answer = stall.canvas[row][column], puzzle.solution[row][column]
            assert dab[:2] == tuple(
                a if a == b else None for a, b in zip(had, answer, strict=False)
            )
    settles = way_out.hint.steps[-1].settles
    assert settles
    for (row, column), number, color in settles:
        assert puzzle.solution[row][column] in fitting(puzzle.grid.size, number, color)
        known = way_out.known[row][column]
        assert None in (known.number, number)
        assert None in (known.color, color)
    assert SPEED_PAINTING.drill_for(way_out.skill)


def test_every_claim_holds_against_the_record_of_random_play():
    puzzles, signs = [*generated(3, "medium"), *generated(4, "hard")], Counter()
    for seed in range(150):
        rng = Random(seed)
        puzzle = rng.choice(puzzles)
        table = played_at_random(puzzle, rng)
        told, strokes = advice(table), list(own_strokes(table))
        slip, error = told.shown.mistakes
        wrong = [
            square
            for _, square, canvas in strokes
            if puzzle.solution[square[0]][square[1]]
            not in fitting(puzzle.grid.size, *canvas[square])
        ]
        assert [one.square for one in (slip, error) if one][:1] == wrong[:1], seed
        assert slip is None or slip.stood_for <= LONGEST_SLIP
        for mistake in filter(None, (slip, error)):
            check_mistake(mistake, puzzle, strokes)
            signs[mistake.clue.sign] += 1
            assert SPEED_PAINTING.drill_for(mistake.skill)
        if stall := told.shown.stall:
            check_way_out(stall, told.way_out, puzzle)
            times = [0, *(at for at, _, _ in strokes), told.shown.work.worked]
            assert stall.lasted in {end - start for start in times for end in times}, seed
        if seed < 20:
            assert f"You ended with {told.pace.own.right} of the" in said(SPEED_PAINTING, table)
        last = table.state.round
        assert told.pace.own.right == right_squares(last.canvas("ada"), puzzle.solution)
    assert len(signs) == 5, signs
