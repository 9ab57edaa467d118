## "Younger player", in the host's dialog for a player and in that player's own

helps-younger = Participante joven
helps-tag-younger = joven
helps-remembered = Se recuerda para sus próximas partidas. Una partida con ayudas es amistosa.
helps-singles = Elegir las ayudas una a una
helps-own-mark =
    Un anfitrión activó esto, así que tienes ayudas en todas las salas. Puedes desactivarlo.
helps-own-mark-in-club =
    Un anfitrión activó esto, así que tienes ayudas en las noches de este club. Puedes desactivarlo.

## Acuity

helps-acuity-younger = Ve cada ficha antes, y tiene más tiempo para mostrarla.
helps-sprint-younger = Ve cada ficha antes.
helps-no-effect = En esta variante no cambia nada, pero puedes ponérselo más difícil a los mayores.
acuity-tag-more-time = más tiempo
acuity-help-more-time = <b>{ acuity-tag-more-time }</b>: el triple de tiempo para tocar y mostrar

## Speed Painting

speed-younger = Empieza 30 segundos antes, con algunas casillas pintadas.
speed-tag-starter-squares = casillas de regalo
speed-tag-head-start = ventaja
speed-help-starter-squares =
    <b>{ speed-tag-starter-squares }</b>: un cuarto de la cuadrícula viene pintado
speed-help-head-start = <b>{ speed-tag-head-start }</b>: recibe cada cuadrícula 30 segundos antes
speed-tag-waits = espera
paint-starter-locked = Esta venía pintada, y está bien. Prueba otra casilla.
