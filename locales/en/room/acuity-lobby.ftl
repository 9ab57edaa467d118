## Each variation in a sentence

acuity-pitch-standard = One tile at a time: the first to call it and show its match wins it.
acuity-pitch-points = One tile at a time. A match is worth 2 points, or 1 if you turn a tile for it.
acuity-pitch-race = Everyone gets a hand, and the first to match all of theirs wins.
acuity-pitch-cooperative = Match the whole pile together, within five minutes.
acuity-pitch-solitaire = Match the whole pile alone, against your best time.
acuity-pitch-advanced-solitaire =
    Each tile that you fail to match joins the board, so keep the board small.

## How to play. $turn, $challenge, $next and $second are keys.

acuity-how-find =
    Find the tile’s four symbols where two or four tiles meet. Any way up counts; a mirror image
    does not.
acuity-how-turn =
    You may first give one tile under that place a quarter turn: touch the place, and then the symbol
    beside it that should turn into it.
acuity-how-call =
    Touch the place to call it, then press Show. If you like to shout first, press “I see it!” and
    touch the place at once. If you are wrong, you sit out for that tile.
acuity-how-challenge =
    Sure there is no match? Challenge. The tile is yours unless someone finds one in time, who then
    takes one of yours too.
acuity-how-keys =
    Keys: arrows move a cursor, { $turn } turns a tile, Space calls and then shows, { $challenge }
    challenges.
acuity-how-show =
    Touch the place, and press Show. Keys: arrows move, { $turn } turns, Space shows, { $next } takes
    the next tile, { $second } is the small button.
acuity-how-race =
    Hold a tile that you believe has no match. With only held tiles left, declare: you win unless
    someone matches one in time.
acuity-how-cooperative = Anyone may match or set aside. A wrong match sits you out for 10 seconds.
acuity-how-solitaire =
    Set a tile aside to try it again after the board has changed. A wrong match adds 10 seconds.
acuity-how-advanced =
    With no match, lay the tile beside the board, any way up. A wrong match must be laid too.

## Settings

acuity-set-variation = Variation
acuity-set-usual-rules = Usual rules
acuity-set-board = Board
acuity-set-pile = Tiles
acuity-set-whole-pile = The whole pile
acuity-set-rounds = Rounds

## Settings that are clocks

acuity-mind-the-clock =
    <b>Mind the clock:</b> touch a place, and you have { $show } s to press Show. After “I see it!”,
    touch within { $point } s.
acuity-set-point = To touch the place
acuity-set-show = To show
acuity-set-challenge = To answer a Challenge
acuity-set-pause = Between tiles
acuity-set-early-look = Early look
acuity-set-count = Count to ten
acuity-set-snatch = Snatch

## Helps, as they are listed beside a player's name

acuity-youngest = youngest
acuity-tag-early-look = early look
acuity-tag-snatch = snatch
acuity-tag-count-to-ten = counts to ten
acuity-tag-no-outside-edge = no outside edge
acuity-tag-natural-only = no turning
acuity-tag-turning-only = must turn

## Helps, as the host gives them to one player

acuity-if-younger = If younger
acuity-if-older = If older
acuity-make-youngest = <b>{ acuity-youngest }</b>: flips first
acuity-help-early-look = <b>{ acuity-tag-early-look }</b>: sees each tile before the others
acuity-help-snatch = <b>{ acuity-tag-snatch }</b>: may take an older player’s match
acuity-help-count-to-ten = <b>{ acuity-tag-count-to-ten }</b>: cannot call at first
acuity-help-no-outside-edge = <b>{ acuity-tag-no-outside-edge }</b>: may not use the outer ring
acuity-help-natural-only = <b>{ acuity-tag-natural-only }</b>: may not turn a tile
acuity-help-turning-only = <b>{ acuity-tag-turning-only }</b>: may only match by turning a tile
