## Every variation

acuity-ready = Ojos bien abiertos…
acuity-find = Busca: { $symbols }
acuity-sending-match = Enviando tu respuesta…
acuity-sending-call = Enviando tu aviso…
acuity-sending-challenge = Enviando tu Desafío…
acuity-sending-declare = Enviando tu declaración…
acuity-sending-move = Enviando tu jugada…
acuity-giving-up = Abandonando…

## What a player is doing, in a word or two under their name

acuity-is-seeing = ¡la ve!
acuity-is-challenging = desafía
acuity-is-out = fuera
acuity-is-flipping = destapa
acuity-is-declaring = ¡declara!
acuity-is-beaten = perdió
acuity-is-racing =
    { $n ->
        [one] falta { $n }
       *[other] faltan { $n }
    }

## The standard game

acuity-round = Ronda { $round } de { $rounds }
acuity-flip = Destapar
acuity-challenge = Desafío
acuity-find-each = Busca cada ficha donde se juntan las del tablero.
acuity-flips-first =
    { $you ->
        [true] Tú destapas la primera ficha.
       *[false] { $name } destapa la primera ficha.
    }
acuity-your-flip = Te toca destapar.
acuity-waiting = Esperando a que vuelva alguien más.
acuity-who-first = ¿Quién la verá primero?
acuity-touch-it = Busca este dibujo entre las fichas y tócalo.
acuity-sees-it =
    { $you ->
        [true] ¡La ves!
       *[false] ¡{ $name } la ve!
    }
acuity-in-line = { $name } se adelantó{ acuity-margin }. Si falla, vas tú.
acuity-challenges =
    { $you ->
        [true] Desafías
       *[false] { $name } desafía
    }: { $n ->
        [one] { $n } segundo.
       *[other] { $n } segundos.
    }
acuity-says-none =
    { $you ->
        [true] ¡Dices que no está!
       *[false] ¡{ $name } dice que no está!
    }
acuity-seconds = { $clock }{"\u00A0"}s
acuity-too-slow =
    { $you ->
        [true] ¡Ups! Se te acabó el tiempo.
       *[false] ¡Ups! { $name } se quedó sin tiempo.
    }
acuity-showed-none =
    { $you ->
        [true] ¡Ups! Ahí no coincide.
       *[false] ¡Ups! { $name } se equivocó de lugar.
    }
acuity-sit-out = ¡Ups! Quedas fuera en esta ficha.
acuity-back-at-most = Vuelves en { $clock } como mucho.

## Helps for younger players

acuity-younger-first = Espera: primero van los más jóvenes.
acuity-early-look = Los más jóvenes la ven antes.
acuity-count = Cuenta hasta diez antes de avisar.
acuity-go = ¡Ya!
acuity-forbidden = { $name } no puede usar esa coincidencia. ¡Sigue buscando!
acuity-no-woops = No pasa nada. ¡Busca otra vez!
acuity-call-stands = { $refusal } ¡Rápido, muestra otra!
acuity-snatch = ¡Róbala!
acuity-snatch-where = ¡Róbala! Tócala en la zona iluminada.
acuity-snatch-others = Los más jóvenes pueden robarla.
acuity-snatch-missed = Esa no. ¡Prueba otra vez!
acuity-found =
    { $you ->
        [true] La encontraste. ¿La robarán los más jóvenes?
       *[false] { $name } la encontró. ¿La robarán los más jóvenes?
    }

## How a tile was won

acuity-last-tile = La última ficha
acuity-prize =
    { $worth ->
        [one] la ficha
       *[other] { $worth } puntos
    }{ $timed ->
        [true] {" "}en { $seconds }{"\u00A0"}s
       *[false] {""}
    }
acuity-wins =
    { $you ->
        [true] Ganas { acuity-prize }.
       *[false] { $name } gana { acuity-prize }.
    }
acuity-wins-from =
    { $you ->
        [true] Ganas { acuity-prize }, más una ficha de { $loser }.
       *[false] { $name } gana { acuity-prize }, más una ficha de { $loser }.
    }
acuity-wins-from-you = { $name } gana { acuity-prize }, más una de las tuyas.
acuity-wins-challenge =
    { $you ->
        [true] Ganas el Desafío.
       *[false] { $name } gana el Desafío.
    } { $missed ->
        [0] No había coincidencias.
        [one] Había una coincidencia.
       *[other] Había { $missed } coincidencias.
    }

## Close calls

acuity-margin =
    { $close ->
        [true] {" "}por { $gap }{"\u00A0"}s
       *[false] {""}
    }
