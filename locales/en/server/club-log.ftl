### A club's log.

club-log-title = Who did what
club-log-operator = The server’s operator
club-log-undo = Undo
club-log-undone = Undone
club-log-people = To rename someone, or to merge two names that are one person, find them under <a href="{ $address }">People</a>.

## One for each kind of entry. $actor did it. $game is a game's title, and $day is when it was played.

club-log-says-founded = { $actor } founded the club.
club-log-says-club-renamed = { $actor } renamed the club to <b>{ $name }</b>.
club-log-says-invitation-replaced = { $actor } replaced the invitation link.
club-log-says-season-begun = { $actor } began a new season, <b>{ $season }</b>.
club-log-says-season-changed = { $actor } changed the settings of <b>{ $season }</b>.
club-log-says-joined = { $actor } joined the club.
club-log-says-admitted = { $actor } admitted { $player } to the club.
club-log-says-let-visit = { $actor } let { $player } play as a visitor.
club-log-says-removed = { $actor } removed { $player } from the club.
club-log-says-left = { $actor } left the club.
club-log-says-organizer-added = { $actor } made { $player } an organizer.
club-log-says-stepped-down = { $actor } made { $player } an ordinary member again.
club-log-says-resigned = { $actor } stepped down as an organizer.
club-log-says-merged = { $actor } merged { $player } into { $into }, as the same person.
club-log-says-renamed = { $actor } renamed { $before } to <b>{ $name }</b>.
club-log-says-renamed-deleted = { $actor } renamed a player who has since been deleted.
club-log-says-voided = { $actor } voided a game of { $game } from { $day }.
club-log-says-entered = { $actor } entered a game of { $game }, played on paper on { $day }.
club-log-says-undid-merged = { $actor } undid a merge, so { $player } and { $into } are two people again.
club-log-says-undid-renamed = { $actor } changed the name <b>{ $name }</b> back to { $before }.
club-log-says-undid-renamed-deleted = { $actor } undid the renaming of a player who has since been deleted.
club-log-says-undid-voided = { $actor } restored a game of { $game } from { $day }.
club-log-says-other = { $actor } made a change to the club.
