## The ready-made magazines

magazine-ready-first-strokes = First Strokes
magazine-ready-a-quiet-evening = A Quiet Evening
magazine-ready-the-studio = The Studio
magazine-ready-big-canvases = Big Canvases
magazine-ready-masterclass = Masterclass

## Magazines that nobody has named

magazine-untitled = Untitled
magazine-generated = A new magazine
# The grids of a race, kept for its host.
magazine-race =
    Race of { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $day }, { NUMBER($year, useGrouping: 0) }
