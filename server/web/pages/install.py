"""What a browser asks for to put Game Night on a home screen."""

from fastapi import APIRouter

router = APIRouter()
