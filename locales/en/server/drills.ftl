### Drills: a few quick questions on one technique or one kind of match.

drills-title = Drills
drills-pitch = A minute or two on one skill, easiest first. Only you see how you do.
drills-learn-first = How to play
drills-all = All drills
drills-private = Only you see your drills.
drills-practice = Practice this
drills-start = Start
# What a screen reader calls a button. $label is what is written on it.
drills-button-for = { $label }: { $drill }
drills-start-here = Start here
drills-next-up = Try this one next
drills-mastered = You have had them all right
drills-guest-tries =
    { $n ->
        [one] { $n } finished drill
       *[other] { $n } finished drills
    }

## Each drill's name, and the one sentence that teaches it

drill-known-neighbor = Across a mark
drills-idea-known-neighbor =
    When you know the square on one side of a mark, the mark tells you about the other.
drill-lone-mark = Marks that tell all
drills-idea-lone-mark =
    Some marks can be made in so few ways that you can paint from the marks alone.
drill-used-pairs = Already used
drills-idea-used-pairs =
    Each pair of number and color appears only once, so rule out those that are already painted.
drill-narrowing = Narrowing down
drills-idea-narrowing =
    Even if a square is only down to a few choices, a mark can rule out choices for its neighbor.
drill-last-place = The last place
drills-idea-last-place =
    Every pair of number and color has to go somewhere, so look for one that fits only one square.
drill-counting = Counting
drills-idea-counting =
    A 3×3 has three of each number and color, and a 4×4 has four, so count where they can still go.
drill-shared-pairs = Shared pairs
drills-idea-shared-pairs =
    When two squares are down to the same two pairs, no other square can have either.
drill-shared-places = Reserved squares
drills-idea-shared-places =
    When two pairs fit only the same two squares, nothing else can go in those squares.
drill-what-if = What if?
drills-idea-what-if =
    When nothing else works, suppose one choice and follow it: if it hits a dead end, rule it out.
drill-edge = Edge matches
drills-idea-edge =
    An edge match has two symbols on each of two tiles, so look for half of your tile, then across.
drill-corner = Corner matches
drills-idea-corner =
    A corner match lies where four tiles meet, so check the colors there, then their order.
drill-turn = Turning matches
drills-idea-turn =
    A turning match is nearly there already: a quarter turn of one tile brings in what is missing.

## A try

drills-begin =
    { $n ->
        [one] Start { $n } question
       *[other] Start { $n } questions
    }
drills-so-far = Answered: { $done } of { $asked }. Right: { $right }.
drills-right = Right, in { $seconds } s!
drills-give-up = Show me
drills-given-up = Here is how.
drills-wrong = Not quite.
drills-next-question = Next question
drills-see-result = See how you did

## A question about a grid

drills-which-number = Which number goes in the ringed square?
drills-which-color = Which color goes in the ringed square?
drills-grid-picture = A partly painted grid, with a ring around row { $row }, column { $column }.
drills-not-number = It is a { $answer }, and you chose { $choice }.
drills-not-color = It is { $answer }, and you chose { $choice }.

## A question about a tile

drills-find-edge = Tap the edge where this tile matches.
drills-find-corner = Tap the corner where this tile matches.
drills-find-turn = Tap the place that matches after one turn.
drills-match-is-outlined = Held this way, the tile matches the outlined place.
drills-match-after-turn =
    { $direction ->
        [clockwise] Turn the marked tile clockwise, and the outlined place matches.
       *[counterclockwise] Turn the marked tile counterclockwise, and the outlined place matches.
    }
drills-before-turn = Before
drills-after-turn = After
drills-your-place = Your choice is dashed.

## How it went. $best is a drills-score, and $first and $lately are seconds.

drills-score = { $right } of { $asked } in { $time }
drills-first-try = That was your first try. Can you beat it?
drills-first-try-perfect = All right on your first try!
drills-new-best =
    { $n ->
        [one] Your best in { $n } try!
       *[other] Your best in { $n } tries!
    }
drills-best-stands = That was try { $n }. Your best is { $best }.
drills-tries-and-best =
    { $n ->
        [one] { $n } try: { $best }
       *[other] { $n } tries. Best: { $best }
    }
drills-quicker = You are getting quicker: { $lately } s an answer lately, from { $first } s at first.
drills-slower = You take longer lately: { $lately } s an answer, from { $first } s at first.
drills-no-clear-change = You take { $lately } s an answer lately, with no clear change yet.
drills-again = Again
drills-following = Next: { $drill }

## Refusals

drills-unknown = There is no such drill.
drills-not-made = That drill could not be made just now. Please try again.
drills-no-such-answer = That is not one of this question’s answers. Go back and choose again.
refused-rate-drills-a-player = You have started too many drills. Try again in a few minutes.
refused-rate-drills-an-address =
    Too many drills have been started from this network. Try again in a few minutes.
