### Shortcuts: Girar, Desafío, Siguiente and Botón pequeño.

## Shortcuts

acuity-key-turn = G
acuity-key-challenge = D
acuity-key-next = S
acuity-key-second = B

## Finding a match

acuity-see-it = ¡La veo!
acuity-show = Mostrar
acuity-tap-place = ¡Toca el lugar en el tablero!
acuity-face-down =
    { $n ->
        [one] { $n } ficha boca abajo
       *[other] { $n } fichas boca abajo
    }
acuity-on-pile = por jugar

## For screen readers

acuity-symbol =
    { $symbol ->
        [R] cuadrado rojo
        [Y] estrella amarilla
        [G] rombo verde
       *[B] círculo azul
    }
acuity-symbols = { $a }, { $b }, { $c }, { $d }
acuity-tile = En sentido horario, desde arriba a la izquierda: { $symbols }
acuity-board = El tablero
acuity-board-by-keys = El tablero. Recórrelo con las flechas.
acuity-place = { $symbols }. Fila { $row }, columna { $column }
acuity-place-turned = { $symbols }. Fila { $row }, columna { $column }, con giro
acuity-loupe = El lugar y sus giros
acuity-pull =
    Traer { $symbol ->
        [Y] la
       *[other] el
    } { acuity-symbol }: girar la ficha { $row }, { $column } en sentido { $direction ->
        [clockwise] horario
       *[counterclockwise] antihorario
    }
