"""The short way to a big screen, for a TV's remote."""

from fastapi import APIRouter

router = APIRouter()
