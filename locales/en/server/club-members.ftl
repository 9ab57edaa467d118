### Founding a club, joining it, and managing its people and seasons.

refused-club-full = This club is full: it can have { $most } members.
refused-last-organizer = A club needs an organizer. Make someone else one first.
