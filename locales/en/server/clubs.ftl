### What every part of a club says.

club-season-numbered = Season { $number }

refused-unknown-club = There is no such club, or you are not a member of it on this device.
refused-unknown-season = This club has no such season.
refused-not-organizer = Only the club’s organizers can do that.
refused-removed-from-club = You were removed from this club. An organizer can admit you again.
refused-not-on-roster = That player has never been in this club or at one of its nights.
refused-merge-removed = One of them has been removed from the club. Admit them again first.
