### What the coach says of a grid.

coach-painting-clean =
    { $solved ->
        [true] Solved without one wrong stroke. Lovely work!
       *[false] Everything that you painted was right. That is a good start.
    }
coach-painting-slip =
    { $solved ->
        [true] Solved, and any slip was mended at once. Well done!
       *[false] No real error here: any slip was mended at once.
    }
coach-painting-error =
    { $solved ->
        [true] You went wrong, and still solved it. Well recovered!
       *[false] One stroke is worth a second look.
    }

## A wrong stroke. A $square is a row and a column. $painted, $answer and $held are a number, a
## color or both. A $mark reads like "sum 5" or "mix not green".

coach-first-wrong = Your first wrong stroke
coach-first-error = Your first real error
coach-first-slip = Your first wrong stroke: just a slip
coach-painted = In { $square } you had <b>{ $painted }</b>, where <b>{ $answer }</b> belongs.
coach-mark-alone = That broke the ringed mark ({ $mark }), whatever lay across it.
coach-mark-and-neighbor = That broke the ringed mark ({ $mark }), since you had { $held } across it, in { $square }.
coach-mark-later =
    It broke no mark yet. But { $square } turns out to be { $held }, and then the ringed mark
    ({ $mark }) rules it out.
coach-pair-used = It broke no mark, but you had that pair already in { $square }, and each is used only once.
coach-no-sign =
    It broke no mark, and none beside it rules it out. It shows only further on, as each pair must
    be used exactly once.
coach-slip = You mended it at once.
coach-mended = You mended it { $time } later.
coach-never-mended = That square was still wrong at the end.

## The longest stall

coach-stall = Where you stalled longest
coach-stalled =
    { $opening ->
        [true] At the start, you spent <b>{ $time }</b> without painting anything right.
       *[false] From here, you spent <b>{ $time }</b> without adding anything right.
    }
coach-wrong-left-out =
    { $n ->
        [one] You had an error in one square, which is left out of this picture.
       *[other] You had errors in { $n } squares, which are left out of this picture.
    }
# A sentence such as "Row 1, column 2 is a 3." follows.
coach-way-out = There was a way forward.
coach-steps =
    { $n ->
        [one] See why, in one step
       *[other] See why, in { $n } steps
    }
coach-no-way-out = No wonder: I find no short way forward from here either.

## Pace

coach-pace = Your pace
coach-pace-chart = Right squares over time
coach-pace-you = You
coach-pace-alone = You solved it in { $time }, and had { $half } squares right after { $first }.
coach-pace-alone-unsolved = You ended with { coach-right-squares }.
coach-pace-both =
    { $order ->
        [ahead] You solved it in { $time }, { $gap } ahead of { $name }.
        [behind] You solved it in { $time }, { $gap } behind { $name }.
       *[close] You solved it in { $time }, within a second of { $name }.
    }
coach-right-squares = { $right } of the { $squares } squares right
coach-pace-ahead = You solved it in { $time }, when { $name } had { coach-right-squares }.
coach-pace-behind = { $name } solved it in { $time }, when you had { coach-right-squares }.
coach-pace-neither = You ended with { coach-right-squares }, and { $name } with { $theirs }.
coach-pace-penalty = Your time includes { $time } for wrong announcements.
