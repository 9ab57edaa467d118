"""What rooms, accounts and history need to know of clubs. The rest is in `server.clubs`."""
