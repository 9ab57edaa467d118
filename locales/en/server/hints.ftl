### Hints and walk-throughs. A sentence holds clauses, and both hold names.
###
### Hints are stored with these keys and their values, so none may be renamed or dropped, and a
### message can use no value but those that it has today. English needs only some of them, so the
### comments list the rest.
###
### $aspect is number or color, and comes with a $number or a $color. A $color is a keyword:
### yellow, blue, red, white or black, and for a mark also green, orange or purple.

## Parts that other messages refer to, and that read their values.

hint-color =
    { $color ->
        [yellow] { color-yellow }
        [blue] { color-blue }
        [red] { color-red }
        [white] { color-white }
        [black] { color-black }
        [green] { color-green }
        [orange] { color-orange }
       *[purple] { color-purple }
    }
# It is never less than 2.
hint-count =
    { $count ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $count }
    }
# All the squares of one number or of one color.
hint-family =
    { $aspect ->
        [number] { $number }s
       *[color] { hint-color } squares
    }
# What two squares make together.
hint-result =
    { $aspect ->
        [number] { $number }
       *[color] { hint-color }
    }
hint-side =
    { $side ->
        [above] above it
        [below] below it
        [left] on its left
       *[right] on its right
    }
hint-are-used =
    { $count ->
        [one] is already used
       *[other] are already used
    }
# $basis is direct, recalled (the sentence repeats what was $known of the square) or elimination
# (the outcome also rests on earlier steps, which the sentence leaves out).
hint-therefore =
    { $basis ->
        [elimination] so by elimination { $outcome }
       *[other] so { $outcome }
    }
hint-ending =
    { $settles ->
        [true] ; that means { $outcome }.
       *[false] .
    }

## Names of squares and of pairs. All but the last three have a $role, for languages with cases:
## subject, object, predicate (what a square is), place (where a pair fits) or recipient (what a
## place is left for).

hint-square = row { $row }, column { $column }
# $same is row, column or neither.
hint-two-squares = row { $row }, column { $column } and row { $row2 }, column { $column2 }
hint-these-squares = these { hint-count } squares
hint-pair = the { hint-color } { $number }
# A square that has just been named, as a subject.
hint-it = it
# A subject of that many $squares.
hint-already = { $subject } (already down to { $known })
# One way of making a color.
hint-mix =
    { hint-color } with { $color2 ->
        [yellow] { color-yellow }
        [blue] { color-blue }
        [red] { color-red }
        [white] { color-white }
       *[black] { color-black }
    }

## The square across a mark. These stand only in hint-across.

hint-neighbor =
    { $aspect ->
        [number] the { $number } { hint-side }
       *[color] the { hint-color } square { hint-side }
    }
hint-open-neighbor = the square { hint-side }, which is { $what }

## What a square is. $what and $known are made of these, or of pairs.

# One of $numbers, said of that many $squares.
hint-number = { $number }
hint-numbers = a { $numbers }
# A color, said of that many $squares. Its $noun is square where it stands alone, and number or
# numbers in hint-colored-numbers.
hint-adjective = { hint-color }
# Any of the $count numbers, in any of the colors.
hint-colored-numbers = a { $colors } { $numbers }
# Pairs that a square cannot be. The list grows by one at a time, and now has $count of them.
hint-neither =
    { $last ->
        [true] { $earlier } or { $next }
       *[false] { $earlier }, { $next }
    }

## Clauses, of which an $outcome is one or a list. Their $subject names that many $squares.
##
## $after is what leads into the clause: nothing, so, elimination ("so by elimination"), phrase
## ("counting the 3s,"), that ("shows that"), means ("that means") or and (another clause).
## $kind comes with $what: pair, pairs, colors, numbers or both (hint-colored-numbers).

hint-must-be =
    { $squares ->
        [one] { $subject } must be { $what }
       *[other] { $subject } must each be { $what }
    }
hint-cannot-be = { $subject } cannot be { $what }
hint-loses = { $subject } loses { hint-count } of its options
hint-would-be = { $subject } would be { $what }
hint-could-not-be = { $subject } could not be { $what }
hint-would-lose = { $subject } would lose { hint-count } of its options

## The heading of a hint

hint-conclusion = { CAPITALIZED($outcome) }.
hint-mistake =
    Look again at { $square }: { $wrong ->
        [number] the number is
        [color] the color is
       *[both] the number and the color are
    } not right.

## Reading a mark

# There are $count ways, such as "1 + 3".
hint-lone-mark = Only { $ways } makes { hint-result }, so { $outcome }.
hint-crossed-black = Black with any color makes black, which is crossed out here, so { $outcome }.
hint-across =
    { $basis ->
        [recalled] { CAPITALIZED($square) } is { $known } and
       *[other] { CAPITALIZED($square) }
    } { $crossed ->
        [true] must not
       *[false] has to
    } { $aspect ->
        [number] add up to
       *[color] make
    } { hint-result } with { $neighbor }, { hint-therefore }.

## Each pair is used once. $pairs comes with its $count.

hint-used = { CAPITALIZED($pairs) } { hint-are-used }, { hint-therefore }.
hint-used-recalled =
    { CAPITALIZED($square) } is { $known }, but { $pairs } { hint-are-used }, so { $outcome }.
hint-used-something-else =
    { CAPITALIZED($pairs) } { hint-are-used }, so { $square } must be something else.
hint-used-all = All the { hint-family } are already used, so { $outcome }.
hint-used-many = Leaving out the pairs that are already used, { $outcome }.
hint-last-place = { CAPITALIZED($pair) } has to go somewhere, and only { $square } can take it.
hint-few-places =
    The grid needs { hint-count } { hint-family } and only { hint-count } places can take them, so
    { $outcome }.
hint-all-found =
    All { hint-count } { hint-family } have been found, so no other square can be
    { $what }{ hint-ending }
hint-shared-pairs =
    { CAPITALIZED($group) } must share { $pairs }, so no other square can have those{ hint-ending }
hint-shared-places =
    { CAPITALIZED($pairs) } fit only { $group }, so nothing else can go there{ hint-ending }

## A what-if: the supposition, what would follow, and the dead end

hint-what-if = What if { $square } were { $what }?
hint-then-mark =
    { $crossed ->
        [true] Then, across the crossed { hint-result } mark, { $outcome }.
       *[false] Then, across the { hint-result } mark, { $outcome }.
    }
hint-then-last-place = Then, with one place left for { $pair }, { $outcome }.
hint-then-counting = Then, counting the { hint-family }, { $outcome }.
hint-then-used = Then, leaving out the pairs that are used, { $outcome }.
hint-but-nothing-fits = But then no unused pair would fit { $square }, so { $outcome }.
hint-but-used-twice = But then { $pair } would be used twice, so { $outcome }.
hint-but-no-place = But then { $pair } would have nowhere to go, so { $outcome }.
hint-but-too-many = But then there would be { hint-count } { hint-family }, so { $outcome }.
hint-trial = There is no short way on from here, but trying everything shows that { $outcome }.
