### Who sees a room's results, and where its games are rated.

privacy-public = Results are public, with players’ names.
privacy-players = Only this room’s players see the results.
privacy-club = Only members of { $club } and tonight’s visitors see the results.
privacy-public-club = Results are public, and count for { $club }.
privacy-counts-in-club = This game counts on the club’s ladder, and nowhere else.
privacy-counts-partly-in-club = This game is short, so it counts for { $percent }% of a full one on the club’s ladder, and nowhere else.
club-tools-failed = We couldn’t load this room’s club. Reload the page to try again.
