### Several players on one device.

## The list of them

sharing-how = Up to four can play here. Each gets a button and a key of their own.
sharing-full = That’s four, one for each side.
sharing-child = Is a child playing? Close this, and tap their name to give them some help.
sharing-done = Done
sharing-side-of = Where { $name } sits
sharing-side =
    { $side ->
        [top] Top
        [left] Left
        [right] Right
       *[bottom] Bottom
    }
sharing-play-again = Take a seat
sharing-awaits-approval = Waiting for the host to say yes.
sharing-add-heading = Who else is playing?
sharing-add-named = Add { $name }
sharing-name = Their name
sharing-add = Add
sharing-has-account = Someone with a password
sharing-account = The name they sign in with
sharing-password = Password
sharing-password-of = { $name }’s password
sharing-sign-in = Join for tonight
sharing-one-leaves = Leave: { $name }
sharing-all-leave = We’re all leaving
sharing-leave-ask =
    { $n ->
        [one] Is { $names } leaving?
       *[other] Are { $names } leaving?
    }
sharing-leave-game = Whoever leaves gives up their place in this game.
sharing-leave-room = This device will remember them for next time.
sharing-turned-away = For { $name }: { $why }

## In the lobby

sharing-some-await-approval =
    { $n ->
        [one] Someone on this device is waiting for the host to say yes.
       *[other] { $n } players on this device are waiting for the host to say yes.
    }
sharing-benched =
    { $game } can’t be shared on one screen. { $n ->
        [one] { $names } sits it out, and is back in for the next game that can.
       *[other] { $names } sit it out, and are back in for the next game that can.
    }
sharing-soloist = Who gets this screen?
sharing-caution-early-look = Everyone at this screen can see an early look, so the others are asked to look away. Their buttons stay locked until it ends.
sharing-caution-snatch = At this screen a younger player can see where the finder touches, so snatching is easy.

## Beside the board

sharing-has-board = { $name } has the board
sharing-call-hint = Press your own button first, then touch the place.
sharing-early-look = An early look! Everyone else, look away.
sharing-together-hint = Touch the place, then show it with your own button.
sharing-challenge-late = Too late for that Challenge: someone was quicker.

## On a player's own button, which has room for about sixteen letters

sharing-touch-place = Touch the place!
sharing-in-line = You’re in line
sharing-wait = Wait…
sharing-look-away = Look away!
sharing-sits-out = Woops! Sit out
sharing-challenging = No match!
sharing-give-back = Never mind
