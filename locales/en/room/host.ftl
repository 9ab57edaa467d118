### The host's controls. A key that ends in -ask is the question before something is done for good.

# It stands in a sentence for a name that is not known.
host-nameless = the host
host-tools-failed = The host’s tools did not load. Reload the page to try again.
host-applicants = { $n } waiting to join

## During a game

host-heading = As host
host-players = Players and who can join
host-pause = Pause
host-more-time = More time for all
host-end-practice = End the practice
host-end-round = End the round
host-end-round-ask = End the round?
host-end-round-unrated = It ends for everyone, finished or not.
host-end-round-rated = It ends for everyone. If anyone here is still playing, the game won’t be rated.
host-abandon = Abandon the game
host-abandon-ask = Abandon the game?
host-abandon-unbegun = It ends for everyone. It has not begun, so it leaves no result.
host-abandon-no-rivals = It ends for everyone, as it stands.
host-abandon-last = It ends for everyone, and you rank last.
host-abandon-unrated = It ends for everyone.
host-abandon-rated = It ends for everyone, and is not rated.

## The games to come

host-lineup = Later tonight
host-line-up = Line up a game
host-line-up-note = You can change its settings when its turn comes.
host-drop = Drop { $game }
# $minutes is such as "12–20 min".
host-night-total = With the next game, that makes { $minutes }.
host-night = Plan the night for me
host-night-first = { $n } short games · { $minutes }
host-night-full = { $n } games · { $minutes }
host-last-night = Same as last time
host-last-night-games = { $n } games, starting with { $game }

## Taking over from a host who has walked off. $clock counts seconds down.

host-ask = Ask to host
host-take-back = Host again
host-asks =
    { $you ->
        [true] You ask to host.
       *[false] { $name } asks to host.
    }
host-asked = You become the host unless they answer in 30 seconds.
host-succession =
    { $you ->
        [true] You become the host in { $clock } s, unless { $host } answers.
       *[false] { $name } becomes the host in { $clock } s, unless { $host } answers.
    }
host-there = Are you there?
host-takeover = Are you there? { $name } takes over as host in { $clock } s.
host-here = I’m here
host-stays = { $name } is still here, and stays the host.
host-new =
    { $you ->
        [true] You are the host now.
       *[false] { $name } is the host now.
    }
