## "Younger player", in the host's dialog for a player and in that player's own

helps-younger = Younger player
helps-tag-younger = younger
helps-remembered = Remembered for their next games. A game with help isn’t rated.
helps-singles = Choose helps one by one
helps-own-mark = A host switched this on, so you get some help in every room. You can switch it off.
helps-own-mark-in-club = A host switched this on, so you get some help on this club’s nights. You can switch it off.

## Acuity

helps-acuity-younger = Sees each tile first, and has longer to show it.
helps-sprint-younger = Sees each tile first.
helps-no-effect = It changes nothing in this variation, but you can hold older players back.
acuity-tag-more-time = more time
acuity-help-more-time = <b>{ acuity-tag-more-time }</b>: three times as long to point and show

## Speed Painting

speed-younger = Starts 30 seconds early, with some squares painted.
speed-tag-starter-squares = starter squares
speed-tag-head-start = head start
speed-help-starter-squares = <b>{ speed-tag-starter-squares }</b>: a quarter of the grid comes painted
speed-help-head-start = <b>{ speed-tag-head-start }</b>: gets each grid 30 seconds before the others
speed-tag-waits = waiting
paint-starter-locked = This one came painted, and it’s right. Try another square.
