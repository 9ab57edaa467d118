### Who has a rank on a ladder, and what a game did to it.

rankings-provisional = Provisional
rankings-nobody-ranked = Nobody is ranked yet. First place is there for the taking.
rankings-how-question = How do I get ranked?
# All of these numbers are 2 or more.
rankings-how =
    Finish { $games } rated games, { $proving } of them against established players, and meet
    { $opponents } different ones. A player is established after { $establishing } rated games
    against { $people } or more people, so four friends get there in one evening. Short games count
    in proportion.
rankings-own-rank = Ranked { $rank }

## What a provisional player lacks. It stands under their name, or after a game's points.

rankings-lacks-games =
    { $n ->
        [one] One more full game to be ranked.
       *[other] { $n } more full games to be ranked.
    }
rankings-lacks-any-games =
    { $n ->
        [one] One more game to be ranked.
       *[other] { $n } more games to be ranked.
    }
rankings-lacks-proof =
    { $n ->
        [one] One more full game against an established player to be ranked.
       *[other] { $n } more full games against established players to be ranked.
    }
rankings-lacks-opponents =
    { $n ->
        [one] One more established opponent to be ranked.
       *[other] { $n } more established opponents to be ranked.
    }
rankings-lacks-both =
    { $games ->
        [one] One more full game
       *[other] { $games } more full games
    } and { $opponents ->
        [one] one more established opponent
       *[other] { $opponents } more established opponents
    } to be ranked.

## After a rated game. $points is such as "+18", and $rank such as "3rd".

rank-change-lacking = { $points } · { $lack }
rank-change-first = { $points } · Now ranked: { $rank }
rank-change-up = { $points }, up { $n } to { $rank }
rank-change-down = { $points }, down { $n } to { $rank }
rank-change-none = { $points }, still { $rank }
