"""Files to take away: JSON, and CSV that opens as it should in a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Sequence
from urllib.parse import quote

import orjson
from fastapi import Response

from server.games.contract import Json
from server.storage.history import PastGame

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")

RESULT_COLUMNS = "game", "rank", "score", "finished_at", "rating_after", "opponents"


class CsvResponse(Response):
    media_type = "text/csv"


def attachment(filename: str) -> dict[str, str]:
    if filename.isascii() and filename.replace(".", "").replace("-", "").isalnum():
        return {"Content-Disposition": f'attachment; filename="{filename}"'}
    return {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(filename, safe='')}"}


def result_row(past: PastGame) -> Json:
    return {
        "game": past.game,
        "rank": past.placing.rank,
        "score": past.placing.score,
        "finished_at": past.finished_at.isoformat(timespec="seconds"),
        "rating_after": past.placing.rating_after,
        "opponents": [opponent.name for opponent in past.opponents],
    }


def json_file(filename: str, content: Json) -> Response:
    body = orjson.dumps(content, option=orjson.OPT_INDENT_2)
    return Response(body, media_type="application/json", headers=attachment(filename))


def spreadsheet(filename: str, columns: Sequence[str], rows: Iterable[Json]) -> CsvResponse:
    text = io.StringIO()
    text.write(",".join(columns) + "\r\n")
    # Quoted, so that a semicolon in a name does not split it where that is the separator.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_as_text(row[column]) for column in columns] for row in rows)
    # Without the byte-order mark, Excel reads accents in its own code page.
    return CsvResponse(text.getvalue().encode("utf-8-sig"), headers=attachment(filename))


def _as_text(cell: object) -> object:
    if isinstance(cell, list):
        cell = ", ".join(cell)
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell
