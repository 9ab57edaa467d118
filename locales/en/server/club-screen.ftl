### A club's own big screen.

club-screen-needs-scripts =
    The big screen needs JavaScript. The <a href="{ $address }">club’s page</a> does not.
plaque-record =
    { $kind ->
        [best-night] Best night
        [most-wins-in-a-night] Most wins in a night
        [winning-streak] Longest winning streak
       *[most-wins] Most wins
    }
plaque-points =
    { $n ->
        [one] { $n } point
       *[other] { $n } points
    }
plaque-wins =
    { $n ->
        [one] { $n } win
       *[other] { $n } wins
    }
