### The operator's pages, and the invitations that an operator gives.

## Invitations to host

invited-title = You’re invited to host
invited-note = Accept, and you can open rooms and found clubs here. Your guests need no invitation.
invited-accept = Accept
refused-not-invited = Only invited people can open rooms here. Ask whoever runs this server for an invitation, or join a friend’s room with its code.
refused-invitation-spent = This invitation has been used, or is more than { $days } days old. Ask for a new one.

## Every page of the operator's

operator-title = Running this server
operator-rooms = Rooms
operator-players = Players
operator-games = Games
operator-backups = Backups
operator-find = Find
operator-done = Done
operator-before = Previous
operator-after = Next

## Live rooms

operator-no-rooms = Nobody is playing just now.
operator-hostless-rooms =
    { $n ->
        [one] { $n } room with no host is in use, for the daily, Play now or a race against ghosts.
       *[other] { $n } rooms with no host are in use, for the daily, Play now or races against ghosts.
    }
operator-present =
    { $n ->
        [0] Nobody connected
       *[other] { $n } connected
    }
operator-playing = In a game
operator-between-games = Between games
operator-private = Private results
operator-watch = Watch

## Players

operator-name-or-id = Name or id
operator-nobody = No player has that name or id.
operator-nobody-else = No other player has that name or id. Try another.
operator-since = Since { $date }
operator-has-password = Has a password
operator-is-guest = No password
operator-is-operator = Operator
operator-is-banned = Banned from the rankings
operator-public-page = Their page
operator-their-games = Their games
operator-rename = Rename everywhere
operator-ban-note = A banned player can still play, but leaves the server’s rankings and records. Everyone else is rated as if they had never played. You can undo it.
operator-unban-note = This player is left out of the server’s rankings and records.
operator-ban = Ban from the rankings
operator-unban = Lift the ban
operator-locked-out = Locked out?
operator-return-code = Give them a return code
operator-return-code-note = This signs them out on every device, and removes their password. Whoever has the code can then sign in as them.
operator-return-code-now = Sign them out and make a code
operator-code-for = Return code for { $name }
operator-code-shown-once = They type it under “Sign in”. It is shown only this once.
operator-not-yourself = That would sign you out. Use the command line to do it to yourself.
operator-merge = Merge into another player
operator-merge-title = Who is { $name } the same person as?
operator-merge-here = Merge into this player
operator-merge-note = This player keeps their name and password, and gets all the other’s games, magazines and clubs. The other is signed out for good. It cannot be undone.
operator-merge-loses-rights = The other is an operator, and this player does not become one.
operator-merge-now = Merge for good
operator-merged = The two are now this one player.
operator-clubs = Clubs
operator-organizes = Organizer of { $club }
operator-make-organizer = Make organizer of { $club }

## On a server for the invited

operator-invited-only = Only invited people can open rooms here.
operator-invite = Invite someone
operator-invitation = Invitation to host
operator-invitation-note = It works for one person, within { $days } days. It is shown only this once.
operator-hosting = Opening rooms
operator-may-host = This player can open rooms and found clubs.
operator-may-not-host = This player can only join rooms, and open their clubs’ nights.
operator-let-host = Let them open rooms
operator-stop-hosting = Take the invitation back

## Games

operator-number-or-link = A game’s number, or a link to it
operator-no-games = There is no such finished game.
operator-void-note = A voided game counts for no rating, record, night or club. You can restore it.
operator-is-voided = Voided
operator-void = Void
operator-restore = Restore

## Backups

operator-backup-now = A copy to keep
operator-backup-note = One file with everything on this server, private clubs and password hashes included. Keep it somewhere safe.
operator-download = Download a backup
operator-daily = Daily backups
operator-daily-note =
    { $n ->
        [one] One is made on each day that the server runs, and the last is kept in this folder:
       *[other] One is made on each day that the server runs, and the last { $n } are kept in this folder:
    }
operator-latest-backup = The latest is { $file }.
operator-no-backup-yet = There is none yet.
operator-daily-off = This server makes none. The manual says how to switch them on.
operator-backup-failed = The backup could not be made. The server’s log says why.
refused-rate-backups-a-player = You have asked for a lot of backups. Try again in a few minutes.
