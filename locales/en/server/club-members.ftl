### Managing a club’s people, links and seasons.

## Visitors who wait for an answer

manage-waiting =
    { $n ->
        [one] Who is this visitor?
       *[other] Who are these { $n } visitors?
    }
manage-claim = Says they are { $name }.
manage-would-organize = As { $name }, they would be an organizer.
manage-this-is = This is { $name }
manage-new-member = New member
manage-just-visiting = Just visiting
manage-other-member = A member by another name
manage-more-waiting =
    { $n ->
        [one] { $n } more comes after these.
       *[other] { $n } more come after these.
    }

## People

manage-members =
    { $n ->
        [one] { $n } member
       *[other] { $n } members
    }
manage-more-members =
    { $n ->
        [one] { $n } more member
       *[other] { $n } more members
    }
manage-visitors =
    { $n ->
        [one] { $n } past visitor
       *[other] { $n } past visitors
    }
manage-former-members =
    { $n ->
        [one] { $n } former member
       *[other] { $n } former members
    }
manage-organizer = Organizer
manage-person = Manage<span class="unseen"> { $name }</span>
manage-back = Back to the club’s people
manage-add-organizer = Make an organizer
manage-add-organizer-note =
    Organizers admit and remove members, end seasons and put the history right.
manage-step-down = Step down as organizer
manage-step-them-down = Make an ordinary member
manage-step-down-note = Only another organizer can give that role back.
manage-only-organizer =
    You are the only organizer. Add a second, and the club can carry on if you lose this device.
manage-admit = Admit as a member
manage-admit-again = Admit again
manage-admit-note = They will see all of the club’s history, and their games will be in its tables.
manage-repair = Rename or merge
manage-repair-note = Merge when one person is here twice, as after a new phone.
manage-remove = Remove from the club
manage-remove-note =
    They will no longer see the club or be in this season’s table. You can admit them again. To keep
    them from joining under a new name, replace the invitation link too.
refused-club-full = This club is full: it can have { $most } members.
refused-last-organizer = A club needs an organizer. Make someone else one first.

## Links

manage-invitation = Invite members
manage-invitation-note = Whoever has this link can join, and see the club’s history.
manage-replace = Replace the link
manage-replace-note = The old link will stop working for good. Members stay members.
manage-replace-now = Make a new link
manage-address = The way in, every night
manage-address-note = This address always leads to tonight’s room. It makes nobody a member.
manage-print = Print it for the wall
manage-qr-code = The QR code of the club’s address
manage-link-is-local =
    For now, the club’s links work only on this computer. Any room’s lobby tells how to let phones
    in.
manage-link-is-on-lan =
    It works on this network, for as long as this computer keeps its address there.

## Seasons

manage-all-count = Every night counts.
manage-best-count =
    { $n ->
        [one] Each member’s best night counts.
       *[other] Each member’s best { $n } nights count.
    }
manage-change-season = Change this season
manage-season-name = The season’s name
manage-best-nights = How many nights count
manage-best-nights-all = All
manage-best-nights-note =
    With a number, only each member’s best nights count, so that a week can be missed.
manage-save-season = Save the season
manage-end-season = End the season…
manage-end-ask = End { $season }?
manage-title-goes-to =
    { $n ->
        [one] The title goes to:
       *[other] The title is shared by:
    }
manage-no-champion = Nobody is in its table yet, so it will have no champion.
manage-end-note =
    The next season begins at once, with an empty table. Ladders and records carry on. This cannot
    be undone.
manage-next-season = The next season
manage-end-now = End it and begin the next
manage-keep-season = Not yet
refused-season-over = That season has ended meanwhile. Saving again changes the new one.
refused-best-nights = Give a whole number of nights from 1 to { $most }, or leave it empty.
refused-too-many-seasons = A club can have { $most } seasons, and this is its last.

## The club itself

manage-is-private = This club is private: strangers cannot see the nights that it opens.
manage-is-public = This club’s games are public, and count in this server’s rankings.
manage-rename = Rename the club
manage-save-name = Save the name
manage-leave = Leave the club
manage-leave-note =
    You will no longer see the club or be in this season’s table. Past seasons keep your results.
    Only an organizer can let you back in.
manage-leave-last-note =
    You are its last member. Once you leave, only whoever runs this server can let anyone run the
    club again.
manage-leave-now = Leave now
refused-no-such-club = There is no such club.
refused-rate-club-changes-a-player = That is a lot of changes to clubs. Try again in a few minutes.
