"""What a player can learn from the record of the tiles that they hunted."""
