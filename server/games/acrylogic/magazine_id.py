"""How settings name a stored magazine."""

from typing import Annotated

from pydantic import Field

MagazineId = Annotated[str, Field(pattern=r"^[a-z0-9-]{1,40}$")]

FIRST_MAGAZINE = "first-strokes"
"""A ready-made one, which every server has."""
