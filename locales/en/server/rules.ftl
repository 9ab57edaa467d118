### What all rules pages share.

## The frame of the page

rules-title = How to play { $title }
# The part in the span is only for screen readers.
rules-heading = How to play<span class="unseen"> { $title }</span>
rules-games = Games
rules-try-it = Learn it in 30 seconds
rules-read = Read the rules
rules-no-script = The lesson needs JavaScript. Everything it teaches is in the rules on this page.
rules-contents = On this page
rules-rated-link = Rated games
rules-yellow-tag =
    A yellow tag marks house rules: our answers to what the printed game leaves up to the table.

## A night of games

rules-night = A night of games
rules-night-points =
    <b>Winning the night.</b> Each game against rivals gives up to 100 points: the more of them you
    beat, the more you get. The highest total wins the night.
rules-night-practice =
    <b>Practice.</b> The host can start with a practice round, in which nothing counts.
rules-night-absent =
    <b>Missed a game?</b> If you were away for all of it, you get no result, good or bad. Nor does
    anyone, if the host stops a game before its first grid or tile.
rules-night-host =
    <b>No host in sight?</b> Between games, any player can ask to host, and takes over unless the
    host answers within { $time }. A host who only lost their connection gets the room back on
    returning.

## The end of the page

rules-rated = Which games are rated
rules-rated-lobby =
    The lobby tells you whether a game will be rated, and if not, why. An unrated game can still
    help you win the night.
rules-fine-print = The fine print
rules-unrated = <b>A game is not rated</b> if any of these is true:
rules-unrated-few = Fewer than two people play. Bots never count.
rules-unrated-host =
    The host removes someone who is connected, or ends a round that they are still playing.
rules-unrated-left =
    Everybody leaves. A host who walks out on a game has simply left it, and comes last.
rules-short = <b>Short games</b>, of fewer than 3 grids or 10 tiles, move your rating less.
rules-rematches =
    <b>Rematches.</b> Beating the same person again and again in one day counts for less each time.
# The game's own sentence on what is too fast comes between these two.
rules-too-fast = <b>Too fast to be true.</b>
rules-too-fast-cost =
    Whoever is that fast gets no rating or record from the game, and the rest are rated among
    themselves.
rules-unexplained =
    <b>Times that do not add up.</b> Your device tells us how quickly you pressed. If it keeps
    claiming delays that your connection does not show, you are left out of that game’s ratings in
    the same way.
rules-publisher =
    { $title } is published by others, and we are not affiliated with them. The words and pictures
    here are our own.
rules-ranked =
    Speed Painting has one <a href="{ $address }">ranking</a>. Acuity has another, for its standard
    game, Points, Race and Sprint. Nothing else is rated.

## Within the rules of any game

rules-house =
    { $n ->
        [one] House rule
       *[other] House rules
    }
rules-ties = <b>Ties</b> share a place: two players in first are followed by one in third.

# These go into sentences, as $time, $limit and the like.
rules-seconds =
    { $n ->
        [one] { $n }&nbsp;second
       *[other] { $n }&nbsp;seconds
    }
rules-minutes =
    { $n ->
        [one] { $n } minute
       *[other] { $n } minutes
    }
