### What games declare for pages and rooms to show, and the names that are really words.

title-acrylogic = Acrylogic

## Why a game is not rated

unrated-too-few-people = Ratings need at least two people, and bots are left out.
unrated-too-few-here = Ratings need at least two people who are here. Bots are left out.
unrated-no-rivals = Nobody plays against anybody in this game.
unrated-short-clock = A clock is set shorter than its default.
unrated-host-stepped-in = The host removed a connected player, or ended a round on one.
unrated-everyone-left = Everyone left before the end.
unrated-inhuman-speed = Play faster than a person's is left out of the ratings.
unrated-called-off = The game ended before its first grid or tile was shown, so it has no result.
unrated-known-magazine = Only a freshly generated magazine is rated.
unrated-per-grid-penalty = With one penalty for each grid, announcing junk can beat honest play.
unrated-help-on = A help for younger players is on.

## Records

# Such as "Solitaire 6×6".
contest-on-board = { $variation } { $board }
contest-tiles =
    { $count ->
        [one] { $count } tile
       *[other] { $count } tiles
    }

## On a player's page, above the average time that one takes

statistics-each-answer = Each answer
statistics-each-square = Each square
statistics-each-match = Each match

## In place of a name. A number may follow.

name-anonymous = Anonymous
name-deleted = Deleted player
bot-name-easy = Doodle bot
bot-name-medium = Sketch bot
bot-name-hard = Maestro bot
