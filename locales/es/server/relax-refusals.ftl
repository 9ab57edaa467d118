relax-refused-no-grid =
    { $count ->
        [one] Esta revista tiene { $count } cuadrícula.
       *[other] Esta revista tiene { $count } cuadrículas.
    }
relax-refused-solved = Esta cuadrícula está resuelta. Reiníciala para volver a pintarla.
hint-refused-early = El razonamiento se muestra cuando termina la ronda.
