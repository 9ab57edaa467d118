refused-no-such-person = Wir finden diese Person nicht.
sign-in-guest-clubs =
    { $n ->
        [one] Ein Platz in einem Club
       *[other] Plätze in { $n } Clubs
    }
