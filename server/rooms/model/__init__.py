"""What a room is, and what each command makes of it. Pure, like the games."""
