### Before a game.

lobby-title = Lobby

## The invitation

lobby-invitation = Invitation
phones-help = Phones can’t get in?
lobby-code = Room code { $code }
lobby-link = Invitation link
lobby-copy = Copy link
lobby-copied = Link copied.
lobby-copy-yourself = Copy the selected link.
lobby-qr = QR code of the invitation link
lobby-ways-in = Link, QR code and big screen
lobby-open-screen = Open the big screen, for a TV
lobby-tv = Or on the TV, open <b>{ $address }</b> and enter the code.
lobby-local = Phones can’t join this room yet.

## The seats

lobby-players =
    { $n ->
        [one] { $n } player
       *[other] { $n } players
    }
lobby-seats = Seats
lobby-add-bot = Add a bot
lobby-stronger-bot = Add a stronger bot
lobby-add-bot-at = Add a bot: { CAPITALIZED($level) }
lobby-bot-level = { CAPITALIZED($level) }
lobby-tap-to-help = Tap a player to help, rename or remove them.
lobby-tap-to-remove = Tap a player to rename or remove them.

## The settings

lobby-next-game = The next game
lobby-game = Game
lobby-more = More settings
lobby-seconds =
    { $n ->
        [one] { $n } second
       *[other] { $n } seconds
    }
lobby-countdown = Countdown
# Who wins when two players press at almost the same moment.
lobby-close-calls = Close calls
lobby-close-calls-fair = Allow for slow Wi-Fi
lobby-close-calls-first = First to get through

## Starting

lobby-start = Start the game
lobby-starting = Dealing…
lobby-invite = Invite a friend
lobby-invite-or-bot = Invite a friend, or add a bot
lobby-too-many = This game seats only { $n }
lobby-no-bots = Remove the bots to play this
lobby-full = Every seat is taken, so you will watch this game.
lobby-waiting = Waiting for { $name } to start.
