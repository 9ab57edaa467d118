### The page that leads a TV to a room's big screen.

tv-title = Put the game on this screen
tv-ask-code = Enter the room’s code. It is on the host’s screen.
tv-erase = Erase
tv-show = Show the room
