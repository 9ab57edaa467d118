### Clubs and privacy in a live room.

unrated-players-only = Only this room’s players see its results, so they count on no ladder.
refused-audience-fixed = A game has been played here, so who sees the results can no longer change. Open a new room to choose again.
refused-audience-of-club = In a club’s room, the club decides who sees the results.
refused-listing-private-room = This room’s results are not public, so it cannot be listed for strangers.
refused-season-not-member = Only a host who is a member of the club can show its season.
refused-visitor-answered = Another organizer has already answered for this visitor.
refused-rate-claims-a-player = That is a lot of names! Tell an organizer who you are, or try again in a few minutes.
