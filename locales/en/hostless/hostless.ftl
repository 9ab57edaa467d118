### What all rooms with no host say.

hostless-starts-in = Seconds until the start
hostless-starting = Getting your game ready…

## A rematch

hostless-rematch = Rematch
hostless-asked = You’re in
hostless-wants-rematch =
    { $n ->
        [one] { $names } wants a rematch. It starts in { $seconds } s.
       *[other] { $names } want a rematch. It starts in { $seconds } s.
    }
# $n is how many others have asked.
hostless-waiting-for-others =
    { $n ->
        [0] If nobody joins you in { $seconds } s, you’ll play bots or recordings.
       *[other] The rematch starts in { $seconds } s, or once everyone is in.
    }

## Choosing a name

hostless-name-save = Save
hostless-name-not-saved = Your name wasn’t saved. Check your connection, and try again.
