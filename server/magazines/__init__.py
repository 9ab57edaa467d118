"""Acrylogic's magazines: their files, queries, pages, API routes and commands."""
