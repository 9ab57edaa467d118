### The home page, and the page that asks for a name.

home-headline = Two quick-witted games. <span>Any screen.</span>

## Rooms

home-got-a-code = Got a room code?
home-join = Join
home-host-game = Host { $game }
home-your-rooms = Your rooms
home-your-game-is-on = Your game is under way.
home-you-are-in = You are in this room.
home-back-to = Back to { $code }
home-back-to-game = Back to { $game }
home-hostless-room =
    { $kind ->
        [daily] The daily: { $game }
        [ghosts] Ghost race: { $game }
       *[match] Play now: { $game }
    }
home-open-rooms = Open rooms
home-open-room =
    { $n ->
        [one] { $name } hosts, { $n } player here
       *[other] { $name } hosts, { $n } players here
    }
# What is unseen is for screen readers.
home-join-host = Join<span class="unseen"> { $name }</span>

## The games

home-play-now = Play now<span class="unseen"> { $game }</span>
home-host = Host<span class="unseen"> { $game }</span>
home-painting-pitch = A race through logic grids. Each square takes a number and a color, and the dabs give the sum or the mix.
home-painting-picture =
    A yellow 2 and a blue 1 with a green dab between them. Then the sum 4, and an empty square.
home-acuity-pitch = Be the first to spot the tile’s pattern where the board’s tiles meet.
home-acuity-picture = A tile, and its four symbols found across the edge between two other tiles.

## The daily

home-daily = Today’s daily
home-daily-pitch = One attempt at each
home-streak = { $n }-day streak
home-keep-streak = Keep your { $n }-day streak
home-daily-play = <span class="unseen">Today’s </span>{ $game }
home-daily-under-way = under way
home-daily-no-time = Over for today
home-daily-done = Done in { $time }
home-daily-ranked = { $time }, { $rank } of { $of }

## Playing alone

home-more-alone = More to play on your own
home-relax-pitch = Logic grids at your own pace, with hints that explain. <a href="{ $address }">More magazines</a>
home-relax-play = Paint
home-solitaire = Acuity Solitaire
home-solitaire-pitch = Match the whole pile, and beat your best time.
home-solitaire-play = <span class="unseen">Solitaire on </span>{ $board }
home-advanced-pitch = Each tile that you miss joins the board. Keep it small.
home-advanced-play = Play<span class="unseen"> Advanced Solitaire</span>
home-drills-pitch = A few quick questions on one technique, or one kind of match.
home-drills-choose = Pick a drill
home-no-solo-game = There is no such game for one player.

## Giving a name

home-join-game = Join { $game }
home-must-watch = A game is under way. You can watch it, and you get a seat in the next one.
home-invited = You are invited to room <strong>{ $code }</strong>.
home-your-name = Your name
home-take-a-seat = Take a seat
home-open-the-room = Open the room
home-played-before = Played here before? <a href="{ $address }">Get your history back</a>
