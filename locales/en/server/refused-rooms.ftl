### Why a room refuses something. Programs go by the reason that comes with it.

## Getting in

refused-unknown-room = There is no room with that code. Check it with the host.
refused-removed = The host has removed you from this room.
refused-room-locked = This room is locked. Ask the host to unlock it.
refused-room-full = This room is full, even for watchers.
refused-room-broken = This room cannot be read back. Open a new one.
refused-room-unreachable = The server that has this room does not answer just now.
refused-server-full = This server has all the rooms that it can hold just now.
refused-only-watching = Send a valid token to do more than watch.
refused-no-seat = You have no seat in this room.

## Between games

refused-unknown-game = There is no such game. Choose from { $names }.
refused-game-under-way = A game is under way.
refused-night-too-long = A room holds { $most } games. Open a new one.
refused-night-over = This night has ended. Open a new room to play on.
refused-no-bots = Bots do not play this game.
refused-bots-seated = Bots do not play this game. Remove them first.
refused-too-few-players = This game needs { $least } or more, one of them a person.
refused-too-many-players = This game seats at most { $most }.
refused-seats-taken = Every seat is taken.
refused-start-canceled = The start was canceled.
refused-started-already = The game has started already.

## Hosting

refused-not-host = Only the host can do that.
refused-no-game = No game is under way.
refused-no-rounds = This game has no round to end.
refused-hand-over = Hand over to a person who is here.
refused-remove-host = The host can leave, but cannot be removed.
refused-remove-former-host =
    You are standing in for them, and they get the room back when they return.
refused-too-many-removed = Too many have been removed. Open a new room.
refused-not-in-room = There is no such player in this room.
refused-ask-later = The game is under way. Ask once it is over, or has stalled.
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
