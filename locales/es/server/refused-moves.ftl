## Painting

refused-no-such-square = Esa casilla no está en la cuadrícula.
refused-no-such-number = En una cuadrícula de { $size }×{ $size } no existe el { $number }.
refused-no-such-color = En una cuadrícula de { $size }×{ $size } no existe el { $color }.
refused-wrong-round = Ya vamos por la ronda { $number }.
refused-incomplete = Antes, cada casilla necesita un número y un color.
refused-no-round = No hay ninguna ronda en marcha.
refused-round-not-begun = La ronda aún no ha empezado.
refused-round-over = Esta ronda ya terminó.
refused-just-missed =
    Esta ronda ya terminó. Llegaste { NUMBER($gap, minimumFractionDigits: 2) } s tarde.
refused-announced = Ya anunciaste esta cuadrícula, así que no puede cambiar.
refused-gave-up = Ya te rendiste en esta cuadrícula.
refused-no-review = No hay ninguna revisión en marcha.

## Acuity's board

refused-wrong-tile = Esa ficha no está en juego.
refused-no-such-place = Ese lugar no está en el tablero.
refused-no-such-symbol = Ese símbolo no está en el tablero.
refused-on-one-tile = Una coincidencia abarca dos o cuatro fichas, nunca una sola.
refused-bad-turn = Solo se puede girar una de las fichas de ese lugar.
refused-waiting-for-player = La partida espera a que vuelva alguien más.

## Calls and Challenges

refused-face-down = La ficha sigue boca abajo.
refused-nothing-to-flip = Ahora no hay ninguna ficha que destapar.
refused-not-flipper = Le toca destapar a otra persona.
refused-sitting-out = Estás fuera en esta ficha.
refused-challenger = Tú lanzaste el Desafío, así que buscan los demás.
refused-already-found = Ya encontraste esta ficha.
refused-already-passed = Pasaste en esta ficha. Ya viene la siguiente.
refused-already-called = Ya avisaste. Ahora muestra dónde.
refused-challenge-over = Se acabó el tiempo del Desafío.
refused-not-called = Primero avisa con «¡La veo!».
refused-already-shown = Ya mostraste tu coincidencia.
refused-out-of-time = Se te acabó el tiempo.
refused-already-pointed = Ya tocaste un lugar.
refused-too-far = No te alejes más de un símbolo de donde tocaste primero.
refused-challenge-came-first =
    { $close ->
        [true] Otro Desafío llegó { NUMBER($gap, minimumFractionDigits: 2) } s antes.
       *[false] Otro Desafío llegó antes.
    }
refused-call-came-first =
    { $close ->
        [true] Un aviso llegó { NUMBER($gap, minimumFractionDigits: 2) } s antes.
       *[false] Un aviso llegó antes.
    }

## Help for younger players

refused-head-start = Los más jóvenes aún tienen su ventaja.
refused-early-look = Nadie puede desafiar hasta que todos hayan visto la ficha.
refused-snatch = Alguien la encontró, y solo los más jóvenes pueden robarla.
refused-outside-edge = Tú no puedes usar el borde exterior del tablero.
refused-natural-only = No puedes girar fichas.
refused-turning-only = Debes girar una ficha.
refused-matches-unturned = Ese lugar coincide sin giro, así que no puedes usarlo.
refused-call-stands = { $why } Esta vez tu aviso sigue en pie.
refused-call-withdrawn = { $why } No pasa nada: busca otra vez.

## Acuity's variations

refused-sitting-out-briefly = Estás fuera por unos segundos.
refused-spoiled = Alguien acaba de girar una ficha ahí. No pasa nada.
refused-race-not-begun = La carrera aún no ha empezado.
refused-beaten = Alguien encontró una ficha que declaraste, así que sales de esta carrera.
refused-declarer = Ya declaraste, así que buscan los demás.
refused-too-many-held = Puedes retener como mucho { $most } de tus fichas.
refused-declared-first = Otra persona declaró antes.
refused-tiles-left = Encuentra o retén todas tus fichas antes de declarar.
refused-bad-spot = Coloca la ficha en un hueco libre, junto a otra.
refused-must-lay = Ahí no coincidía, así que esta ficha va al tablero.
refused-already-wrong = Ya anunciaste esta misma cuadrícula, y no estaba bien.
refused-no-rematch = Esta partida se juega una sola vez.
