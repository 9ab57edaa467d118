## Runs side by side, with a column for each player

runs-title = Lado a lado
runs-leg =
    { $leg ->
        [grid] Cuadrícula { $n }
       *[tile] Ficha { $n }
    }
runs-unfinished =
    { $leg ->
        [grid] Sin terminar
       *[tile] Sin encontrar
    }
runs-errors =
    { $n ->
        [one] { $n } error
       *[other] { $n } errores
    }
runs-seconds = { $seconds }{"\u00A0"}s
runs-fastest = Mejor tiempo
runs-total = Total
runs-same-time = { $name } tardó lo mismo que tú.
runs-ahead =
    { $n ->
        [one] Tardaste { $gap } menos que el fantasma.
       *[other] Tardaste { $gap } menos que el mejor fantasma.
    }
runs-behind = { $name } tardó { $gap } menos.
