### What all rules pages share.

## The frame of the page

rules-title = How to play { $title }
# The part in the span is only for screen readers.
rules-heading = How to play<span class="unseen"> { $title }</span>
rules-games = Games
rules-try-it = Learn it in a minute
rules-read = Read the rules
rules-no-script = The lesson needs JavaScript. Everything it teaches is in the rules on this page.
rules-contents = On this page
rules-rated-link = Rated games
rules-yellow-tag =
    A yellow tag marks house rules: our answers to what the printed game leaves up to the table.

## The end of the page

rules-rated = Which games are rated
rules-rated-lobby =
    The lobby tells you before you start whether the game will count, and if not, why.
rules-unrated = <b>A game does not count</b> if any of these is true:
rules-unrated-few = Fewer than two people play. Bots never count.
rules-unrated-host =
    The host removes someone who is connected, or ends a round while such a player is still playing.
rules-unrated-left =
    Everybody leaves. A host who walks out on a game has simply left it, and comes last.
# The game's own sentence on what is too fast comes between these two.
rules-too-fast = <b>Too fast to be true.</b>
rules-too-fast-cost =
    That player gets no rating or record from the game, and the rest are rated among themselves.
rules-publisher =
    { $title } is published by others, and we are not affiliated with them. The words and pictures
    here are our own.
rules-ranked =
    Speed Painting has one <a href="{ $address }">ranking</a>. Acuity has another, for its standard,
    point and race games. Nothing else is rated.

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
