## The ready-made magazines

magazine-ready-first-strokes = Primeras pinceladas
magazine-ready-a-quiet-evening = Una tarde tranquila
magazine-ready-the-studio = El taller
magazine-ready-big-canvases = Grandes lienzos
magazine-ready-masterclass = Clase magistral

## Magazines that nobody has named

magazine-untitled = Sin título
magazine-generated = Una revista nueva
magazine-race =
    { $month ->
        [1] Carrera del { $day } de enero de { NUMBER($year, useGrouping: 0) }
        [2] Carrera del { $day } de febrero de { NUMBER($year, useGrouping: 0) }
        [3] Carrera del { $day } de marzo de { NUMBER($year, useGrouping: 0) }
        [4] Carrera del { $day } de abril de { NUMBER($year, useGrouping: 0) }
        [5] Carrera del { $day } de mayo de { NUMBER($year, useGrouping: 0) }
        [6] Carrera del { $day } de junio de { NUMBER($year, useGrouping: 0) }
        [7] Carrera del { $day } de julio de { NUMBER($year, useGrouping: 0) }
        [8] Carrera del { $day } de agosto de { NUMBER($year, useGrouping: 0) }
        [9] Carrera del { $day } de septiembre de { NUMBER($year, useGrouping: 0) }
        [10] Carrera del { $day } de octubre de { NUMBER($year, useGrouping: 0) }
        [11] Carrera del { $day } de noviembre de { NUMBER($year, useGrouping: 0) }
       *[12] Carrera del { $day } de diciembre de { NUMBER($year, useGrouping: 0) }
    }
