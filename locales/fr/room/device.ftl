### The ways from a room to the players of this device.

room-choose-player = Choisir qui joue
