## Racing a finished game again

refused-no-recording = Only Speed Painting and Acuity’s sprint can be raced again, and only if someone played the game here.
ghosts-race = Race the ghosts
ghosts-in-game = A ghost is a recording of how someone really played, in an earlier game.

## The rules page

rules-ghosts = Ghosts
rules-ghosts-what =
    <b>Race a recording.</b> A finished game of Speed Painting or an Acuity sprint can be raced again
    from its page. Up to { $most } of its players come back as ghosts, who progress, slip and finish just as
    they did. Bots stay out, and every time counts from when that player saw the grid or tile.
rules-ghosts-pace =
    <b>At your own pace.</b> You can finish even after every ghost has, and once you are done you wait
    for none of them. In a time trial, a ghost’s time includes its penalties.
rules-ghosts-unrated =
    <b>Just for fun.</b> The race is unrated, sets no record, and changes nothing for the people recorded.
