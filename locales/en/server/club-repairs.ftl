### Putting a club's history right.

refused-undo-unknown = The club’s log has no such entry.
refused-undo-kind = Only a merge, a new name, a voided game or a game on paper can be undone from the log.
refused-undo-one-account = These two have since signed in to the same account, so they are one person for good.
refused-undo-last-organizer = You would no longer be an organizer on this device, and the club has no other. Make someone else an organizer first.
refused-undo-deleted = That player has been deleted, and their names with them.
refused-undo-renamed-since = They have been renamed again since. Undo the later name first.
refused-paper-players = Give a place to everyone who played: at least 2 people, and at most { $most }.
refused-paper-not-member = One of those players is no longer in the club’s list. Check the places, and send it again.
refused-paper-some-scores = Give a place and a score to everyone who played, or leave all the scores empty.
refused-paper-night = A game cannot be added to that night. Choose another, or give the date.
refused-paper-future = That day has not come yet.
refused-paper-day = Give the day on which it was played, in the year 2000 or later.
refused-paper-place = A place is a whole number from 1 to { $most }.
refused-paper-score = A score is a whole number, at most { $most } above or below zero.
refused-merge-unannounced = This would make someone an organizer, so nothing has been merged yet. Please read it again.

## Voiding a game

repair-games-title = Void a game
repair-games-note = A voided game leaves the club’s tables and its night’s standings, as if it had never been played. You can restore it at any time.
repair-games-public = It stays in the server’s public rankings.
repair-no-games = The club has not finished a game yet.
repair-on-paper = { $day }, on paper
repair-voided = Voided
repair-voided-by-operator = Voided by the server’s operator
repair-void = Void this game
repair-restore = Restore this game

## Renaming and merging

repair-member-title = Rename or merge
repair-rename-title = Rename
repair-rename-note = Their name changes in this club, and nowhere else.
repair-rename-label = Name in the club
repair-rename = Change the name
repair-same-title = Here twice?
repair-same-note = Someone who comes back on a new phone gets a second name. Merge the two, and their history goes on.
repair-same-removed = They are no longer in the club. Admit them again to merge them with someone.
repair-same-nobody = Nobody else has been here yet.
repair-same-label = { $name } is the same person as
repair-same-choose = Choose someone
repair-same-members = Members
repair-same-visitors = Visitors
repair-same-preview = See what would join
repair-preview-title = Are these two the same person?
repair-side-role = { $role ->
    [organizer] Organizer
    [member] Member
   *[visitor] Visitor
  }
repair-side-games = { $games ->
    [0] No games yet
    [one] 1 game
   *[other] { $games } games on { $nights ->
      [one] 1 night
     *[other] { $nights } nights
    }
  }
repair-side-last = Last played on { $day }
repair-preview-joins = Their games, points and ratings in this club will all belong to <b>{ $name }</b>. You can undo this later.
repair-preview-swap = Keep { $name } instead
repair-preview-together = { $games ->
    [one] Both played in the same game, so they may be two people. Only the better place would count.
   *[other] Both played in { $games } of the same games, so they may be two people. Only the better place would count.
  }
repair-preview-organizer = Whoever plays as { $name } will become an organizer, who sees all of the club’s history and can change it or remove anyone.
repair-preview-visitor = Whoever plays as { $name } will become a member, and see all of the club’s history.
repair-merge = Merge them
repair-merge-as-organizer = Merge them, as an organizer
repair-keep-apart = Keep them apart
repair-merges-title = Earlier merges

## A game on paper

paper-title = Enter a game on paper
paper-game = Which game?
paper-when = When?
paper-tonight = Tonight
paper-today = Today
paper-earlier = Earlier
paper-day = Or on this day, as a night of its own
paper-who = Who came where?
paper-who-note =
    Put 1 for the winner, and the same number for a tie. Skip anyone who did not play. Scores are
    optional. Only members are listed, so admit a visitor first.
paper-place = Place
paper-place-of = Place of { $name }
paper-score-of = Score of { $name }
paper-others = { $n ->
    [one] 1 more member
   *[other] { $n } more members
  }
paper-enter = Enter the result
