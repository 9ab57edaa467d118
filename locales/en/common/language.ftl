### How this language writes what all others have too.

# As its speakers write it. It is the button that switches to it.
language-name = English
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

# What goes between the items of a list. $next is the last item. Where the word before it depends on
# how it begins, choose by BEGINS($next, "a regular expression"), as Spanish does.
list-comma = ,{ " " }
list-and = { " " }and{ " " }
list-or = { " " }or{ " " }
