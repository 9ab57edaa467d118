### Coming back to a club.

club-room-not-sent = That didn’t get through. Check your connection, and try again.

## For a visitor

club-room-visiting = You’re visiting <b>{ $club }</b>, and can play right away.
club-room-played-before = I’ve played here before
club-room-who = Who are you?
club-room-known-as = The name the club knows you by
club-room-who-note = An organizer confirms it, and your history in the club goes on from this device.
club-room-tell = Tell the organizers
club-room-claimed = We’ve told the organizers that you’re <b>{ $name }</b>. You can play while you wait.
club-room-claim-again = Give another name
club-room-welcome-back = Welcome back, <b>{ $name }</b>! Your history in the club goes on from here.
club-room-welcome = Welcome to { $club }, <b>{ $name }</b>! You’re now a member.
club-room-page = The club’s page

## For an organizer

club-room-visitors = Visitors
club-room-waiting =
    { $n ->
        [one] 1 visitor to welcome
       *[other] { $n } visitors to welcome
    }
club-room-no-visitors = Nobody is waiting now.
club-room-more-visitors =
    { $n ->
        [one] One more visitor is waiting.
       *[other] { $n } more visitors are waiting.
    }
club-room-newcomer = <b>{ $name }</b> is visiting. Who is it?
club-room-says = <b>{ $name }</b> says they’ve played here before, as <b>{ $claim }</b>.
club-room-says-played = <b>{ $name }</b> says they’ve played here before.
club-room-member-in-private = Already a member…
club-room-member-in-private-note = This opens your own page, which lists the members. Keep it off the big screen.
club-room-this-is = This is { $name }
club-room-new-member = New member
club-room-just-visiting = Just visiting
club-room-pick-member = One of the members…
club-room-someone-else = Another member…
club-room-already-here = { $name } is already here on another device.
club-room-is-organizer = { $name } is an organizer, so this visitor would be one too.
