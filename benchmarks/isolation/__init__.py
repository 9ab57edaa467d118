"""Whether heavy work anywhere on a server slows the rooms that have no part in it."""
