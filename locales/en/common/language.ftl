### How this language writes what all others have too.

# As its speakers write it. It is the button that switches to it.
language-name = English
# Whose way of joining a list to follow. International English has no comma before "and".
language-list-locale = en-001
language-switch = Language
site-name = Game Night

# $form is the number's ordinal category in CLDR.
ordinal =
    { $form ->
        [one] { $number }st
        [two] { $number }nd
        [few] { $number }rd
       *[other] { $number }th
    }
date-in-utc = { $day }, { $time } UTC
