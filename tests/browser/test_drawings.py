"""Templates and scripts draw a grid or a board alike, pixel for pixel."""

from itertools import cycle

import pytest

from server.games.acrylogic import paints
from server.web.pages.templating import templates_for
from tests.support.browsing import STATIC

# Both go into the same spot of a page that has the styles and the sprite. A template leaves a
# margin around a board, so the two are given one viewBox.
SHOW = f"""async ([drawing, viewBox]) => {{
  const holder = document.createElement("div");
  holder.style.cssText = "position: fixed; inset: 0 auto auto 0; z-index: 9; width: 400px;"
    + "height: 400px; padding: 20px; background: gray";
  document.getElementById("drawing")?.remove();
  document.body.append(Object.assign(holder, {{ id: "drawing" }}));
  if (typeof drawing === "string") holder.innerHTML = drawing;
  else {{
    const [path, name, ...values] = drawing;
    const {{ render }} = await import({STATIC} + "vendor/lit-html.js");
    render((await import({STATIC} + path))[name](...values), holder);
  }}
  for (const svg of viewBox ? holder.querySelectorAll(".tiles") : []) {{
    svg.setAttribute("viewBox", viewBox);
    svg.style.height = svg.style.width = "100%";
  }}
  await document.fonts.ready;
}}"""


def grids():
    """Each size, with every paint and every value of a mark, and some crossed, wrong or ringed."""
    for size in paints.SIZES:
        places = [(row, column) for row in range(size) for column in range(size)]
        borders = [(a, b) for a in places for b in ((a[0], a[1] + 1), (a[0] + 1, a[1]))]
        borders = [(a, b) for a, b in borders if b in places][1:]
        marks = [
            {"between": between, "value": value, "crossed": index % 4 == 0}
            for index, (between, value) in enumerate(zip(borders, cycle(paints.mark_values(size))))
        ]
        pairs = iter(paints.palette(size))
        squares = [[next(pairs)._asdict() for _ in range(size)] for _ in range(size)]
        squares[0][0]["number"] = squares[0][1]["color"] = None
        yield {"size": size, "marks": marks}, squares, places[4:6], borders[2:4]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_both_ways_of_drawing_give_the_same_picture(person, language):
    templates = templates_for("", "/static", language)
    page = person("Ada", locale=language).page
    page.goto("/rules/acuity")

    def picture(drawing, view_box=None):
        page.evaluate(SHOW, [drawing, view_box])
        return page.locator("#drawing").screenshot(animations="disabled")

    seen = {picture("")}

    def assert_alike(markup, call, view_box=None):
        drawn = picture(str(markup), view_box)
        assert drawn == picture(call, view_box), call
        assert drawn not in seen
        seen.add(drawn)

    macros = templates.get_template("parts/grid.html").module
    for grid, squares, errors, broken in grids():
        drawing = {"squares": squares, "errors": errors, "lit": broken}
        call = ["games/acrylogic/grid.js", "drawGrid", grid, drawing]
        assert_alike(macros.grid(grid, squares, errors, broken), call)

    macros, script = templates.get_template("parts/tiles.html").module, "games/acuity/board.js"
    assert_alike(macros.single("RYGB"), [script, "drawTile", "RYGB"])
    tiles = {(-1, 0): "RYGB", (0, -1): "GGBY", (0, 0): "YRBG", (0, 1): "BBRY"}
    board = [{"row": row, "column": column, "tile": one} for (row, column), one in tiles.items()]
    for direction in (None, "clockwise", "counterclockwise"):
        turn = direction and {"row": 0, "column": 1, "direction": direction}
        match = {"row": 0, "column": 1, "turn": turn}
        call = [script, "drawBoard", board, {"match": match, "as": "found"}]
        assert_alike(macros.board(board, match), call, "-20 -20 60 40")
