### Rankings, records, players' pages and past nights.

## Rankings

rankings-title = { $game } rankings
rankings-games = Games
rankings-periods = Periods
rankings-all-time = All time
rankings-higher = Higher
rankings-lower = Lower
rankings-afresh = Everyone starts each year and month afresh.
rankings-empty = No rated games here yet
rankings-empty-note = Play { $game } with at least one other person, and you will both show up.

## Records. A contest is a variation on one board, such as "Solitaire 6×6".

rankings-records = Records
rankings-records-title = { $contest } records
rankings-contests = Contests
rankings-full-clear = Full clear
rankings-records-note =
    Each player’s or group’s best with the usual pile. A star marks a full clear, with no tile left
    over.
rankings-no-record = No record yet
rankings-no-record-note = The first to finish { $contest } holds it.
rankings-no-such-contest = There are no records for that game.

## A player's page

history-peak = Best rating
history-won = Won
history-tied = Tied
history-lost = Lost
history-accuracy = Accuracy
history-percent = { $n }%
history-seconds = { $seconds } s
history-chart =
    { $n ->
        [one] The rating went from { $first } to { $last } over { $n } rated game
       *[other] The rating went from { $first } to { $last } over { $n } rated games
    }
history-chart-point = Game { $n }: { $rating }
history-chart-start = Start
history-chart-by-game = Show by game
history-chart-by-date = Show by date
history-games = Games
# $points is such as "3 points".
history-against = { $points } against { $names }
history-with = with { $names }
history-download =
    Download all these games <a href="{ $csv }">for a spreadsheet</a> or <a href="{ $json }">as
    JSON</a>.
history-empty = No games yet
history-empty-note = Each finished game will be listed here.

## Opponents

history-rivals = Head to head
history-rivals-of = { $name }, head to head
history-all-rivals = Every opponent
history-opponent = Opponent
history-more-often = More often
history-less-often = Less often

## What a game counted for

history-unrated = Unrated. { $reason }
history-why-unrated = Why no rating?
history-why-less = Did it count in full?
history-counted-less =
    { $why ->
        [short] This game counted less: it was a short one.
        [repeat]
            This game counted less: it was a rematch, with the same winners as earlier that day.
       *[both]
            This game counted less: it was a short one, and a rematch with the same winners as
            earlier that day.
    }
history-counted-nothing =
    { $why ->
        [short] This game did not move the ratings: it was too short.
        [repeat]
            This game did not move the ratings: it was a rematch, with the same winners as earlier
            that day.
       *[both]
            This game did not move the ratings: it was a short one, and a rematch with the same
            winners as earlier that day.
    }

## Why a seat was empty at the end, as a label beside one name

history-departure-left = Left early
history-departure-removed = Removed by the host
history-departure-abandoned = Abandoned the game
history-departure-never-came = Never came
# One of those labels, where sentences follow it.
history-as-sentence = { $label }.

## The same as a sentence about $n people

history-absent-left = { $names } left early.
history-absent-removed =
    { $n ->
        [one] { $names } was removed by the host.
       *[other] { $names } were removed by the host.
    }
history-absent-never-came = { $names } never came.
history-absent-abandoned = { $names } abandoned the game.

## Past nights

nights-title = Past nights
nights-won-by = Won by { $names }
nights-played-by = Played by { $names }
# Such as "3 games, 4 players".
nights-size = { $games }, { $players }
nights-empty = No nights yet
nights-empty-note =
    All the games played in one room make a night. It shows up here once two or more have finished a
    game.
nights-host-one = Host one
nights-unknown = There is no such night.

## One night

nights-recap = A night’s recap
nights-night-of = The night of { $date }
nights-standings = Standings
nights-wins = Won { $wins } of { $games }
nights-no-points = It gave no points.
nights-earlier = Earlier games
nights-later = Later games
nights-no-games = No game has been finished on this night.
nights-share = Share this page
nights-all = All past nights
nights-points = How the points add up
nights-points-table = Points, game by game
# $place is an ordinal, such as "2nd".
nights-place = { $place } of { $n }
nights-points-note = Each game gives up to 100 points: the more rivals you beat, the more you get.
