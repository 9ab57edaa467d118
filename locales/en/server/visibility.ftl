### Who can see a night or a game, and why it may not count.

# $club is its name, as a link.
visibility-own-club =
    { $audience ->
        [public] This is part of the history of { $club }, and anyone can see it.
       *[other] Only members of { $club } and those who were there can see this.
    }
visibility-some-club = Only the club’s members and those who were there can see this.
visibility-players = Only those who were there can see this.
visibility-daily = This was a puzzle of <a href="{ $address }">the daily</a>. Until its day is over, only those who have finished it can see this.
# These three are labels beside a game or a night in a list.
visibility-private = Private
status-voided = Voided
status-on-paper = On paper

status-voided-by =
    { $who ->
        [club]
            <b>An organizer voided this game.</b> It counts neither for its night nor in the club’s
            tables.
       *[operator] <b>The server’s operator voided this game.</b> It counts for nothing.
    }
status-all-voided = All its games were voided.
status-off-ladder =
    { $why ->
        [club] A club’s private games stay out of this server’s rankings.
        [players] Games in a private room stay out of this server’s rankings.
        [daily] The daily has its own table, and moves no rating.
        [voided] A voided game moves no rating.
        [on-paper] A game on paper counts only in its club.
        [banned] The server’s operator has taken this player out of the rankings.
       *[other] This game did not count for this server’s rankings.
    }
# A game on paper that was entered without scores.
status-against = against { $names }

## Deleting an account that is in clubs

delete-clubs-note = You also leave your clubs. Their past seasons stay, without your name.
delete-last-organizer = You are the only organizer of { $club }. { $name } takes over once you are gone.
delete-last-member = You are the last member of { $club }. Once you are gone, nobody can open it.
delete-other-devices =
    { $n ->
        [one] Take me out of that club altogether
       *[other] Take me out of those clubs altogether
    }
delete-other-devices-note =
    { $n ->
        [one]
            A club knows you from another device too. Unless you are taken out, your name and your
            place there stay with that device.
       *[other]
            { $n } clubs know you from another device too. Unless you are taken out, your name and
            your place there stay with that device.
    }
