"""Racing a finished game again, against recordings of its players."""
