### The big screen, around and between games. It is read from the sofa, so each line is short.

## The way in

screen-scan = Scan to join
screen-go-to = or enter this code at { $address }
screen-latecomers = Just arrived?
screen-join = { $address } <b>{ $code }</b>
screen-locked = This room is locked.
screen-code-hidden = Ask the host for the code.
screen-code-hidden-where = Then enter it at { $address }
screen-only-local = Phones can’t join yet. The host’s own screen says how to fix that.

## The lobby

screen-then = Then { $game }
screen-needs-more = Waiting for friends…

## Between games

screen-next = Next up
screen-host-picks = { $name } picks the next game.
screen-runs-itself = This game starts by itself.
screen-may-rematch = The players choose whether to play again.
screen-all-over = Thanks for watching!
screen-departure =
    { $how ->
        [removed] removed
        [abandoned] abandoned
       *[left] left
    }

## The night's end

screen-drumroll = And the night goes to…
screen-and-others = and { $n } more
screen-points =
    { $n ->
        [one] { $n } point
       *[other] { $n } points
    }
screen-final-standings = Thank you for playing!
screen-recap-on-phones = The recap is on your phone

## The menu

screen-full-screen =
    { $isOn ->
        [true] Leave full screen
       *[false] Full screen
    }
screen-another-room = Show another room

## For a host whose own browser is the big screen

screen-run-from-here = Run the room from here, without playing
screen-settings = Settings
screen-spreadsheet = Spreadsheet
screen-own-page = Open your own page
screen-own-page-note =
    It has every setting, and shows who is stuck during a game. Keep it off the big screen.
