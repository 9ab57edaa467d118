### What surrounds every game: the top bar, the players, the menu and the connection.

## The frame

room-close = Close
room-clock = Clock
room-players = Players
# $n is at least 9.
room-everyone = All { $n } players
room-own-seat = Pick your color and emblem
room-picker-failed = The colors did not load. Reload the page to try again.
room-unrated = Unrated. { $reason }
room-paused = Paused
room-paused-note = The board is hidden, and the clocks have stopped.
room-resume = Resume
room-waiting-to-resume = Waiting for { $name } to resume.
room-dealing = Making a fresh puzzle…
room-dealing-try = Attempt { NUMBER($n, useGrouping: 0) }. The hard ones take a little longer.
room-dealing-cancel = Cancel

## Beside a player's name, where there is room for about ten letters

room-tag-you = you
room-tag-host = host
room-tag-away = away
room-tag-slow = weak signal
room-tag-left = left
room-tag-removed = removed
room-tag-muted = muted
room-tag-late = plays the next game

## The names of the emoji buttons

room-cheer-applaud = Applaud
room-cheer-laugh = Laugh
room-cheer-gasp = Gasp
room-cheer-fire = On fire
room-cheer-celebrate = Celebrate

## Chat. The panel's own words are in chat/.

room-chat = Chat
room-chat-unread =
    { $n ->
        [0] Chat
       *[other] Chat, { $n } unread
    }
room-chat-heard = { $name } says: { $text }
room-chat-failed = Chat did not load. Reload the page to try again.

## The invitation

invitation-share = Share link
invitation-text = Come and play with me!
invitation-share-failed = Sharing did not work here. Copy the link instead.
invitation-hidden = The host has hidden the room’s code.
invitation-unhide = Show the hidden code

## For screen readers

room-say-lobby = Back in the lobby.
room-say-seated = { $name } takes a seat.
room-say-countdown = Get ready.
room-say-paused = Paused.
room-say-resumed = The game goes on.
room-say-night-over = The night is over.
room-say-one-minute = One minute left.
room-say-ten-seconds = Ten seconds left.

## The connection

room-connection-lost =
    { $isScreen ->
        [true] Connection lost. Reconnecting…
       *[false] Connection lost. Reconnecting… Your moves are kept.
    }
room-connection-unsaved = We can’t save just now. Your moves are kept, and we’ll keep trying.
room-connection-blocked =
    Cannot reach the game. Try another network, or tell whoever runs this site that something may be
    blocking WebSockets.
room-rejected = Woops!
room-rejected-back = Back to the games

## The menu

menu-title = Menu
menu-sound-on = Turn sound on
menu-sound-off = Turn sound off
menu-home = Home
menu-how-to-play = How to play
menu-all-rules = All the rules
menu-who = Who is here
menu-invite = Invite someone
menu-played-before = Played here before?
menu-sign-in = Sign in
menu-leave = Leave
menu-leave-room = Leave the room
menu-leave-room-ask = Leave the room?
menu-leave-open = You can come back with the room’s code.
menu-leave-locked = The room is locked, so you cannot come back.
menu-leave-host = Someone else becomes the host.
menu-quit = Leave for good
menu-quit-ask = Leave for good?
menu-quit-last = You rank last, and cannot come back to this game.
menu-quit-final = You cannot come back to this game.
room-part-failed = Part of this page could not be fetched. Reload it to go on.
