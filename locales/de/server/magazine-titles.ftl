## The ready-made magazines

magazine-ready-first-strokes = Erste Striche
magazine-ready-a-quiet-evening = Ein ruhiger Abend
magazine-ready-the-studio = Das Atelier
magazine-ready-big-canvases = Große Leinwände
magazine-ready-masterclass = Meisterklasse

## Magazines that nobody has named

magazine-untitled = Ohne Titel
magazine-generated = Ein neues Heft
magazine-race =
    Rennen vom { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { NUMBER($year, useGrouping: 0) }
