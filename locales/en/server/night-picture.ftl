### A night’s recap: its picture, and the preview of a link to it.

night-picture-size =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }, { $players ->
        [one] { $players } player
       *[other] { $players } players
    }
night-picture-points =
    { $n ->
        [one] { $n } point
       *[other] { $n } points
    }
night-picture-alt = A souvenir picture of the night’s players
night-picture-save = Save the picture
night-picture-share = Share the picture
night-its-games = The games
night-preview-title = Our game night
# $size is such as "3 games, 4 players".
night-preview-description = { $size }. See how it went!
refused-rate-pictures-an-address =
    Too many pictures have been asked for from this address. Try again in a few minutes.
