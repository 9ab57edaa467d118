refused-no-such-person = Ce profil est introuvable.

sign-in-guest-clubs =
    { $n ->
        [one] Une place dans un club
       *[other] Une place dans { $n } clubs
    }
