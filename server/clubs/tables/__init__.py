"""All that is worked out from a club's games: seasons' tables, ladders, records and rivals."""
