"""CSV that opens as it should in a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Sequence

from fastapi import Response

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


class CsvResponse(Response):
    media_type = "text/csv"


def spreadsheet(filename: str, rows: Iterable[Sequence[object]]) -> CsvResponse:
    text = io.StringIO()
    # Quoted, so that a semicolon in a name does not split it where that is the separator.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_as_text(cell) for cell in row] for row in rows)
    # Without the byte-order mark, Excel reads accents in its own code page.
    return CsvResponse(
        text.getvalue().encode("utf-8-sig"),
        headers={"Content-Disposition": f'attachment; filename="{filename}"'},
    )


def _as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell
