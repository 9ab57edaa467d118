### Beat my time: a link with which a friend races one player's run. Here, such a link is a dare.

dare-title = Beat my time
dare-unknown = There is no such dare, or its game is private. If you may see that game, sign in and open the link again.
dare-not-yours = Only someone who played this game can dare a friend to beat their time.
dare-voided = A game of this dare has been voided, so the dare is off.
dare-full = { $n } friends have taken this dare up already, which is as many as it takes. Ask for a new one.

## What there is to beat

dare-legs =
    { $leg ->
        [tile]
            { $n ->
                [one] for { $n } tile
               *[other] for { $n } tiles
            }
       *[grid]
            { $n ->
                [one] for { $n } grid
               *[other] for { $n } grids
            }
    }
dare-legs-right =
    { $leg ->
        [tile] Tiles matched: { $n } of { $of }
       *[grid] Grids solved: { $n } of { $of }
    }
dare-too-fast = { $name } was faster than we think a person can play, so that run comes last.

## For its sender

dare-who-is-it-from = Your friend will want to know who dares them.
dare-make-link = Make my link
dare-send-it = Send this link to a friend. They race a recording of your run, whenever they like.
dare-send-it-daily = Send this link to a friend. They play the same puzzle, and then you both see the two runs.
dare-link = Link to your dare
dare-copy = Copy the link
dare-share = Share
dare-private = This game is private, so the link works only for those who were there.
dare-private-club = This game is private, so the link works only for the club’s members and those who were there.
dare-local-link = This link works only on this computer. Open the site at the address that your friends use, and copy it there.
dare-invited-only = On this server, only invited people can race it.
dare-no-tries = Nobody has tried it yet. The home page will tell you when someone has.
dare-verdict-to-sender =
    { $verdict ->
        [friend] { $name } beat your time!
        [tie] { $name } tied with you.
        [walked-off] { $name } tried your dare, and didn’t finish.
       *[sender] { $name } tried, and your time stands.
    }

## For a friend

dare-preview-title = Beat my time at { $game }
dare-preview-description = Play the same puzzle, and see both runs side by side. No account needed.
dare-offer = { $name } dares you at { $game }
dare-terms =
    { $way ->
        [daily] It’s the daily, so you make your own attempt. Then you and { $name } both see the two runs.
        [compare] You have played this one too. Compare, and you and { $name } both see the two runs.
       *[race] You race a recording of { $name }, who will see how you did. Your first try is the one that counts.
    }
dare-take-up =
    { $way ->
        [daily] Play the daily
        [compare] Compare our runs
       *[race] Take the dare
    }
dare-new-to = New to { $game }? <a href="{ $address }">Try the lesson first</a>, and come back.
dare-go-on = Go on with your try
dare-verdict-to-friend =
    { $verdict ->
        [friend] You beat { $name }!
        [tie] You tied with { $name }.
        [walked-off] You didn’t finish, so { $name } wins.
       *[sender] { $name } wins this one.
    }
dare-first-try = { $game }. Your first try is the one that counts.
dare-send-own = Dare someone yourself

## On the home page, and the list of one's dares

dare-see-runs = See the runs
dare-more-tries =
    { $n ->
        [one] There is { $n } more try to see.
       *[other] There are { $n } more tries to see.
    }
dare-list-title = Your dares
dare-list-empty = After a game of Speed Painting or a sprint, send “Beat my time” to a friend.
dare-from-you = You sent it.
dare-from = { $name } sent it.
