### Choosing a color and an emblem, in a lobby or on the account's page.

avatar-title = Color and emblem
avatar-color = Your color
avatar-emblem = Your emblem
# Under a choice that several others in the room have, where there is room for about eight letters.
avatar-shared = { $n } others
avatar-twin = { $name } has the very same.
avatar-helps = Helps for me
avatar-done = Done
avatar-no-seat = You have no seat in this room just now.
avatar-not-saved = That did not get through. Try again in a moment.

## The colors that are not also paints

color-teal = teal
color-pink = pink
color-brown = brown
color-lime = lime

## The emblems

emblem-cat = cat
emblem-rocket = rocket
emblem-heart = heart
emblem-fish = fish
emblem-moon = moon
emblem-flower = flower
emblem-bolt = lightning
emblem-rabbit = rabbit
emblem-boat = sailboat
emblem-sun = sun
emblem-mushroom = mushroom
emblem-note = music note
emblem-leaf = leaf
