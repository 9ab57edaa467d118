## The ready-made magazines

magazine-ready-first-strokes = Premières touches
magazine-ready-a-quiet-evening = Une soirée tranquille
magazine-ready-the-studio = L’Atelier
magazine-ready-big-canvases = Grandes toiles
magazine-ready-masterclass = Leçon de maître

## Magazines that nobody has named

magazine-untitled = Sans titre
magazine-generated = Un nouveau magazine
magazine-race =
    Course du { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { NUMBER($year, useGrouping: 0) }
