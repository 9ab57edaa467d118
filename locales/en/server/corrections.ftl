refused-no-such-person = We cannot find that player.

sign-in-guest-clubs =
    { $n ->
        [one] A place in a club
       *[other] Places in { $n } clubs
    }
