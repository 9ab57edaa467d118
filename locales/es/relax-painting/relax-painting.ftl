## Painting

relax-grids = Índice
relax-check = Revisar
relax-hint = Pista
relax-why = Por qué
relax-got-it = Entendido
relax-look =
    { $outdated ->
        [true] Mira la fila { $row }, columna { $column }. Alguien acaba de pintar ahí.
       *[false] Mira la fila { $row }, columna { $column }. Vuelve a preguntar para saber por qué.
    }
relax-errors =
    { $n ->
        [0] Sin errores por ahora.
        [one] { $n } casilla incorrecta, marcada con rayas.
       *[other] { $n } casillas incorrectas, marcadas con rayas.
    }
relax-not-yet = Aún no está bien. Revísala o pide una pista.
relax-watching = Estás mirando.
relax-joins = Se une { $name }.
relax-tag-on = en la n.º { $round }

## Until the server has answered

relax-finishing = Terminando…
relax-wiping = Reiniciando la cuadrícula…
relax-checking = Revisando…
relax-asking = Pidiendo una pista…
relax-opening = Abriendo la cuadrícula { $round }…

## A solved grid

relax-beautiful = ¡Preciosa!
relax-all-solved = ¡La revista entera!
relax-solved =
    { $helped ->
        [true] Resuelta en { $clock }, con ayuda.
       *[false] Resuelta en { $clock }.
    }
relax-new-best = ¡Tu mejor tiempo!
relax-best-is =
    { $isYours ->
        [true] Tu récord es de { $clock }.
       *[false] El récord es de { $clock }.
    }

## The list of grids

relax-kind = { $size }×{ $size } { $level }
relax-best = récord { $clock }

## Starting over, and finishing

relax-wipe = Reiniciar esta cuadrícula
relax-wipe-ask = ¿Empezar de nuevo?
relax-wipe-note = La cuadrícula se borra para todos. Su mejor tiempo se conserva.
relax-wipe-yes = Reiniciar
relax-finish = Terminar
relax-finish-for-now = Dejarlo por ahora
relax-ending =
    { $n ->
        [0] Ninguna cuadrícula resuelta esta vez
        [one] { $n } cuadrícula resuelta esta vez
       *[other] { $n } cuadrículas resueltas esta vez
    }
relax-saved =
    El progreso queda guardado, y el mismo grupo podrá retomarlo. Puedes verlo todo en
    { $magazine }.
