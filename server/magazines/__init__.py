"""Acrylogic's magazines: their files, queries, pages and API routes."""
