### What games declare for pages and rooms to show, and the names that are really words.

title-acrylogic = Acrylogic

## Why a game is not rated

unrated-too-few-people = Ratings need at least two people, and bots are left out.
unrated-too-few-here = Ratings need at least two people who are here. Bots are left out.
unrated-ghosts = A race against recordings counts on no ladder.
unrated-no-rivals = There is nobody to beat in this game.
unrated-short-clock = One of the time limits is shorter than usual.
unrated-host-stepped-in = The host removed someone, or ended a round that someone was still playing.
unrated-everyone-left = Everyone left before the end.
unrated-inhuman-speed = Some of the times were too quick for us to vouch for.
unrated-called-off = The game ended before its first grid or tile was shown, so it has no result.
unrated-known-magazine = Someone may have seen these grids before.
unrated-per-grid-penalty = When a wrong grid costs only 1 point, guessing can pay.
unrated-help-on = Help for younger players is switched on.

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
