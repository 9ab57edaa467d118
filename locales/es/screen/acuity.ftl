## How to play, in the lobby

acuity-demo-find = Busca el dibujo de la ficha donde se juntan otras. Vale en cualquier orientación.
acuity-demo-turn = Puedes dar un cuarto de giro a una ficha para completar el dibujo.
acuity-demo-call =
    ¿La ves? Tócala en tu teléfono. ¡Y rápido: tienes { $show } s para pulsar Mostrar!
acuity-demo-challenge = ¿No está? ¡Desafío! La ficha es tuya si nadie la encuentra en { $n } s.
acuity-demo-two-points = Encuentra el dibujo de la ficha donde se juntan otras, y ganas 2 puntos.
acuity-demo-one-point = Si das un cuarto de giro a una ficha para completarlo, ganas 1 punto.
acuity-demo-hand =
    Tus fichas están en tu teléfono. Encuéntralas todas en el tablero antes que nadie.
acuity-demo-declare =
    ¿No está? Retenla. Cuando solo te queden retenidas, declara, y que los demás intenten encontrar
    una.
acuity-demo-aside = ¿No está? Apártala, y vuelve a probar cuando cambie el tablero.
acuity-demo-together = Son un solo equipo, con cinco minutos para acabar la pila.
acuity-demo-lay = ¿No está? La ficha se suma al tablero. ¡Que no crezca!

## The spotlight's large line

acuity-tv-find = ¡Busquen esta!
acuity-tv-find-these =
    { $n ->
        [one] ¡Busquen esta!
       *[other] ¡Busquen estas!
    }
acuity-tv-last-tile = ¡La última ficha!
acuity-tv-hold-on = Un momento…
acuity-tv-no-peeking = ¡Sin espiar!
acuity-tv-sees-it = ¡{ $name } la ve!
acuity-tv-found = ¡{ $name } la encontró!
acuity-tv-woops = ¡Ups!
acuity-tv-challenges = ¡{ $name } desafía!
acuity-tv-wins = ¡{ $name } se la lleva!
acuity-tv-was-right = ¡{ $name } tenía razón!
acuity-tv-matches = ¡{ $name } encontró una!
acuity-tv-race-on = ¡Empieza la carrera!
acuity-tv-hurry = ¡Rápido!
acuity-tv-declares = ¡{ $name } declara!
acuity-tv-wins-race = ¡Gana { $name }!
acuity-tv-race-over = ¡Fin de la carrera!
acuity-tv-lay-it = ¿Dónde irá?
acuity-tv-grows = ¡El tablero crece!

## The two smaller lines under it

acuity-tv-flips = { $name } destapa la ficha.
acuity-tv-prove-wrong = ¿Seguro que no está? ¡Encuéntrenla a tiempo!
acuity-tv-woops-why =
    { $why ->
        [too-slow] { $name } se quedó sin tiempo.
       *[no-match] { $name } se equivocó de lugar.
    }
acuity-tv-woops-by = ¡Ups, { $name }!
acuity-tv-out =
    { $n ->
        [one] { $names } queda fuera en esta ficha.
       *[other] { $names } quedan fuera en esta ficha.
    }
acuity-tv-many-out =
    { $n ->
        [one] { $n } persona queda fuera en esta ficha.
       *[other] { $n } personas quedan fuera en esta ficha.
    }
acuity-tv-withdrawn = A { $name } no le vale esa coincidencia. ¡Sigan buscando!
acuity-tv-younger-first = ¡Primero los jóvenes; los mayores, a contar!
acuity-tv-snatch = Jóvenes: ¡róbenla en la zona iluminada!
acuity-tv-seen-in =
    { $worth ->
        [one] Vista en { $seconds } s.
       *[other] Vista en { $seconds } s, y sin giro.
    }
acuity-tv-close =
    { $close ->
        [true] ¡Por poco! { $name } llegó { $gap } s después.
       *[false] ¡Por poco! { $name } llegó justo después.
    }
acuity-tv-pays = { $name } pierde el Desafío y paga una ficha.
acuity-tv-missed =
    { $n ->
        [0] No había coincidencias.
        [one] ¡Había una coincidencia y nadie la vio!
       *[other] ¡Había { $n } coincidencias y nadie las vio!
    }
acuity-tv-sits-out-briefly = Vuelve en 10 s.
acuity-tv-adds-time = Son 10 s más.
acuity-tv-must-lay = La ficha va al tablero.
acuity-tv-hand-left =
    { $n ->
        [0] ¡Y era la última!
        [one] ¡Solo le falta una!
       *[other] Le faltan { $n }.
    }
acuity-tv-match-declared =
    { $n ->
        [one] ¡Encuentren esta ficha a tiempo, o ganará!
       *[other] ¡Encuentren una de estas a tiempo, o ganará!
    }
acuity-tv-unfound =
    { $n ->
        [one] Nadie encontró esta ficha a tiempo.
       *[other] Nadie encontró ninguna de estas a tiempo.
    }
acuity-tv-beaten = { $name } la había declarado, y sale de la carrera.
acuity-tv-race-idle = Sin más aciertos, la carrera termina.

## Labels

acuity-tv-declared = declaró
acuity-tv-tally = Van { $n } de { $all }
acuity-tv-aside = Apartadas, aún por encontrar

## The sprint

sprint-demo-show =
    ¡Todos juegan cada ficha! Tócala en tu teléfono y pulsa Mostrar, en menos de { $n } s.
sprint-demo-score = Cuanto antes la encuentres, más puntos. Un fallo te deja fuera 3 s.
sprint-tv-all-play = Todos juegan cada ficha. ¡Cuanto antes, mejor!
sprint-tv-worth =
    { $n ->
        [one] El próximo acierto vale { $n } punto.
       *[other] El próximo acierto vale { $n } puntos.
    }
sprint-tv-latest = ¡{ $name } también! Ya van { $n }.
sprint-tv-fastest = ¡{ $name } la vio primero!
sprint-tv-counts-as = Cuenta como { $seconds } s.
