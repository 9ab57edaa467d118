"""The rules. Pure: no async, clock, global random, database or web."""
