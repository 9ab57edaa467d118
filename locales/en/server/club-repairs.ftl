### Putting a club's history right.

refused-undo-unknown = The club's log has no such entry.
refused-undo-kind = Only a merge, a new name, a voided game or a game on paper can be undone from the log.
refused-undo-one-account = These two have since signed in to the same account, so they are one person for good.
refused-undo-last-organizer = You would no longer be an organizer on this device, and the club has no other. Make someone else an organizer first.
refused-undo-deleted = That player has been deleted, and their names with them.
refused-undo-renamed-since = They have been renamed again since. Undo the later name first.
refused-paper-players = Give a place to everyone who played: at least 2 people, and at most { $most }.
refused-paper-not-member = One of those players is no longer in the club's list. Check the places, and send it again.
refused-paper-some-scores = Give a place and a score to everyone who played, or leave all the scores empty.
refused-paper-night = A game cannot be added to that night. Choose another, or give the date.
refused-paper-future = That day has not come yet.
refused-paper-day = Give the day on which it was played, in the year 2000 or later.
