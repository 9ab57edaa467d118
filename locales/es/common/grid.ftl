## What a screen reader says of a square

grid-label = Cuadrícula de { $size } por { $size }
grid-square = Fila { $row }, columna { $column }: { $paint }
grid-pair = { $number } { $color }
grid-empty = vacía
grid-wrong = Incorrecta
grid-starter = Venía pintada, y es fija
grid-penciled =
    { $n ->
        [0] Nada a lápiz
       *[other] A lápiz: { $values }
    }
grid-mark =
    { $side ->
        [right] Derecha: { $mark }
        [left] Izquierda: { $mark }
        [below] Abajo: { $mark }
       *[above] Arriba: { $mark }
    }
grid-sum =
    { $crossed ->
        [true] no suma { $sum }
       *[false] suma { $sum }
    }
grid-mix =
    { $crossed ->
        [true] la mezcla no da { $color }
       *[false] la mezcla da { $color }
    }

## The palette

paint-aid = Guía
paint-pencil = Lápiz
paint-undo = Deshacer
paint-redo = Rehacer
paint-erase = Borrar
paint-unused =
    { $n ->
        [0] Sin usar: ninguno
       *[other] Sin usar: { $numbers }
    }
paint-used =
    { $n ->
        [one] Usado { $n } vez
       *[other] Usado { $n } veces
    }

## Spoken after a stroke

paint-pencil-on = Lápiz activado
paint-pencil-off = Lápiz desactivado
paint-removed = Se quitó el { $value }
paint-erased = Casilla borrada
paint-undone = Deshecho en la fila { $row }, columna { $column }
paint-redone = Rehecho en la fila { $row }, columna { $column }

## The player aid

aid-title = Guía rápida
aid-mixes = Mezclas
aid-mix = { $one } y { $other } dan { $mix }
aid-sums = Sumas
aid-crossed = Tachado: no suma 5.
