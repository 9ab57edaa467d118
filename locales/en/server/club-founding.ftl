### A player’s clubs, founding one, and where its two links lead.

## Your clubs

clubs-title = Clubs
clubs-yours = Your clubs
clubs-between-nights = Your club’s table and nights
clubs-night-is-on = A night is on.
clubs-pitch =
    Play with the same people every week? A club keeps a table across your nights, crowns a champion
    each season, and has one address that always leads to tonight’s room.
clubs-how-to-join = To join a club, ask one of its organizers for the invitation link.

## Founding

clubs-found-one = Start a club
clubs-name = The club’s name
clubs-name-example = Thursday Painters
clubs-public = Make its games public
clubs-public-note =
    Anyone can then see who played and won, and the games count in this server’s rankings. Otherwise
    they stay within the club. This can never be changed.
clubs-found = Start the club
club-found-on-night = Make this group a club
clubs-group =
    { $n ->
        [one] You will be its organizer and first member:
       *[other] You will be its organizer, and these { $n } people its members:
    }
clubs-first-night-public = This night becomes the club’s first. Its results are public, and stay so.
clubs-first-night-private =
    This night becomes the club’s first. Only its players and the club’s members will see it.
refused-not-your-night = Only a night’s host can make its group a club.
refused-too-many-clubs = You are in { $most } clubs already. Leave one before you start another.
refused-rate-clubs-a-player = There have been too many new clubs. Try again in a few minutes.
refused-rate-clubs-an-address =
    There have been too many new clubs from this network. Try again in a few minutes.

## The invitation

clubs-invited-private = You are invited to this club. Strangers cannot see the nights that it opens.
clubs-invited-public = You are invited to this club. Its games and results are public.
clubs-join = Join the club
clubs-new-phone =
    Already a member on another phone? Join here too, and an organizer can put your history back
    together.
refused-unknown-invitation =
    This invitation is mistyped, or has been replaced. Ask an organizer for the new link.
refused-rate-wrong-club-links-an-address =
    There have been too many wrong links to clubs from this network. Try again in a few minutes.

## The lasting address

clubs-no-night = No night is on yet
clubs-keep-page-open =
    Keep this page open. It takes you to the room as soon as a member starts the night.
clubs-start-from-new-phone =
    A member on a new phone? You can say who you are once you are in the room.
clubs-played-before =
    Played here before? Take a seat, then say who you are. Or
    <a href="{ $address }">use a return code or password</a>.
clubs-nobody-has-started = No night is on yet. Start it, or wait here until someone does.
clubs-start-night = Start the night
clubs-see-page = See the club’s page
clubs-scan = Scan to join tonight’s games
refused-unknown-club-address = No club has this address. Check it for a slip.
