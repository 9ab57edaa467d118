"""The picture of a night, for sharing and for a link's preview.

A `Poster` is everything that the picture shows, and is also the key under which it is cached. So a
new name, a deletion or one more game is simply another poster, and nothing needs to be forgotten.
"""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from server.i18n.catalog import DEFAULT_LANGUAGE, language
from server.names import shown_name
from server.storage.history.nights import Night
from server.storage.people.players import Player
from server.web.pages.drawing import Sheet, has_glyph, ink_on, writable

WIDTH, HEIGHT = 1200, 630

_MARGIN, _FLOOR = 60, 570
_STEP_WIDTH = 216
_STEPS = (240, "yellow"), (175, "blue"), (125, "red")
"""The height and paint of the first, second and third."""
_STAGE_MIDDLE = 816
_MOST_ON_A_STEP = 3
_MOST_IN_CROWD = 12
_CONFETTI = (520, 70), (610, 40), (690, 95), (955, 50), (1030, 110), (1120, 55), (1160, 150)


class Face(NamedTuple):
    name: str
    """Empty if the font cannot write it."""
    color: str
    emblem: str


class Step(NamedTuple):
    rank: int
    points: str
    faces: tuple[Face, ...]


class Poster(NamedTuple):
    title: str
    lines: tuple[str, ...]
    steps: tuple[Step, ...]
    crowd: tuple[Face, ...]
    """Those who are not on the podium."""

    @property
    def version(self) -> str:
        """For its address, since chat programs keep a preview for as long as that stays."""
        return sha256(repr(self).encode()).hexdigest()[:12]


def poster_of(night: Night, code: str) -> Poster:
    words = language(code)
    # The month alone, since the server cannot know on which day the evening fell for its players.
    month = words.day(night.began_at.date(), "yMMMM")
    size = words.t("night-picture-size", games=night.tally.games, players=len(night.played_by))
    lines = month[:1].upper() + month[1:], size
    if code != DEFAULT_LANGUAGE and not all(map(has_glyph, "".join(lines))):
        return poster_of(night, DEFAULT_LANGUAGE)

    def face(player: Player) -> Face:
        return Face(writable(words.text(shown_name(player.name))), player.color, player.emblem)

    standings, steps = night.standings, []
    for rank in range(1, len(_STEPS) + 1):
        if sharing := [(player, row) for player, row in standings if row.rank == rank]:
            points = words.t("night-picture-points", n=sharing[0][1].points)
            steps.append(Step(rank, points, tuple(face(player) for player, _ in sharing)))
    on_steps = {player.id for player, row in standings if row.rank <= len(_STEPS)}
    crowd = tuple(face(player) for player in night.played_by if player.id not in on_steps)
    return Poster(words.t("site-name"), lines, tuple(steps), crowd)


@lru_cache(maxsize=64)
def as_png(poster: Poster) -> bytes:
    sheet = Sheet(WIDTH, HEIGHT)
    for index, (x, y) in enumerate(_CONFETTI):
        paint = ("red", "green", "yellow", "blue", "orange", "purple")[index % 6]
        sheet.box((x - 11, y - 11, x + 11, y + 11), paint, radius=(11, 4)[index % 2])
    sheet.icon(_MARGIN, _MARGIN, 96)
    sheet.text(poster.title, _MARGIN, 250, 80, 400, anchor="ls")
    for index, line in enumerate(poster.lines):
        sheet.text(line, _MARGIN, 308 + 46 * index, 36, 390, "soft", anchor="ls")
    if poster.steps:
        in_line = sorted(poster.steps, key=lambda step: step.rank != 2)
        for step, middle in zip(in_line, _row(len(in_line), _STEP_WIDTH + 10), strict=True):
            _draw_step(sheet, step, middle)
        _draw_crowd(sheet, poster.crowd)
    else:
        _draw_team(sheet, poster.crowd)
    sheet.box((_MARGIN, _FLOOR, WIDTH - _MARGIN + 24, _FLOOR + 8), "ink", radius=4)
    return sheet.png()


def _draw_step(sheet: Sheet, step: Step, middle: float) -> None:
    height, paint = _STEPS[step.rank - 1]
    top, half = _FLOOR - height, _STEP_WIDTH / 2
    sheet.box((middle - half, top, middle + half, _FLOOR), paint, radius=26, is_standing=True)
    sheet.text(str(step.rank), middle, top + height / 2 + 14, 76, half, ink_on(paint))
    sheet.text(step.points, middle, top + height / 2 + 48, 28, _STEP_WIDTH - 20, ink_on(paint))
    faces, more = _first_of(step.faces, _MOST_ON_A_STEP)
    is_alone = len(faces) == 1
    size, line = (132, 44) if is_alone else (66, 32)
    y = top - 16
    for name in reversed([face.name for face in faces if face.name]):
        sheet.text(name, middle, y, line - 4, _STEP_WIDTH)
        y -= line
    places = [(x, y - size / 2) for x in _row(len(faces) + bool(more), size + 4, middle)]
    _draw_faces(sheet, faces, more, places, size)


def _draw_crowd(sheet: Sheet, crowd: Sequence[Face]) -> None:
    """It stands on the floor, in rows from the bottom up."""
    faces, more = _first_of(crowd, _MOST_IN_CROWD)
    rows = 1 + (len(faces) > 6)
    places = [
        (_MARGIN + 30 + 66 * (index % 6), _FLOOR - 42 - 66 * (rows - 1 - index // 6))
        for index in range(_MOST_IN_CROWD)
    ]
    _draw_faces(sheet, faces, more, places, 60)


def _draw_team(sheet: Sheet, team: Sequence[Face]) -> None:
    """A night with no rivals has no podium, and so everyone stands side by side."""
    faces, more = _first_of(team, 8)
    count = len(faces) + bool(more)
    rows = [count] if count <= 4 else [count - count // 2, count // 2]
    places = [
        (x, _FLOOR + 65 - 195 * (len(rows) - row))
        for row, across in enumerate(rows)
        for x in _row(across, 170)
    ]
    _draw_faces(sheet, faces, more, places, 120)
    for face, (x, y) in zip(faces, places, strict=False):
        sheet.text(face.name, x, y + 98, 32, 160)


def _row(count: int, apart: float, middle: float = _STAGE_MIDDLE) -> list[float]:
    return [middle + apart * (index - (count - 1) / 2) for index in range(count)]


def _first_of(faces: Sequence[Face], places: int) -> tuple[Sequence[Face], int]:
    """Those who are shown, and how many more the last place stands for."""
    shown = faces if len(faces) <= places else faces[: places - 1]
    return shown, len(faces) - len(shown)


def _draw_faces(
    sheet: Sheet,
    faces: Sequence[Face],
    more: int,
    places: Sequence[tuple[float, float]],
    size: int,
) -> None:
    for face, (x, y) in zip(faces, places, strict=False):
        sheet.disc(x, y, size, face.color)
        sheet.emblem(face.emblem, x, y, round(size * 0.62), ink_on(face.color))
    if more:
        x, y = places[len(faces)]
        sheet.disc(x, y, size, "well")
        sheet.text(f"+{more}", x, y, size // 2, size - 8, anchor="mm")
