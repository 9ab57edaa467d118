### Clubs at the end of a night, on phones and big screens. A headline is one short line.

## The table moves

season-before =
    { $night ->
        [tonight] The season before tonight
       *[last] The season before our last night
    }
season-points =
    { $night ->
        [tonight] Tonight’s points…
       *[last] That night’s points…
    }
season-news =
    { $news ->
        [title] { $name } wins the title!
        [early-lead] { $name } leads the season!
        [takes-lead] { $name } takes the lead!
        [pulls-away] { $name } pulls away!
        [closes-in] { $name } closes in on the lead!
       *[stays] { $name } stays on top!
    }
season-climb =
    { $n ->
        [one] { $name } climbs a place!
       *[other] { $name } climbs { $n } places!
    }
season-two-level = { $name } and { $other } share the lead!
# $n is at least 3.
season-many-level = { $n } players share the lead!
season-two-champions = { $name } and { $other } share the title!
season-many-champions = { $n } players share the title!
season-club-page = The club’s page

## For the host

season-show = Show the season on the big screen
season-show-note = Everyone with the room’s code will see it, for tonight only.
season-hide = Stop showing the season to guests
season-shown-note = The season follows the awards. Everyone with the room’s code can see it tonight.
night-found-club = Make this group a club