acuity-beat =
    { $you ->
        [true] Te adelantaste
       *[false] { $name } se adelantó
    } { $move ->
        [call] al aviso de { $loser }
       *[challenge] al Desafío de { $loser }
    }{ acuity-margin }.
acuity-beat-you =
    { $move ->
        [call] { $name } se adelantó a tu aviso{ acuity-margin }.
       *[challenge] { $name } se adelantó a tu Desafío{ acuity-margin }.
    }

## Variations with no calls

acuity-hand = Fichas
acuity-tap-pattern = Busca este dibujo entre las fichas y tócalo.
acuity-matches =
    { $you ->
        [true] Encuentras una ficha.
       *[false] { $name } encuentra una ficha.
    }
acuity-no-match = ¡Ups! Ahí no coincide.
acuity-back-in = ¡Ups! Vuelves en { $clock }{"\u00A0"}s

## The race

acuity-hold = Retener
acuity-take-back = Soltar
acuity-declare = Declarar
acuity-held = retenida
acuity-race-who = ¿Quién encontrará primero todas sus fichas?
acuity-race-ends-in = Sin aciertos, termina en
acuity-race-idle = La carrera termina en un minuto si nadie encuentra una ficha.
acuity-declares =
    { $you ->
        [true] Ganas si nadie encuentra a tiempo una ficha retenida.
       *[false] ¡{ $name } declara! Encuentra una ficha retenida.
    }
acuity-you-are-out = { $name } encontró una ficha que declaraste, así que sales de la carrera.
acuity-beaten =
    { $you ->
        [true] { $rival } encontró una ficha que declaraste, así que quedas en último lugar.
       *[false] { $rival } encontró una ficha declarada, así que { $name } queda en último lugar.
    }
acuity-beaten-by-you = Encontraste una ficha declarada, así que { $name } queda en último lugar.
acuity-beaten-rank = Declaró y perdió: queda en último lugar.
acuity-race-end-all-matched =
    { $you ->
        [true] Encontraste todas tus fichas antes que nadie.
       *[false] { $name } encontró todas sus fichas antes que nadie.
    }
acuity-race-end-declared =
    { $you ->
        [true] Declaraste, y nadie encontró a tiempo una ficha declarada.
       *[false] { $name } declaró, y nadie encontró a tiempo una ficha declarada.
    }
acuity-race-end-last-standing = Solo quedaba una persona en carrera.
acuity-race-end-stuck = Ya nadie podía encontrar ni declarar, así que gana quien tiene menos fichas.
acuity-race-end-time = Nadie encontró una ficha en tres minutos, así que gana quien tiene menos.
acuity-race-end-host = El anfitrión terminó la partida.
acuity-race-end-everyone-left = Se fue todo el mundo.

## Solitaire and the cooperative game

acuity-together = En equipo
acuity-set-aside = Apartar
acuity-aside-here = Aquí esperan las fichas que apartes.
acuity-full-clear = ¡Pleno en { $time }!
acuity-all-matched = No queda ninguna ficha.
acuity-cleared = ¡Completado en { $time }!
acuity-stuck =
    { $n ->
        [one] La última ficha no está en el tablero, así que cuenta como completado.
       *[other] Las últimas { $n } fichas no están en el tablero, así que cuenta como completado.
    }
acuity-time-up = Se acabó el tiempo
acuity-another-time = Otra vez será
acuity-added = Los fallos sumaron { $time }.

## Advanced Solitaire

acuity-advanced = Avanzado
acuity-pass = No está
acuity-joins = ¿No está? Entonces va al tablero.
acuity-wrong-joins = Si fallas, la ficha va al tablero.
acuity-look-again = Buscar más
acuity-tap-spot = Toca un hueco libre para esta ficha.
acuity-spot = Ficha de la fila { $row }, columna { $column }
acuity-turn = Girar
acuity-lay = Colocar

## Records

acuity-give-up = Rendirse
acuity-give-up-ask = ¿Te rindes?
acuity-give-up-note = La partida termina sin récord.
acuity-total-matched =
    { $n ->
        [one] acierto
       *[other] aciertos
    }
acuity-total-wrong =
    { $n ->
        [one] fallo
       *[other] fallos
    }
acuity-total-time = tiempo
acuity-total-score = total
acuity-total-board = en el tablero
acuity-record-needs = Para un récord, juega toda la pila hasta el final y sin ayudas.
acuity-record-needs-two =
    Para un récord cooperativo, al menos dos personas deben quedarse hasta el final.
acuity-off-the-records = Esta partida no cuenta para los récords públicos del servidor.
acuity-new-best = ¡Nuevo récord!
acuity-your-best = Tu récord es de { $best }.
acuity-see-records = Ver los récords
