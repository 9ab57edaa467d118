refused-no-such-person = No encontramos a esa persona.
sign-in-guest-clubs =
    { $n ->
        [one] Un lugar en un club
       *[other] Un lugar en { $n } clubes
    }
