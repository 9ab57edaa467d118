### Why a room refuses something. Programs go by the reason that comes with it.

## Getting in

refused-unknown-room = There is no room with that code. Check it with the host.
refused-removed = The host has removed you from this room.
refused-room-locked = This room is locked. Ask the host to unlock it.
refused-room-full = This room is full, even for watching. Try again when someone leaves.
refused-room-broken = Sorry, we could not bring this room back. Please open a new one.
refused-room-unreachable = We cannot reach this room just now. Try again in a moment.
refused-server-full = Every room is in use just now. Try again in a few minutes.
refused-only-watching = Send a valid token to do more than watch.
refused-no-seat = You have no seat in this room.

## Between games

refused-unknown-game = There is no such game. Choose from { $names }.
refused-game-under-way = A game is under way.
refused-night-too-long = { $most } games is all that a room can hold! Open a new one to play on.
refused-night-over = This night has ended. Open a new room to play on.
refused-no-bots = Bots do not play this game.
refused-bots-seated = Bots do not play this game. Remove them first.
refused-too-few-players =
    { $least ->
        [one] This game needs a player who is not a bot.
       *[other] This game needs at least { $least } players, and not only bots.
    }
refused-too-many-players =
    { $most ->
        [one] This game is for one player.
       *[other] This game is for { $most } players at most.
    }
refused-seats-taken = Every seat is taken.
refused-start-canceled = The start was canceled.
refused-started-already = The game has started already.

## Hosting

refused-not-host = Only the host can do that.
refused-no-game = No game is under way.
refused-no-rounds = This game has no round to end.
refused-hand-over = The new host must be here, and cannot be a bot.
refused-remove-host = The host can leave, but cannot be removed.
refused-remove-former-host =
    You are standing in for them until they return, so you cannot remove them.
refused-too-many-removed =
    Nobody else can be removed from this room. Open a new one to start afresh.
refused-not-in-room = That player is not in this room.
refused-ask-later = You can ask to host once this game is over, or if it gets stuck.
refused-already-asked = The host has just been asked. Try again in half a minute.

## During any game

refused-another-game = The room has moved on to another game.
refused-game-over = The game is over.
refused-not-started = The game has not started yet.
refused-not-begun = The game has not begun yet.
refused-paused = The game is paused.
refused-watching = You are watching this game.
refused-cheer = One cheer a second is plenty.

## What a program sends on its socket. "id", "type" and "game_number" are the names of fields.

refused-binary-frame = Send JSON in a text frame, not a binary one.
refused-not-json = That is not valid JSON.
refused-not-an-object = A command is a JSON object.
refused-no-id = A command needs an id of 1 to { $most } characters.
refused-nul-in-id = An id cannot hold a NUL character.
refused-game-number = game_number should be a whole number.
refused-no-type = A command needs a type.
refused-unknown-command = There is no command called { $name }.
refused-too-fast = Commands are coming too fast. Slow down.
refused-flooding = This connection sent far too much, far too fast.

## Sitting out, waiting to be let in, and chat

refused-seat-on-big-screen = This screen only watches. Join the room on a phone to play.
refused-too-many-spectators = Too many people are sitting out already. You can keep your seat, or leave the room.
refused-too-many-applicants = Too many people are waiting to be let in. Try again in a minute.
refused-not-waiting = They are no longer waiting to come in.
refused-no-clock = No more time can be added just now.
refused-chat-off = The host has switched chat off.
refused-cheers-off = The host has switched cheers off.
refused-muted = The host has muted you.
refused-chat-in-play = Chat opens again after this round.
refused-chat-too-fast = That is a lot at once. Wait a few seconds, then send it again.
refused-chat-blank = Type something first.
refused-no-host = This room has no host. It runs by itself.
