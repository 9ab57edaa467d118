### The room's page, before its scripts have drawn anything.

room-page-title = Room { $code }
room-opening = Opening the room…
room-needs-scripts = Playing needs JavaScript. The <a href="{ $address }">rankings</a> do not.

## The preview of an invitation's link, in a chat program

room-preview-title = Come and play { $game }!
room-preview-description = There’s a seat for you in room { $code }. Tap, type a name, and you’re in.
room-preview-invited = Come and play!
room-preview-alt = An invitation, with four painted tiles
