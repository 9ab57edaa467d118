"""A link as a QR code."""

import io
from functools import lru_cache

import segno


@lru_cache(maxsize=256)
def qr_svg(link: str) -> bytes:
    picture = io.BytesIO()
    code = segno.make_qr(link)
    code.save(picture, kind="svg", dark="#2b2233", light="#fff", border=2, omitsize=True)
    return picture.getvalue()
