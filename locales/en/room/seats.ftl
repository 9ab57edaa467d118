### One's own place in a room: getting in, one's name, and sitting out.

seat-awaiting = Almost in!
seat-awaiting-note = Waiting for { $name } to let you in. Keep this page open.
seat-admitted = You’re in!
seat-your-name = You are <b>{ $name }</b> here.
seat-more-time = Everyone gets more time!

seat-sit-out =
    { $isHost ->
        [true] Host without playing
       *[false] Sit out the next game
    }
seat-play-next = Play the next game
seat-stay-out = Keep watching
seat-sitting-out = You are sitting out.
seat-wished = You play the next game.
seat-spectators = Not playing:
seat-tag-watching = not playing
