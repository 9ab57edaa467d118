### The host's tools, which are loaded on demand. A key that ends in -ask is the question before
### something is done for good.

## The switches

host-lock = Lock the room, so nobody else can join
host-list = Show this room on the home page, for anyone
host-list-private = A room with private results can’t be shown there.
host-players-only = Only this room’s players see its results
host-players-only-note = Its games are then unrated. You can change this until the first one starts.
host-audience-fixed = People have played here, so this can no longer change.
host-approve = Ask me before anyone joins
host-hide-code = Hide the room’s code from everyone else
host-generated-names = Give everyone a made-up name
host-chat = Allow chat
host-cheers = Allow cheers
host-standing-in =
    You are standing in for { $name }. These stay theirs until they have been away for ten minutes.
host-spreadsheet = Download the night’s spreadsheet

## One player

host-rename = Rename
host-real-name = Joined as { $name }.
host-new-name = New name
host-rename-note = It holds in this room and in its history. They are told.
host-mute = Mute for everyone: no chat, no cheers
host-gone = No longer here
host-gone-note = That player is no longer in the room.
host-remove = Remove
host-remove-ask = Remove them?
host-remove-yes = Remove them
host-remove-note =
    { $rated ->
        [true] They cannot come back to this room. This game becomes unrated.
       *[false] They cannot come back to this room.
    }
host-remove-bot = The bot ranks last in this game.
host-hand-over = Make host
host-hand-over-ask = Make them host?
host-hand-over-yes = Make them host
host-hand-over-note = They get the host’s controls, and you lose them.

## Those who wait to be let in

host-applicants-title = Waiting to join
host-no-applicants = Nobody is waiting now.
host-more-applicants = And { $n } more.
host-admit = Let in
host-admit-all =
    { $n ->
        [one] Let everyone in
       *[other] Let all { $n } in
    }
host-admit-listed = Let these { $n } in
host-turn-away = Turn away
host-turn-away-ask = Turn { $name } away?
host-turn-away-note = They cannot ask again. If only the name is wrong, let them in and rename them.

## Who is stuck

host-stuck = { $n } may need a hand
host-nobody-stuck = Nobody is stuck
host-at-work = { $n } at work · time without progress
host-mistakes =
    { $n ->
        [one] { $n } mistake
       *[other] { $n } mistakes
    }
host-show-board = Puzzle
host-show-class = Who is stuck
