### For those who are new to a game: its lesson, who is ready, and a practice round.

## The lesson

learning-offer = New to this game?
learning-start = Learn in 30 seconds
learning-skip = I know it
learning-title = Lesson
learning-back = Back to the lobby
learning-failed = The lesson didn’t load. Reload the page to try again.

## Who is ready

learning-all-ready = Everyone is ready.
learning-tag =
    { $readiness ->
        [new] new
        [learning] learning
       *[ready] ready
    }
learning-busy =
    { $n ->
        [one] { $names } is still learning.
       *[other] { $names } are still learning.
    }
learning-new =
    { $n ->
        [one] { $names } is new to this game.
       *[other] { $names } are new to this game.
    }
learning-many-busy = { $n } people are still learning.
learning-many-new = { $n } people are new to this game.

## A practice round

practice-badge = Practice
practice-start = Practice first
practice-over = That was practice!
practice-uncounted = Nothing counted. Now for the real thing.
practice-real = Start the real game
practice-lobby = Back to the lobby
practice-waiting = { $name } starts the real game next.
