### The ways from a room to the players of this device.

room-choose-player = Choose who’s playing
room-share = Add a player on this device
room-shared = Players on this device
room-share-failed = That didn’t get through. Check your connection, and try again.
