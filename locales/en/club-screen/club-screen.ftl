### A club's own big screen. It is read from the sofa, so each line is short.

## Around the scenes

club-screen-pause = Pause
club-screen-resume = Resume
club-screen-scenes = Scenes
club-screen-scan = Scan to play
club-screen-qr = QR code of the club’s address
club-screen-only-local = Phones can’t reach this server yet.

## The scenes’ names, each of 20 letters at most

club-screen-season = The season
club-screen-race = The title race
club-screen-last-night = Our last night
club-screen-awards = Awards
club-screen-records = Records
club-screen-champions = Champions

## What they say

club-screen-empty = It all starts with a first night!
club-screen-empty-note = Play one, and the season’s table, awards and records come up here.
club-screen-lead =
    { $n ->
        [one] { $name } leads by { $n } point
       *[other] { $name } leads by { $n } points
    }
club-screen-level = It’s neck and neck!
# $n is at least 2.
club-screen-race-caption = Points over the last { $n } nights
club-screen-won =
    { $n ->
        [one] { $name } won our last night
       *[other] { $n } players tied on our last night
    }
club-screen-two-won = { $name } and { $other } tied on our last night
club-screen-awards-headline = Our last night’s awards
club-screen-tops =
    { $n ->
        [one] { $name } is our best at { $game }
       *[other] { $n } players share the top in { $game }
    }
club-screen-records-headline = The records to beat
club-screen-champions-headline = Hall of champions
